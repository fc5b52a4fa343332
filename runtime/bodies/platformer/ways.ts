import { distance, type Vector } from "../../maths/plane.ts";
import { MinHeap } from "../../toolbox/navigation/min-heap.ts";
import type { LevelMap } from "../../toolbox/world/level-map.ts";
import { type Foothold, Footholds } from "./footholds.ts";
import { groundUnder, type JumpLimits } from "./leaps.ts";
import { findLinks, type Link } from "./links.ts";
import { Terrain } from "./terrain.ts";

/** From one foothold to another: by a link, or else on foot. */
export interface Step {
  from: Foothold;
  to: Foothold;
  link: Link | undefined;
  metres: number;
}

/** The best ways to one goal, by the index of the foothold that they start from. */
export interface Directions {
  /** Infinity where there is no way. */
  costs: Float64Array;
  steps: (Step | undefined)[];
}

/** In metres. It would rather walk this much further than leave the ground. */
const LINK_PENALTY = 1;
/** Of the kinds of body in a level, and of the goals of each. */
const MOST_KEPT = 32;

function keep<Key, Value>(kept: Map<Key, Value>, key: Key, make: () => Value): Value {
  if (!kept.has(key)) {
    if (kept.size === MOST_KEPT) kept.delete(kept.keys().next().value!);
    kept.set(key, make());
  }
  return kept.get(key)!;
}

function lengthOf({ arc }: Link): number {
  return arc.reduce((sum, point, i) => sum + distance(point, arc[i - 1] ?? point), 0);
}

const byLevel = new WeakMap<LevelMap, Map<string, Ways>>();
const heap = new MinHeap();

/** Where a body can go in a level by walking, dropping and jumping. Bodies with the same limits share one. */
export class Ways {
  readonly footholds: Footholds;
  readonly links: readonly Link[];
  /** By the index of the foothold that they lead to. */
  private readonly stepsInto: Step[][];
  private readonly directions = new Map<Foothold, Directions>();

  static of(level: LevelMap, limits: JumpLimits): Ways {
    const { radius, topSpeed, gravity, jumpHeight } = limits;
    if (!byLevel.has(level)) byLevel.set(level, new Map());
    return keep(byLevel.get(level)!, `${radius} ${topSpeed} ${gravity} ${jumpHeight}`, () => new Ways(level, limits));
  }

  private constructor(level: LevelMap, limits: JumpLimits) {
    this.footholds = new Footholds(Terrain.of(level), limits.radius);
    this.links = findLinks(this.footholds, limits);
    this.stepsInto = this.footholds.all.map(() => []);
    for (const from of this.footholds.all) {
      for (const to of [from.left, from.right])
        if (to) this.stepsInto[to.index]!.push({ from, to, link: undefined, metres: distance(from, to) });
    }
    for (const link of this.links)
      this.stepsInto[link.to.index]!.push({ from: link.from, to: link.to, link, metres: lengthOf(link) });
  }

  /** The foothold at a place, or under it. Nothing over a pit, or in a wall. */
  footholdUnder(place: Readonly<Vector>): Foothold | undefined {
    const { footholds } = this;
    const ground = groundUnder(footholds.terrain, place, footholds.radius);
    return ground && footholds.beside(ground);
  }

  directionsTo(goal: Foothold): Directions {
    return keep(this.directions, goal, () => this.search(goal));
  }

  /** Every foothold that it can get to from these. */
  reachableFrom(starts: readonly Foothold[]): Set<Foothold> {
    const linked = new Map<Foothold, Foothold[]>();
    for (const { from, to } of this.links) linked.set(from, [...(linked.get(from) ?? []), to]);
    const reached = new Set(starts);
    for (const from of reached) {
      for (const to of [from.left, from.right, ...(linked.get(from) ?? [])]) if (to) reached.add(to);
    }
    return reached;
  }

  /** Dijkstra's search, backwards from the goal, so that all who chase it share the result. */
  private search(goal: Foothold): Directions {
    const { stepsInto } = this;
    const costs = new Float64Array(stepsInto.length).fill(Infinity);
    const steps = new Array<Step | undefined>(stepsInto.length);
    costs[goal.index] = 0;
    heap.push(goal.index, 0);
    while (heap.size > 0) {
      const index = heap.pop();
      for (const step of stepsInto[index]!) {
        const cost = costs[index]! + step.metres + (step.link ? LINK_PENALTY : 0);
        if (cost >= costs[step.from.index]!) continue;
        costs[step.from.index] = cost;
        steps[step.from.index] = step;
        heap.push(step.from.index, cost);
      }
    }
    return { costs, steps };
  }
}
