import { type Feature, standing } from "../feature.ts";

const RADIUS = 1.5;

export const objectives: Feature = {
  setUp(stage) {
    for (const object of stage.world.level.all("objective")) {
      const { at, team = "enemy", health = 100 } = object;
      stage.addThing(standing(object, at, { team, radius: RADIUS, health }));
    }
  },
};
