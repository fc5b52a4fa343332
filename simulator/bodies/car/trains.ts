import { isTrain, RouteLine, TRAIN_HALF_WIDTH, type Train } from "../../../runtime/car.ts";
import { cos, distance, sin } from "../../../runtime/maths.ts";
import type { LevelObjectOf } from "../../../schemas/formats/level-objects.ts";
import type { Thing } from "../../stage/actor.ts";
import { DT } from "../../stage/frame.ts";
import type { Stage } from "../../stage/stage.ts";
import { type Feature, standing } from "../common/feature.ts";
import { isCarActor, wreck } from "./car.ts";

type Railway = LevelObjectOf<"railway">;

const lines = new WeakMap<Railway, RouteLine>();

function railsOf(railway: Railway): RouteLine {
  if (!lines.has(railway)) lines.set(railway, new RouteLine(railway.points, false));
  return lines.get(railway)!;
}

function advance(train: Thing & Train, rails: RouteLine, seconds: number): void {
  train.front = (train.front + train.speed * seconds) % train.period;
  train.heading = rails.headingAt(train.front);
  train.details = { front: train.front };
  rails.locate(train.front, 0, train);
}

function strikeCars(train: Train, rails: RouteLine, stage: Stage): void {
  const [tail, nose] = [Math.max(0, train.front - train.length), Math.min(rails.length, train.front)];
  if (tail >= nose) return;
  for (const car of stage.actors.filter(isCarActor)) {
    if (car.wrecked || distance(car, train) > train.length + car.radius + TRAIN_HALF_WIDTH) continue;
    const along = rails.nearest(car, (tail + nose) / 2, (nose - tail) / 2);
    if (rails.distanceTo(car, along) > car.radius + TRAIN_HALF_WIDTH) continue;
    wreck(car, stage, "Hit by the train");
    car.vx = train.speed * cos(train.heading);
    car.vy = train.speed * sin(train.heading);
  }
}

/** A railway has one train at a time. The seed decides where in its timetable a run begins. */
export const trains: Feature = {
  setUp(stage) {
    for (const railway of stage.world.level.all("railway")) {
      const { every = 20, speed = 20, length = 60, points } = railway;
      const period = Math.max(every * speed, railsOf(railway).length + length);
      const thing = standing(railway, points[0]!, { team: "", radius: 0, health: 1 });
      advance(stage.addThing({ ...thing, front: period * stage.random(), period, speed, length }), railsOf(railway), 0);
    }
  },
  step(stage) {
    for (const railway of stage.world.level.all("railway")) {
      const train = stage.things.find((thing) => thing.objectId === railway.id);
      if (!train || !isTrain(train)) continue;
      advance(train, railsOf(railway), DT);
      strikeCars(train, railsOf(railway), stage);
    }
  },
};
