import { obeyControlPoints } from "../../../runtime/car.ts";
import type { Feature } from "../common/feature.ts";
import { isCarActor } from "./car.ts";

export const controlPoints: Feature = {
  step(stage) {
    if (stage.world.level.all("control-point").length === 0) return;
    for (const car of stage.actors.filter(isCarActor)) obeyControlPoints(car, stage.agentOf(car));
  },
};
