import { length, type Vector } from "../../maths/plane.ts";
import type { PlacedGraph } from "./search.ts";

export interface Query {
  graph: PlacedGraph;
  start: number;
  goal: number;
}

/** One way to see a level as a graph, for a disc of one radius. */
export interface Network {
  /** As in "… has no way there". */
  readonly name: string;
  readonly graph: PlacedGraph;
  /** The disc fits at both places. Text says why there is nothing to search. */
  between(from: Readonly<Vector>, to: Readonly<Vector>): Query | string;
}

/** Links between points that cost their length. */
export function pointGraph(
  points: readonly Readonly<Vector>[],
  linksOf: (node: number) => readonly number[],
): PlacedGraph {
  const estimate = (a: number, b: number) => length(points[a]!.x - points[b]!.x, points[a]!.y - points[b]!.y);
  return {
    size: points.length,
    xOf: (node) => points[node]!.x,
    yOf: (node) => points[node]!.y,
    estimate,
    visitLinks(node, visitor) {
      for (const other of linksOf(node)) visitor.link(other, estimate(node, other));
    },
  };
}

/** A place that is no node, and the nodes that it has a straight way to. */
export interface Joint extends Vector {
  nodes: readonly number[];
}

/** A point graph with a start and a goal added, as its last two nodes. */
export function joined(inner: PlacedGraph, from: Joint, to: Joint): Query {
  const [start, goal] = [inner.size, inner.size + 1];
  const lastSteps = new Set(to.nodes);
  const xOf = (node: number) => (node < start ? inner.xOf(node) : node === start ? from.x : to.x);
  const yOf = (node: number) => (node < start ? inner.yOf(node) : node === start ? from.y : to.y);
  const estimate = (a: number, b: number) => length(xOf(a) - xOf(b), yOf(a) - yOf(b));
  const graph: PlacedGraph = {
    size: goal + 1,
    xOf,
    yOf,
    estimate,
    visitLinks(node, visitor, cameFrom) {
      if (node === start) for (const other of from.nodes) visitor.link(other, estimate(start, other));
      else if (node < start) inner.visitLinks(node, visitor, cameFrom);
      if (lastSteps.has(node)) visitor.link(goal, estimate(node, goal));
    },
  };
  return { graph, start, goal };
}
