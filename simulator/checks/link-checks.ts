import { nameOfObject } from "../../schemas/level-names.ts";
import type { LevelReview } from "../bodies/common/kit.ts";

/** Links between waypoints that the widest drone or walker in the level cannot take, even the long way round. */
export function checkLinks({ map, users, warn }: LevelReview): void {
  const roamers = users.filter(({ role }) => ["drone", "walker"].includes(role.model.definition.type));
  const [widest] = roamers.toSorted((a, b) => b.role.limits.radius! - a.role.limits.radius!);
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
