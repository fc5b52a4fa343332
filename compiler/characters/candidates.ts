// The places among which Pick point chooses.
import type { Value } from "../code/values.ts";
import type { Builder } from "../core/builder.ts";
import { Vector } from "./vector.ts";
import { ask } from "./world.ts";

/** So many cells span the reach of a pick, which bounds its work whatever that reach is. */
export const CELLS_ACROSS = 17;

/** In place of a score. */
export const RULED_OUT = {
  "out of reach": -1e30,
  taken: -2e30,
  "no cover": -3e30,
  "no ambush": -4e30,
  "no view": -5e30,
} as const;

/** Row by row from the bottom left, at its own height. They are fixed to the world, so that picking again finds the same points. */
export function forEachCell(code: Builder, origin: Vector, within: Value, write: (place: Vector) => void): void {
  const size = code.keep(within.times(2).over(CELLS_ACROSS - 1));
  const edge = (middle: Value) =>
    code.keep(
      code
        .apply("round", [middle.over(size)])
        .minus(CELLS_ACROSS / 2)
        .times(size),
    );
  const [left, bottom] = [edge(origin.x), edge(origin.y)];
  code.count(CELLS_ACROSS, (row) =>
    code.count(CELLS_ACROSS, (column) => {
      const [x, y] = [left.plus(column.plus(0.5).times(size)), bottom.plus(row.plus(0.5).times(size))];
      write(new Vector(code, x, y, origin.z).kept());
    }),
  );
}

/** The nearest first, and no more than there are cells. */
export function forEachWaypoint(
  code: Builder,
  tag: Value,
  origin: Vector,
  within: Value,
  write: (place: Vector) => void,
): void {
  const count = code.keep(ask(code, "list waypoints", tag, origin, within).min(CELLS_ACROSS * CELLS_ACROSS));
  code.count(count, (index) => write(Vector.in(code, ask(code, "waypoint", ask(code, "listed", index)), 1)));
}
