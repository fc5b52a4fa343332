import { expect, test } from "vitest";
import { distance, length } from "../../runtime/maths.ts";
import { enemiesNear, extremesAmongEnemies, nearestEnemy } from "../../runtime/toolbox/world/enemies.ts";
import { isEnemy } from "../../runtime/toolbox/world/senses.ts";
import { walker } from "../../runtime/walker.ts";
import { World } from "../../runtime/world.ts";

test("in a crowd, the index finds the enemies that a search of all would, in the same order", () => {
  let seed = 1;
  // Whole metres, so that many are equally near, or exactly at a range.
  const below = (most) => {
    seed = (seed * 16807) % 2147483647;
    return seed % most;
  };
  const world = new World({ format: "sortie.level", version: 1, bounds: { min: [0, 0], max: [40, 40] } });
  const spawn = () => world.embody(walker, { x: below(40), y: below(40), team: `team ${below(3)}` });
  const bodies = Array.from({ length: 300 }, spawn);
  const ids = (list, accepts) => list.filter(accepts).map(({ id }) => id);
  let indexed = 0;
  for (let tick = 0; tick < 4; tick++) {
    // On odd ticks the game moves them with no update.
    if (tick % 2 === 0) world.update(0.1);
    for (const body of bodies) Object.assign(body, { x: below(40), y: below(40), vx: below(4) });
    for (const [i, body] of bodies.entries()) {
      if (i === 100) world.remove(nearestEnemy(body));
      if (i === 200) spawn();
      if (i % 30 === 0) nearestEnemy(body).alive = false;
      expect(nearestEnemy(body)?.id).toBe(world.nearest(body, isEnemy)?.id);
      const isNear = (other) =>
        other.alive && isEnemy(other, body) && distance(body, other) <= 5 + 2 * length(other.vx, other.vy);
      const { list, count } = enemiesNear(body, 5 + 2 * (extremesAmongEnemies(body)?.topSpeed ?? Infinity));
      if (count < 200) indexed++;
      expect(ids(list.slice(0, count), isNear)).toEqual(ids(world.entities, isNear));
    }
  }
  expect(indexed).toBeGreaterThan(900);
});

test.each([
  ["two armies far apart", (i) => [(i % 2) * 900 + ((i * 7) % 23), (i * 11) % 29]],
  ["a knot with a few stragglers", (i) => (i % 41 === 0 ? [3 * i, 990 - i] : [(i * 7) % 9, (i * 5) % 11])],
  ["a line", (i) => [(i * 37) % 997, 5]],
  ["all in one place", () => [5, 5]],
])("the nearest enemy is found among %s", (_name, placeOf) => {
  const world = new World({ format: "sortie.level", version: 1, bounds: { min: [0, 0], max: [1000, 1000] } });
  const bodies = Array.from({ length: 400 }, (_, i) =>
    world.embody(walker, { x: placeOf(i)[0], y: placeOf(i)[1], team: `${i % 2}` }),
  );
  expect(bodies.map((body) => nearestEnemy(body).id)).toEqual(bodies.map((body) => world.nearest(body, isEnemy).id));
});
