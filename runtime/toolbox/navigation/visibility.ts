import { atan2, cos, sin } from "../../maths/elementary.ts";
import { distance, type Vector } from "../../maths/plane.ts";
import { joined, type Network, pointGraph } from "./network.ts";
import { fits, type Space } from "./space.ts";

/** Round a corner there is a point for each turn of up to this many degrees. */
const MOST_TURN = 45;
/** Each expansion looks at all the other points. */
const MOST_POINTS = 5000;

interface CornerPoint extends Vector {
  /** The unit vector away from its corner. */
  outX: number;
  outY: number;
  /** The sine of half the turn that it is there for. */
  slack: number;
}

/** Each place where walls end or meet, with the headings in which they leave it. */
function cornersOf({ walls }: Space): (Vector & { headings: number[] })[] {
  const corners = new Map<string, Vector & { headings: number[] }>();
  function add(x: number, y: number, toX: number, toY: number): void {
    const corner = corners.get(`${x} ${y}`) ?? { x, y, headings: [] };
    corner.headings.push(atan2(toY - y, toX - x));
    corners.set(`${x} ${y}`, corner);
  }
  for (const [ax, ay, bx, by] of walls.segments) {
    if (ax === bx && ay === by) continue;
    add(ax, ay, bx, by);
    add(bx, by, ax, ay);
  }
  return [...corners.values()];
}

function pointsRound({ x, y, headings }: Vector & { headings: number[] }, radius: number): CornerPoint[] {
  return headings
    .sort((a, b) => a - b)
    .flatMap((heading, i) => {
      const bulge = (headings[i + 1] ?? headings[0]! + 360) - heading - 180;
      const count = Math.max(0, Math.ceil(bulge / MOST_TURN - 1e-9));
      const turn = bulge / count;
      // Far enough out for the line between two neighbours to clear the corner too.
      const reach = (1.001 * radius) / cos(turn / 2);
      return Array.from({ length: count }, (_, step) => {
        const out = heading + 90 + (step + 0.5) * turn;
        const [outX, outY] = [cos(out), sin(out)];
        return { x: x + reach * outX, y: y + reach * outY, outX, outY, slack: sin(turn / 2) };
      });
    });
}

/** A shortest way only ever brushes past a corner, so links that point into one are of no use. */
function brushes(point: CornerPoint, other: Readonly<Vector>): boolean {
  const outward = (other.x - point.x) * point.outX + (other.y - point.y) * point.outY;
  return Math.abs(outward) <= (point.slack + 1e-6) * distance(point, other);
}

/** Points just off the walls' outer corners, linked where they see each other. Links are worked out when first needed. */
export function visibilityNetwork(space: Space, radius: number): Network | string {
  const points = cornersOf(space)
    .flatMap((corner) => pointsRound(corner, radius))
    .filter(({ x, y }) => fits(space, x, y, radius));
  if (points.length > MOST_POINTS)
    return `the walls make ${points.length} points of visibility, and the most is ${MOST_POINTS}: use a grid or a navmesh`;
  const seenFrom = (from: Readonly<Vector>, accepts: (point: CornerPoint) => boolean = () => true) =>
    [...points.keys()].filter((node) => {
      const to = points[node]!;
      return accepts(to) && space.walls.isClear(from.x, from.y, to.x, to.y, radius);
    });
  const links: (number[] | undefined)[] = points.map(() => undefined);
  const graph = pointGraph(points, (node) => {
    const from = points[node]!;
    links[node] ??= seenFrom(from, (to) => to !== from && brushes(from, to) && brushes(to, from));
    return links[node];
  });
  return {
    name: "the graph of points of visibility",
    graph,
    between: (from, to) => joined(graph, { ...from, nodes: seenFrom(from) }, { ...to, nodes: seenFrom(to) }),
  };
}
