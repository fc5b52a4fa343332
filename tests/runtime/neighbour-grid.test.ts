import fc from "fast-check";
import { expect, test } from "vitest";
import { gridOf } from "../../runtime/toolbox/steering/neighbour-grid.ts";
import { walker } from "../../runtime/walker.ts";
import { World } from "../../runtime/world.ts";

// Some lie outside the level.
const metres = fc.integer({ min: -300, max: 1300 }).map((tenths) => tenths / 10);
const placement = fc.record({ x: metres, y: metres, team: fc.constantFrom("red", "blue"), alive: fc.boolean() });

test("the grid finds the neighbours that a search of all would", () => {
  fc.assert(
    fc.property(fc.array(placement, { maxLength: 60, size: "max" }), fc.nat(80), (placements, radius) => {
      const world = new World({ bounds: { min: [0, 0], max: [100, 60] } });
      const bodies = placements.map((each) => Object.assign(world.embody(walker, each), { alive: each.alive }));
      const grid = gridOf(world);
      for (const [place, body] of bodies.entries()) {
        const [reach, kinOnly] = [radius + (place % 3) * 7, place % 2 === 0];
        const count = grid.gather(body, reach, kinOnly);
        const near = bodies
          .filter((other) => other !== body && other.alive && (!kinOnly || other.team === body.team))
          .filter(({ x, y }) => (x - body.x) ** 2 + (y - body.y) ** 2 < reach * reach);
        const found = Array.from(grid.found.subarray(0, count), (i) => grid.ids[i]);
        expect(found.sort((a, b) => a - b)).toEqual(near.map(({ id }) => id));
      }
    }),
    { numRuns: 30 },
  );
});
