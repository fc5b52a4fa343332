import { MinHeap } from "./min-heap.ts";

export interface LinkVisitor {
  link(to: number, cost: number): void;
}

/** Nodes are whole numbers from 0 up to `size`. */
export interface Graph {
  readonly size: number;
  /** `cameFrom` is the node before it on the best way so far, or -1. */
  visitLinks(node: number, visitor: LinkVisitor, cameFrom: number): void;
  /** Never more than the cheapest way costs. */
  estimate(from: number, to: number): number;
}

export interface PlacedGraph extends Graph {
  xOf(node: number): number;
  yOf(node: number): number;
}

/** How much each counts the cost so far, and the estimate. A* leans a hair towards the goal, which settles ties. */
const WEIGHTS = { "a-star": [1, 1 + 1e-9], dijkstra: [1, 0], greedy: [0, 1] } as const;

export type Algorithm = keyof typeof WEIGHTS;
export type SearchStatus = "searching" | "found" | "failed";

/** Best-first search that can be put down between any two expansions. It keeps its storage from one to the next. */
export class Search implements LinkVisitor {
  status: SearchStatus = "failed";
  expansions = 0;
  private graph!: Graph;
  private goal = -1;
  private current = -1;
  private costWeight = 0.5;
  private estimateWeight = 0.5;
  private costs = new Float64Array(0);
  private parents = new Int32Array(0);
  /** The number of the search that last reached each node, negative once it is closed. It saves clearing the arrays. */
  private reachedIn = new Int32Array(0);
  private searches = 0;
  private readonly open = new MinHeap();

  /** With a goal of -1, Dijkstra's floods all that it can reach. */
  begin(graph: Graph, start: number, goal: number, algorithm: Algorithm): this {
    if (this.costs.length < graph.size) {
      this.costs = new Float64Array(graph.size);
      this.parents = new Int32Array(graph.size);
      this.reachedIn = new Int32Array(graph.size);
    }
    this.graph = graph;
    this.goal = goal;
    this.costWeight = WEIGHTS[algorithm][0];
    this.estimateWeight = WEIGHTS[algorithm][1];
    this.status = "searching";
    this.expansions = this.open.size = this.costs[start] = 0;
    this.parents[start] = -1;
    this.reachedIn[start] = ++this.searches;
    this.open.push(start, 0);
    return this;
  }

  /** Where it gets to depends only on the sum of the budgets so far. Finding nothing left counts as an expansion. */
  advance(budget = Infinity): SearchStatus {
    const { open, reachedIn, searches, graph } = this;
    const limit = this.expansions + budget;
    while (this.status === "searching" && this.expansions < limit) {
      const node = open.size > 0 ? open.pop() : -1;
      if (node >= 0 && reachedIn[node] === -searches) continue;
      this.expansions++;
      if (node < 0) this.status = "failed";
      else {
        reachedIn[node] = -searches;
        this.current = node;
        if (node === this.goal) this.status = "found";
        else graph.visitLinks(node, this, this.parents[node]!);
      }
    }
    return this.status;
  }

  link(to: number, cost: number): void {
    const { reachedIn, searches, costs, estimateWeight } = this;
    const through = costs[this.current]! + cost;
    if (reachedIn[to] === -searches || (reachedIn[to] === searches && costs[to]! <= through)) return;
    reachedIn[to] = searches;
    costs[to] = through;
    this.parents[to] = this.current;
    const ahead = estimateWeight === 0 ? 0 : estimateWeight * this.graph.estimate(to, this.goal);
    this.open.push(to, this.costWeight * through + ahead);
  }

  isExpanded(node: number): boolean {
    return this.reachedIn[node] === -this.searches;
  }

  isOnFrontier(node: number): boolean {
    return this.reachedIn[node] === this.searches;
  }

  /** Of a node that it has expanded. */
  costTo(node: number): number {
    return this.costs[node]!;
  }

  /** The node before one that it has reached; -1 before the start. */
  before(node: number): number {
    return this.parents[node]!;
  }

  /** From the start to the goal, once found. */
  way(): number[] {
    const nodes: number[] = [];
    for (let node = this.goal; node >= 0; node = this.parents[node]!) nodes.push(node);
    return nodes.reverse();
  }
}
