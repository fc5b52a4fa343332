import { defineNode, type LoadedNode, type Tick } from "../core/definition.ts";
import type { Status } from "../core/program.ts";
import { log } from "../maths/elementary.ts";
import { seedStream, streamValue } from "../maths/random.ts";
import { tickChild } from "../nodes/decorators.ts";
import { asBranch, branch, decision, short, showOnBody, switchTo } from "./branches.ts";

const weightedParams = {
  weight: {
    type: "number",
    label: "Weight",
    description: "With 2 it comes up twice as often as one with 1. With 0, never.",
    min: 0,
    default: 1,
  },
} as const;

export const weighted = defineNode({
  ...branch,
  type: "weighted",
  label: "Weighted",
  icon: "weight",
  description: "Sets how often a Random selector draws its child.",
  params: weightedParams,
  caption: ({ weight }) => `Weight ${weight}`,
  tick: tickChild,
});

// One draw fixes a whole order: each child gets a key from it, and they run from the lowest key up. So an agent keeps a
// few numbers however many children there are.
const DRAW = 0;
const DRAWN_AT = 1;
const KEY = 0;
const STARTED = 1;

function weightOf(run: Tick, node: LoadedNode, child: LoadedNode): number {
  const weight = asBranch<typeof weightedParams>(node, child)?.params.weight;
  return weight === undefined ? 1 : Math.max(0, run.number(weight));
}

/** Exponentially distributed, which makes a child's chance of being first its share of the weights. */
function keyOf(run: Tick, node: LoadedNode, child: LoadedNode): number {
  const roll = streamValue(seedStream(run.getLasting(node, DRAW), child.position));
  return (Number.EPSILON - log(1 - roll)) / weightOf(run, node, child);
}

function draw(run: Tick, node: LoadedNode): void {
  run.setLasting(node, DRAW, 1 + run.random() * 0x1_0000_0000);
  run.setLasting(node, DRAWN_AT, run.clock);
  run.set(node, KEY, 0);
  run.set(node, STARTED, 0);
}

function next(run: Tick, node: LoadedNode): LoadedNode | undefined {
  // Weights that change from call to call could otherwise keep it going.
  if (run.get(node, STARTED) >= node.children.length) return undefined;
  let first: LoadedNode | undefined;
  let lowest = Infinity;
  for (let i = 0; i < node.children.length; i++) {
    const key = keyOf(run, node, node.children[i]!);
    if (!(key > run.get(node, KEY) && key < lowest)) continue;
    first = node.children[i];
    lowest = key;
  }
  run.set(node, KEY, lowest);
  run.set(node, STARTED, run.get(node, STARTED) + 1);
  return first;
}

function explainOthers(run: Tick, node: LoadedNode, current: LoadedNode | undefined, ran: LoadedNode[]): void {
  for (const child of node.children) {
    if (ran.includes(child)) continue;
    const key = keyOf(run, node, child);
    if (!(key < Infinity)) run.explain(child, "its weight is 0");
    else if (key < run.get(node, KEY)) run.explain(child, "it has had its turn in this draw");
    else if (current) run.explain(child, `the draw put “${current.name}” before it`);
  }
}

/** Goes on through the drawn order for as long as children answer `goOn`. */
function runInOrder(run: Tick, node: LoadedNode, first: LoadedNode | undefined, goOn: Status): Status {
  const ran: LoadedNode[] | undefined = run.isExplaining ? [] : undefined;
  let status = goOn;
  let child = first;
  for (; child !== undefined; child = next(run, node)) {
    ran?.push(child);
    status = switchTo(run, node, child);
    if (status !== goOn) break;
  }
  if (ran) explainOthers(run, node, child, ran);
  return status;
}

const holdParam = {
  type: "number",
  label: "Hold",
  description:
    "Keeps to its choice for this long, even if the child ends sooner, and then draws again. With none, until the child ends.",
  unit: "s",
  min: 0,
  optional: true,
} as const;

export const randomSelector = defineNode({
  ...decision,
  type: "random-selector",
  label: "Random selector",
  icon: "shuffle",
  description:
    "Draws a child by weight, and succeeds as soon as one succeeds. If that one fails, it draws from the rest.",
  branch: "weighted",
  params: { hold: holdParam },
  memory: 2,
  lasting: 2,
  caption: ({ hold }) => (hold ? `Draws every ${hold}` : "One at random"),
  tick(run, node) {
    const { hold } = node.params;
    const running = run.runningChild(node);
    const isDue =
      hold === undefined
        ? running === undefined
        : run.getLasting(node, DRAW) === 0 || run.hasPassed(run.getLasting(node, DRAWN_AT), run.number(hold));
    if (isDue) draw(run, node);
    return runInOrder(run, node, isDue || running === undefined ? next(run, node) : running, "failure");
  },
  show(run, node, working) {
    showOnBody(run, working, `Drew ${run.runningChild(node)?.name}`);
    const total = node.children.reduce((sum, child) => sum + weightOf(run, node, child), 0);
    for (const child of node.children) {
      const share = weightOf(run, node, child) / total || 0;
      const marked = child === run.runningChild(node) ? "drawn" : undefined;
      working.row({ label: child.name, value: Math.round(100 * share), unit: "%", bar: share, marked });
    }
    if (node.params.hold === undefined) return;
    const left = run.getLasting(node, DRAWN_AT) + run.number(node.params.hold) - run.clock;
    working.row({ label: "Next draw in", value: short(left), unit: "s" });
  },
});

export const randomSequence = defineNode({
  ...decision,
  type: "random-sequence",
  label: "Random sequence",
  icon: "list-restart",
  description: "Runs all its children in a new random order each time, and fails as soon as one fails.",
  params: {},
  memory: 2,
  lasting: 2,
  caption: () => "All, in any order",
  enter: draw,
  tick: (run, node) => runInOrder(run, node, run.runningChild(node) ?? next(run, node), "success"),
  show(run, node, working) {
    const order = node.children.toSorted((a, b) => keyOf(run, node, a) - keyOf(run, node, b));
    showOnBody(run, working, order.map(({ name }) => name).join(" → "));
    for (const [at, child] of order.entries())
      working.row({ label: `${at + 1}. ${child.name}`, marked: child === run.runningChild(node) ? "now" : undefined });
  },
});
