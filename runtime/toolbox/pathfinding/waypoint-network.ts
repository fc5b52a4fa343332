import { distance, type Vector } from "../../maths/plane.ts";
import type { Network } from "../navigation/network.ts";
import type { PlacedGraph } from "../navigation/search.ts";
import type { LevelMap } from "../world/level-map.ts";

/** The level's waypoints, less the links that a wall or a shut door leaves no room for. It is joined and left at the nearest. */
export function waypointNetwork({ waypoints, walls }: LevelMap, radius: number): Network {
  const isClear = (a: Readonly<Vector>, b: Readonly<Vector>) => walls.isClear(a.x, a.y, b.x, b.y, radius);
  const usable = waypoints.map((from) =>
    from.links.flatMap((to, i) =>
      isClear(from, waypoints[to]!) ? { to, cost: from.costs[i]! * distance(from, waypoints[to]!) } : [],
    ),
  );
  const cheapest = waypoints.flatMap(({ costs }) => costs).reduce((least, cost) => Math.min(least, cost), 1);
  const graph: PlacedGraph = {
    size: waypoints.length,
    xOf: (node) => waypoints[node]!.x,
    yOf: (node) => waypoints[node]!.y,
    estimate: (from, to) => cheapest * distance(waypoints[from]!, waypoints[to]!),
    visitLinks(node, visitor) {
      for (const { to, cost } of usable[node]!) visitor.link(to, cost);
    },
  };
  function nearest(place: Readonly<Vector>): number {
    let best = -1;
    for (const [node, waypoint] of waypoints.entries()) {
      const isNearer = best < 0 || distance(waypoint, place) < distance(waypoints[best]!, place);
      if (isNearer && isClear(place, waypoint)) best = node;
    }
    return best;
  }
  return {
    name: "the waypoint network, with its links' directions,",
    graph,
    between(from, to) {
      if (waypoints.length === 0) return "the level has no waypoints";
      const [start, goal] = [nearest(from), nearest(to)];
      if (start < 0) return "it has no straight way to any waypoint";
      return goal < 0 ? "no waypoint has a straight way to its goal" : { graph, start, goal };
    },
  };
}
