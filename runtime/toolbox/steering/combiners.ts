import type { Status } from "../../../schemas/program/instructions.ts";
import type { LoadedNode } from "../../agents/definition.ts";
import { length } from "../../maths/plane.ts";
import { FORCE_X, FORCE_Y, IS_OVERRULED, passOn, type Run, STEERING_MEMORY } from "./asking.ts";
import { CANCELS_OUT, cancelling } from "./cancelling.ts";
import {
  avoids,
  defineSteeringNode,
  isSteering,
  LAST_ROUND,
  LEADING,
  roundOf,
  steering,
  weight,
} from "./definition.ts";
import { closeMix, openMix } from "./mix.ts";
import { moverOf } from "./movers.ts";
import { forceOf, forceRow } from "./showing.ts";

/** The position of the child that is in control, or -1. */
const WINNER = STEERING_MEMORY;
/** A force under this share of the top speed is too small to speak of. */
const NOTABLE = 0.05;

// What came of the children, as bits.
const SUCCEEDED = 1;
const LEADER_FAILED = 2;
const LEADER_RUNS = 4;
const AVOIDER_RUNS = 8;

function tickChild(run: Run, child: LoadedNode): number {
  const status = run.tick(child);
  if (status === "success") return SUCCEEDED;
  if (avoids(child)) return status === "running" ? AVOIDER_RUNS : 0;
  return status === "running" ? LEADER_RUNS : LEADER_FAILED;
}

/** Avoiding never ends, so it does not keep a node going whose other children have all failed. */
function statusOf(results: number): Status {
  if (results & SUCCEEDED) return "success";
  return results & LEADER_RUNS || results === AVOIDER_RUNS ? "running" : "failure";
}

function isRunning(run: Run, parent: LoadedNode, child: LoadedNode): boolean {
  return parent.isConcurrent ? run.resultOf(child) === "running" : run.runningChild(parent) === child;
}

/** The nearest running steering nodes under a node, through any decorators. */
function steeringUnder(run: Run, node: LoadedNode, children = node.children): LoadedNode[] {
  return children
    .filter((child) => isRunning(run, node, child))
    .flatMap((child) => (isSteering(child) ? child : steeringUnder(run, child)));
}

function overrule(run: Run, parent: LoadedNode, child: LoadedNode): void {
  if (!isRunning(run, parent, child)) return;
  if (isSteering(child) && (run.get(child, FORCE_X) !== 0 || run.get(child, FORCE_Y) !== 0)) {
    run.set(child, IS_OVERRULED, 1);
    if (run.isExplaining) run.explain(child, "an earlier child of a Steer by priority overruled it");
  }
  for (let i = 0; i < child.children.length; i++) overrule(run, child, child.children[i]!);
}

/** An avoiding node is meant to undo the others, so it is left out. */
function cancellingUnder(run: Run, node: LoadedNode): LoadedNode[] {
  const parts = steeringUnder(run, node).filter((part) => !avoids(part));
  const forces = parts.map((part) => forceOf(run, part));
  return cancelling(forces, NOTABLE * moverOf(run.body).topSpeed(run.body)).map((place) => parts[place]!);
}

function explainCancelling(run: Run, node: LoadedNode): void {
  const names = cancellingUnder(run, node).map(({ name }) => `“${name}”`);
  if (names.length > 0) run.explain(node, `the forces of ${names.join(" and ")} cancel out`);
}

const ENDING =
  "It succeeds when a child does. A child that fails is tried again on the next tick, until all but those that avoid have failed.";
const combiner = { ...steering, children: "many", concurrent: true } as const;

export const blend = defineSteeringNode({
  ...combiner,
  type: "blend",
  label: "Blend",
  icon: "blend",
  description: `Runs its children together and mixes their steering by weight. Those that avoid come last, and are told the result. ${ENDING}`,
  params: { weight },
  caption: () => "Mixed by weight",
  tick(run, node) {
    const { children } = node;
    const mix = openMix(run.body);
    let results = 0;
    for (let round = LEADING; round <= LAST_ROUND; round++)
      for (let i = 0; i < children.length; i++)
        if (roundOf(children[i]!) === round) results |= tickChild(run, children[i]!);
    closeMix();
    passOn(run, node, mix);
    if (run.isExplaining && statusOf(results) === "running") explainCancelling(run, node);
    return statusOf(results);
  },
  show(run, node, working) {
    const cancelled = cancellingUnder(run, node);
    if (cancelled.length > 0) {
      const { x, y } = forceOf(run, cancelled[0]!);
      working.circle(run.body, length(x, y) / 2, { tone: "bad", filled: true });
      working.label({ x: run.body.x, y: run.body.y - length(x, y) / 2 }, "Forces cancel out", { tone: "bad" });
    }
    for (const part of steeringUnder(run, node)) {
      const mark = cancelled.includes(part) ? ({ marked: CANCELS_OUT, tone: "bad" } as const) : {};
      working.row({ ...forceRow(run, part.name, forceOf(run, part)), ...mark });
    }
    working.row({ ...forceRow(run, "Together", forceOf(run, node)), tone: "good" });
  },
});

export const steerPriority = defineSteeringNode({
  ...combiner,
  type: "steer-priority",
  label: "Steer by priority",
  icon: "list-ordered",
  description: `Runs its children together, and obeys the first that asks for anything. Each is told what those after it want. ${ENDING}`,
  params: {
    threshold: { type: "number", label: "Ignores nudges under", unit: "m/s", min: 0, default: 0.1 },
    weight,
  },
  memory: STEERING_MEMORY + 1,
  caption: () => "The first that asks",
  tick(run, node) {
    const { children } = node;
    const threshold = run.number(node.params.threshold);
    const mix = openMix(run.body);
    let results = 0;
    let winner = -1;
    for (let i = children.length - 1; i >= 0; i--) {
      const own = openMix(run.body);
      results |= tickChild(run, children[i]!);
      closeMix();
      if (own.turnWeight > 0) {
        mix.turn = own.turn;
        mix.turnWeight = own.turnWeight;
      }
      if (!own.insists(threshold)) continue;
      // A detour is made from what the later child wants, so that one is still heard.
      for (let later = i + 1; !own.isDetour && later < children.length; later++) overrule(run, node, children[later]!);
      mix.yieldTo(own);
      winner = i;
    }
    closeMix();
    passOn(run, node, mix);
    run.set(node, WINNER, winner);
    if (run.isExplaining && statusOf(results) === "running")
      run.explain(node, winner < 0 ? "no child asks to move" : `“${children[winner]!.name}” is in control`);
    return statusOf(results);
  },
  show(run, node, working) {
    for (const child of node.children) {
      const mark = child.position === run.get(node, WINNER) ? ({ marked: "in control", tone: "good" } as const) : {};
      for (const part of steeringUnder(run, node, [child]))
        working.row({ ...forceRow(run, part.name, forceOf(run, part)), ...mark });
    }
  },
});
