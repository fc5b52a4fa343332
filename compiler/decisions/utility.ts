import type { ParamWords } from "../../schemas/catalogue/specs.ts";
import { present } from "../../schemas/walk.ts";
import { Condition, type Place, Value } from "../code/values.ts";
import type { Builder } from "../core/builder.ts";
import { whileCommitted } from "../core/commitment.ts";
import type { Node } from "../core/elements.ts";
import { defineRule } from "../core/rule.ts";
import { tickChild } from "../nodes/decorators.ts";
import {
  asBranch,
  bar,
  branch,
  decision,
  isBarred,
  NO_CHILD,
  retryParam,
  type Scored,
  scored,
  standingOf,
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

type Option = Node<typeof optionParams, Scored>;
type Consideration = Option["params"]["considerations"][number];

function alongCurve(code: Builder, curve: Consideration["curve"], x: Value): Value {
  return curve.reduceRight((beyond, right, at) => {
    const left = curve[at - 1];
    const before = left ? code.apply("lerp", [left.y, right.y, x.minus(left.x).over(right.x.minus(left.x))]) : right.y;
    return x.isUnder(right.x).choose(before, beyond);
  }, curve.at(-1)?.y ?? x);
}

function responseTo(code: Builder, { input, from, to, curve }: Consideration): Value {
  const across = input.minus(from).over(to.minus(from)).orZero.min(1).max(0);
  return new Value((_code, into) => alongCurve(code, curve, code.keep(across)).load(code, into));
}

function scoreOf(code: Builder, { params: { bid, considerations } }: Option): Value {
  return considerations.reduce((score, each) => score.times(responseTo(code, each)), bid).orZero.max(0);
}

export const option = defineRule({
  ...branch,
  type: "option",
  label: "Option",
  icon: "chart-spline",
  description: "Scores its child for a Utility selector: a bid, times a response curve for each consideration.",
  params: optionParams,
  lasting: scored,
  caption: ({ bid, considerations }) =>
    considerations ? `${bid === "1" ? "By" : `${bid}, by`} ${considerations}` : `Bids ${bid}`,
  lower: tickChild,
  show(code, node) {
    const { bid, considerations } = node.params;
    code.show(node, bid, ...considerations.flatMap((each) => [responseTo(code, each), each.input]));
  },
});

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

type Selector = Node<typeof selectorParams, "incumbent" | "lastRan">;

const asOption = asBranch<typeof optionParams, Scored>;

/** The child that runs, or else the one that it chose last, if that was only a tick ago. */
function incumbentOf(code: Builder, node: Selector): Value {
  const { incumbent, lastRan } = node.memory;
  const isRecent = code.clock.minus(lastRan).isAtMost(code.dt.times(1.5));
  return node.hasRunningChild.choose(code.runningPosition(node), isRecent.choose(incumbent.minus(1), NO_CHILD));
}

/** With no option above 0, the first child that is not an option. Of equal scores the incumbent's wins, or else the first. */
function chooseBest(code: Builder, node: Selector, incumbent: Value, chosen: Place): void {
  const highest = code.keep(0);
  code.set(chosen, NO_CHILD);
  for (const child of node.children) {
    const option = asOption(node, child);
    if (!option) {
      code.if(chosen.is(NO_CHILD), () => code.set(chosen, child.position));
      continue;
    }
    const isIncumbent = incumbent.is(child.position);
    const score = code.keep(isBarred(code, option).choose(0, option.memory.score));
    code.if(score.isOver(0).and(isIncumbent), () => code.set(score, score.plus(node.params.inertia)));
    code.if(Condition.any([score.isUnder(highest), score.is(0), score.is(highest).and(isIncumbent.not)]).not, () => {
      code.set(chosen, child.position);
      code.set(highest, score);
    });
  }
}

function standingsIn(code: Builder, node: Selector) {
  return node.children.flatMap((child) => standingOf(code, asOption(node, child)));
}

export const utilitySelector = defineRule({
  ...decision,
  type: "utility-selector",
  label: "Utility selector",
  icon: "trophy",
  description:
    "Scores its options on every tick and runs the best. If that fails it takes the next, and it fails when none scores above 0.",
  branch: "option",
  params: selectorParams,
  lasting: { incumbent: "child", lastRan: "number" },
  caption: () => "Highest score",
  warnings: (node) =>
    present(node.children)
      .filter((child) => child.type !== "option")
      .slice(1)
      .map((child) => `"${child.name || child.id}" never runs. Put it under an Option.`),
  lower(code, node) {
    const options = node.children.flatMap((child) => asOption(node, child) ?? []);
    const [incumbent, chosen] = [code.keep(incumbentOf(code, node)), code.register()];
    const [score, chooseAgain, run, end] = [code.label(), code.label(), code.label(), code.label()];
    const isUnscored = node.holdsCommitted ? code.keep(1) : undefined;
    const conclude = () => {
      code.set(node.memory.incumbent, chosen.plus(1));
      code.set(node.memory.lastRan, code.clock);
      const explain = () =>
        code.explain(node, "options scored", chosen, node.params.inertia, ...standingsIn(code, node));
      code.whileExplaining(() => code.if(isUnscored?.is(0) ?? Condition.of(true), () => code.keepingRandom(explain)));
    };
    whileCommitted(code, node, () => {
      code.set(chosen, incumbent);
      code.goTo(run);
    });
    code.place(score);
    for (const option of options) code.set(option.memory.score, scoreOf(code, option));
    if (isUnscored) code.set(isUnscored, 0);
    code.place(chooseAgain);
    chooseBest(code, node, incumbent, chosen);
    code.if(chosen.is(NO_CHILD), () => code.goTo(end));
    code.place(run);
    const status = code.switchTo(node, chosen);
    code.if(status.is("failure"), () =>
      code.switch(
        chosen,
        options,
        ({ position }) => position,
        (option) => {
          bar(code, option, node.params.retry);
          if (isUnscored) code.if(isUnscored.isTrue, () => code.goTo(score));
          code.goTo(chooseAgain);
        },
      ),
    );
    conclude();
    code.answer(status);
    code.place(end);
    conclude();
    code.answer("failure");
  },
  show: (code, node) => code.show(node, code.runningPosition(node), ...standingsIn(code, node)),
});
