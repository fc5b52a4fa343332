import type { ParamWords } from "../../schemas/catalogue/specs.ts";
import { present } from "../../schemas/walk.ts";
import { defineNode, type LoadedNode, type Tick } from "../core/definition.ts";
import type { Operand } from "../core/program.ts";
import { clamp, lerp } from "../maths/plane.ts";
import { tickChild } from "../nodes/decorators.ts";
import {
  asBranch,
  bar,
  barInWords,
  branch,
  decision,
  isBarred,
  retryParam,
  short,
  showOnBody,
  switchTo,
} from "./branches.ts";

const share = { type: "number", min: 0, max: 1, fixed: true, default: 0 } as const;

const optionParams = {
  bid: {
    type: "number",
    label: "Bid",
    description: "Its score before any consideration. Use a team or world variable to bid from a shared blackboard.",
    min: 0,
    default: 1,
  },
  considerations: {
    type: "table",
    label: "Considerations",
    description: "Each gives a number from 0 to 1, by which the bid is multiplied.",
    row: "consideration",
    rowCaption: ({ input }: ParamWords) => input ?? "",
    columns: {
      input: { type: "number", label: "Input" },
      from: {
        type: "number",
        label: "From",
        description: "The input at the curve's left end.",
        fixed: true,
        default: 0,
      },
      to: { type: "number", label: "To", description: "The input at its right end.", fixed: true, default: 100 },
      curve: {
        type: "table",
        label: "Response",
        description: "Points from left to right, joined by straight lines. With none, a line from 0 up to 1.",
        row: "point",
        view: "curve",
        columns: { x: { ...share, label: "Across" }, y: { ...share, label: "Score" } },
      },
    },
  },
} as const;

type Option = LoadedNode<typeof optionParams>;
type Consideration = Option["params"]["considerations"][number];

function alongCurve(run: Tick, curve: readonly Record<"x" | "y", Operand<"number">>[], x: number): number {
  if (curve.length === 0) return x;
  let leftX = -Infinity;
  let leftY = run.number(curve[0]!.y);
  for (let i = 0; i < curve.length; i++) {
    const rightX = run.number(curve[i]!.x);
    const rightY = run.number(curve[i]!.y);
    if (x < rightX) return i === 0 ? rightY : lerp(leftY, rightY, (x - leftX) / (rightX - leftX));
    leftX = rightX;
    leftY = rightY;
  }
  return leftY;
}

function responseTo(run: Tick, { input, from, to, curve }: Consideration): number {
  const left = run.number(from);
  return alongCurve(run, curve, clamp((run.number(input) - left) / (run.number(to) - left) || 0, 0, 1));
}

function scoreOf(run: Tick, { params: { bid, considerations } }: Option): number {
  let score = run.number(bid);
  for (let i = 0; i < considerations.length; i++) score *= responseTo(run, considerations[i]!);
  return Math.max(score || 0, 0);
}

/** After the time for which it is left out. */
const SCORE = 1;

export const option = defineNode({
  ...branch,
  type: "option",
  label: "Option",
  icon: "chart-spline",
  description: "Scores its child for a Utility selector: a bid, times a response curve for each consideration.",
  params: optionParams,
  lasting: 2,
  caption: ({ bid, considerations }) =>
    considerations ? `${bid === "1" ? "By" : `${bid}, by`} ${considerations}` : `Bids ${bid}`,
  tick: tickChild,
  show(run, node, working) {
    working.row({ label: "Bid", value: run.number(node.params.bid) });
    for (const [at, each] of node.params.considerations.entries()) {
      const response = responseTo(run, each);
      working.row({
        label: `Consideration ${at + 1}, at ${short(run.number(each.input))}`,
        value: response,
        bar: response,
      });
    }
  },
});

/** One more than the position of the option that it chose last, which may have ended since, and when that last ran. */
const INCUMBENT = 0;
const LAST_RAN = 1;

const selectorParams = {
  inertia: {
    type: "number",
    label: "Inertia",
    description: "How far another option must beat the current one to take over. It stops dithering.",
    min: 0,
    default: 0.1,
  },
  retry: retryParam,
} as const;

type Selector = LoadedNode<typeof selectorParams>;

const asOption = asBranch<typeof optionParams>;

function incumbentOf(run: Tick, node: Selector): LoadedNode | undefined {
  const isRecent = run.clock - run.getLasting(node, LAST_RAN) <= 1.5 * run.dt;
  return run.runningChild(node) ?? (isRecent ? node.children[run.getLasting(node, INCUMBENT) - 1] : undefined);
}

/** With no option above 0, the first child that is not an option. */
function best(run: Tick, node: Selector, incumbent: LoadedNode | undefined): LoadedNode | undefined {
  let chosen: LoadedNode | undefined;
  let highest = 0;
  for (let i = 0; i < node.children.length; i++) {
    const child = node.children[i]!;
    if (asOption(node, child) === undefined) {
      chosen ??= child;
      continue;
    }
    const own = isBarred(run, child) ? 0 : run.getLasting(child, SCORE);
    const score = own > 0 && child === incumbent ? own + run.number(node.params.inertia) : own;
    if (score < highest || score === 0 || (score === highest && child !== incumbent)) continue;
    chosen = child;
    highest = score;
  }
  return chosen;
}

function whyNotChosen(run: Tick, node: Selector, child: LoadedNode, chosen: LoadedNode | undefined): string {
  if (!asOption(node, child)) return "it is only the fallback for when no option scores";
  if (isBarred(run, child)) return barInWords(run, child);
  const own = run.getLasting(child, SCORE);
  if (own === 0 || !chosen) return "it scored 0";
  const other = run.getLasting(chosen, SCORE);
  const scores = `it scored ${short(own)}, and “${chosen.name}” ${short(other)}`;
  return own > other ? `${scores}, which is within the inertia of ${short(run.number(node.params.inertia))}` : scores;
}

export const utilitySelector = defineNode({
  ...decision,
  type: "utility-selector",
  label: "Utility selector",
  icon: "trophy",
  description:
    "Scores its options on every tick and runs the best. If that fails it takes the next, and it fails when none scores above 0.",
  branch: "option",
  params: selectorParams,
  lasting: 2,
  caption: () => "Highest score",
  warnings: (node) =>
    present(node.children)
      .filter((child) => child.type !== "option")
      .slice(1)
      .map((child) => `"${child.name || child.id}" never runs. Put it under an Option.`),
  tick(run, node) {
    for (let i = 0; i < node.children.length; i++) {
      const child = asOption(node, node.children[i]!);
      if (child !== undefined) run.setLasting(child, SCORE, scoreOf(run, child));
    }
    const incumbent = incumbentOf(run, node);
    const tried: LoadedNode[] | undefined = run.isExplaining ? [] : undefined;
    for (;;) {
      const chosen = best(run, node, incumbent);
      const status = chosen === undefined ? "failure" : switchTo(run, node, chosen);
      if (chosen !== undefined) tried?.push(chosen);
      if (status === "failure" && chosen !== undefined && asOption(node, chosen) !== undefined) {
        bar(run, chosen, run.number(node.params.retry));
        continue;
      }
      run.setLasting(node, INCUMBENT, (chosen?.position ?? -1) + 1);
      run.setLasting(node, LAST_RAN, run.clock);
      if (tried) {
        if (tried.length === 0) run.explain(node, "no option that it could try scored above 0");
        for (const child of node.children)
          if (!tried.includes(child)) run.explain(child, whyNotChosen(run, node, child, chosen));
      }
      return status;
    }
  },
  show(run, node, working) {
    const scoreAt = (child: LoadedNode) => (asOption(node, child) ? run.getLasting(child, SCORE) : 0);
    const chosen = run.runningChild(node);
    if (chosen) showOnBody(run, working, `${chosen.name}: ${scoreAt(chosen).toFixed(2)}`);
    const highest = Math.max(1, ...node.children.map(scoreAt));
    for (const child of node.children) {
      const hasFailed = asOption(node, child) && isBarred(run, child);
      const marked = child === run.runningChild(node) ? "chosen" : hasFailed ? "failed" : undefined;
      const tone = hasFailed ? "bad" : undefined;
      working.row({ label: child.name, value: scoreAt(child), bar: scoreAt(child) / highest, marked, tone });
    }
  },
});
