import { nameOfObject } from "../../../schemas/level-names.ts";
import type { LevelReview } from "../common/kit.ts";

/** Links between waypoints that the widest drone in the level cannot fly, even the long way round. */
export function reviewLinks({ map, users, warn }: LevelReview): void {
  const drones = users.filter(({ role }) => role.model.definition.type === "drone");
  const [widest] = drones.toSorted((a, b) => b.role.limits.radius! - a.role.limits.radius!);
  const radius = widest?.role.limits.radius;
  if (!widest || !radius || radius < 0) return;
  const objects = map.all("waypoint");
  for (const [place, from] of map.waypoints.entries()) {
    for (const other of from.links) {
      const to = map.waypoints[other]!;
      const isSaid = other < place && to.links.includes(place);
      if (isSaid || map.isSolid(from.x, from.y) || map.isSolid(to.x, to.y)) continue;
      if (map.walls.isClear(from.x, from.y, to.x, to.y, radius) || map.pathsFor(radius).canReach(from, to)) continue;
      const link = `"${nameOfObject(objects[place]!)}" to "${nameOfObject(objects[other]!)}"`;
      warn(
        objects[place]!,
        `The link from ${link} has no way through for "${widest.agentType}", ${2 * radius} m wide.`,
      );
    }
  }
}
