import { sortedEntries } from "../../../common/records.ts";
import type { LevelObjectOf } from "../../../schemas/formats/level-objects.ts";
import type { Agent } from "../../agents/agent.ts";
import { length } from "../../maths/plane.ts";
import type { CarBody } from "./body.ts";

/** The place in the list of the nearest point that the car is in, or -1. */
function pointAt(points: readonly LevelObjectOf<"control-point">[], car: CarBody): number {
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

/** Call it after each move. A control point sets those of its variables that the agent has, once as the car enters it. */
export function obeyControlPoints(car: CarBody, agent: Agent | undefined): void {
  const points = car.world.level.all("control-point");
  const before = car.controlPoint;
  car.controlPoint = pointAt(points, car);
  if (!agent || car.controlPoint === before) return;
  for (const [name, value] of sortedEntries(points[car.controlPoint]?.variables)) {
    const variable = agent.variables.get(name);
    if (variable && variable.scope !== "sense" && variable.row.accepts(value)) agent.set(name, value);
  }
}
