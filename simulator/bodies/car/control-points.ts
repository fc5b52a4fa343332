import { length } from "../../../runtime/maths.ts";
import type { LevelObjectOf } from "../../../schemas/formats/level-objects.ts";
import { isValueOf } from "../../../schemas/formats/values.ts";
import { sortedEntries } from "../../../schemas/records.ts";
import type { Feature } from "../feature.ts";
import { type Car, isCarActor } from "./car.ts";

/** The place in the list of the nearest point that the car is in, or -1. */
function pointAt(points: readonly LevelObjectOf<"control-point">[], car: Car): number {
  let best = -1;
  let least = Infinity;
  for (let i = 0; i < points.length; i++) {
    const { at, radius = 8 } = points[i]!;
    const gap = length(at[0] - car.x, at[1] - car.y);
    if (gap > radius || gap >= least) continue;
    least = gap;
    best = i;
  }
  return best;
}

/** A control point sets those of its variables that a car's behaviour has, once as the car enters it. */
export const controlPoints: Feature = {
  step(stage) {
    const points = stage.world.level.all("control-point");
    if (points.length === 0) return;
    for (const car of stage.actors.filter(isCarActor)) {
      const before = car.controlPoint;
      car.controlPoint = pointAt(points, car);
      const agent = stage.agentOf(car);
      if (!agent || car.controlPoint === before) continue;
      for (const [name, value] of sortedEntries(points[car.controlPoint]?.variables)) {
        const variable = agent.variables.get(name);
        if (variable && variable.scope !== "sense" && isValueOf(variable.type, value)) agent.set(name, value);
      }
    }
  },
};
