import type { Agent } from "../../agents/agent.ts";
import type { LoadedNode } from "../../agents/definition.ts";
import type { Vector } from "../../maths/plane.ts";
import { COMFORT } from "../navigation/space.ts";
import type { Run } from "../steering/asking.ts";
import { moverOf } from "../steering/movers.ts";
import { TURNING_MEMORY } from "../steering/turning-room.ts";
import type { goToParams } from "./go-to-params.ts";
import { PathPlan, type PathRequest } from "./path-plan.ts";

export type GoToNode = LoadedNode<typeof goToParams>;

// A Go to remembers only what it asked for and how far the search has got. The plan itself is a cache of that.
const FROM_X = TURNING_MEMORY;
const FROM_Y = FROM_X + 1;
export const TO_X = FROM_X + 2;
export const TO_Y = FROM_X + 3;
export const EXPANSIONS = FROM_X + 4;
export const PLAN_MEMORY = FROM_X + 5;

export function rememberRequest(run: Run, node: GoToNode, from: Readonly<Vector>, to: Readonly<Vector>): void {
  run.set(node, FROM_X, from.x);
  run.set(node, FROM_Y, from.y);
  run.set(node, TO_X, to.x);
  run.set(node, TO_Y, to.y);
  run.set(node, EXPANSIONS, 0);
}

function requestOf(run: Run, node: GoToNode): PathRequest {
  const { body } = run;
  const { params } = node;
  const radius = Math.max(0.01, body.radius + Math.max(0, run.number(params.margin)));
  return {
    level: body.world.level,
    from: { x: run.get(node, FROM_X), y: run.get(node, FROM_Y) },
    to: { x: run.get(node, TO_X), y: run.get(node, TO_Y) },
    radius,
    comfort: radius * COMFORT + 0.5 * moverOf(body).turnRadius(body, 0),
    graph: params.graph,
    cellSize: params.cellSize ? Math.max(0, run.number(params.cellSize)) : 0,
    algorithm: params.algorithm,
    hierarchical: run.boolean(params.hierarchical),
    smooth: run.boolean(params.smooth),
  };
}

function canBecome({ request: { level, from, to }, expansions }: PathPlan, run: Run, node: GoToNode): boolean {
  return (
    level === run.body.world.level &&
    expansions <= run.get(node, EXPANSIONS) &&
    from.x === run.get(node, FROM_X) &&
    from.y === run.get(node, FROM_Y) &&
    to.x === run.get(node, TO_X) &&
    to.y === run.get(node, TO_Y)
  );
}

export class KeptPlans {
  private readonly byAgent = new WeakMap<Agent<unknown>, Map<GoToNode, PathPlan>>();

  /** The plan that the node's memory describes. */
  of(run: Run, node: GoToNode): PathPlan {
    if (!this.byAgent.has(run.agent)) this.byAgent.set(run.agent, new Map());
    const plans = this.byAgent.get(run.agent)!;
    let plan = plans.get(node);
    if (!plan || !canBecome(plan, run, node)) {
      plan?.releaseSearch();
      plan = new PathPlan(requestOf(run, node));
      plans.set(node, plan);
    }
    plan.advance(run.get(node, EXPANSIONS) - plan.expansions);
    return plan;
  }
}
