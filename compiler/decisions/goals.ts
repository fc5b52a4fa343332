import type { ParamWords } from "../../schemas/catalogue/specs.ts";
import { Condition, type Place, Value } from "../code/values.ts";
import type { Builder } from "../core/builder.ts";
import type { Node, Variable } from "../core/elements.ts";
import { defineRule } from "../core/rule.ts";
import {
  appliesParam,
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
  warnOfBareChildren,
} from "./branches.ts";

const need = { type: "variable", of: "number", label: "Need" } as const;

const actionParams = {
  when: { type: "condition", label: "Possible when", description: "With none, always.", optional: true },
  changes: {
    type: "table",
    label: "Changes",
    description: "What it does to each need. Below 0 satisfies it.",
    row: "change",
    view: "sentences",
    rowCaption: ({ variable, by = "" }: ParamWords) =>
      `${variable} ${by.startsWith("-") ? `−${by.slice(1)}` : `+${by}`}`,
    columns: { variable: need, by: { type: "number", label: "By", suggestion: -1 } },
  },
  duration: {
    type: "number",
    label: "Takes about",
    description: "How long the needs are expected to go on growing meanwhile.",
    unit: "s",
    min: 0,
    default: 0,
  },
  applies: appliesParam,
} as const;

type Action = Node<typeof actionParams, Scored>;

/** An action's score is that of the last pick, and lower is better. This stands for one that was not possible. */
export const IMPOSSIBLE = Number.MAX_VALUE;

export const goalAction = defineRule({
  ...branch,
  type: "goal-action",
  label: "Goal action",
  icon: "hand-heart",
  description: "Tells a Goals node what its child does for each need.",
  params: actionParams,
  lasting: scored,
  caption: ({ changes, duration }) => `${changes || "No changes"}${duration === "0 s" ? "" : ` in ${duration}`}`,
  lower(code, { child, params }) {
    const status = code.tick(child);
    code.if(status.is("success").and(params.applies.isTrue), () => {
      for (const { variable, by } of params.changes) code.assign(variable, variable.plus(by).max(0));
    });
    code.answer(status);
  },
});

const goalsParams = {
  needs: {
    type: "table",
    label: "Needs",
    description: "Each is a number variable, whose value is its insistence. It grows while this node runs.",
    row: "need",
    view: "sentences",
    rowCaption: ({ variable }: ParamWords) => variable ?? "",
    columns: { variable: need, growth: { type: "number", label: "Grows by", unit: "/s", default: 0 } },
  },
  pick: {
    type: "choice",
    label: "Pick by",
    description:
      "Urgency: what does most for the greatest need. Discontentment: what leaves the lowest sum of squared needs. Timed: the same, with needs growing while the action takes place.",
    choices: ["urgency", "discontentment", "timed"],
    default: "discontentment",
  },
  retry: retryParam,
} as const;

/** `urgent` is the place among the needs of the one that the last pick by urgency served, or -1. */
type Goals = Node<typeof goalsParams, "urgent">;

const asAction = asBranch<typeof actionParams, Scored>;
const actionsOf = (node: Goals) => node.children.flatMap((child) => asAction(node, child) ?? []);

function changeTo({ params: { changes } }: Action, need: Variable): Value {
  return changes.reduce((sum, { variable, by }) => (variable === need ? sum.plus(by) : sum), Value.of(0));
}

function isPossible(code: Builder, action: Action): Condition {
  return isBarred(code, action).not.and(action.params.when ?? Condition.of(true));
}

function setDiscontentment(code: Builder, { params: { needs, pick } }: Goals, action: Action, sum: Place): void {
  const seconds = code.keep(pick === "timed" ? action.params.duration : 0);
  code.set(sum, 0);
  for (const { variable, growth } of needs) {
    const left = code.keep(variable.plus(changeTo(action, variable)).plus(growth.times(seconds)).max(0));
    code.set(sum, sum.plus(left.times(left)));
  }
}

/** Of the needs that some possible action helps, so that one which cannot be met does not block the others. */
function findMostUrgent(code: Builder, node: Goals): void {
  const { urgent } = node.memory;
  const greatest = code.register();
  code.set(urgent, -1);
  for (const [place, { variable }] of node.params.needs.entries()) {
    const helps = actionsOf(node).map((action) => isPossible(code, action).and(changeTo(action, variable).isUnder(0)));
    code.if(urgent.isAtLeast(0).and(variable.isAtMost(greatest)).not.and(Condition.any(helps)), () => {
      code.set(urgent, place);
      code.set(greatest, variable);
    });
  }
}

/** Sets `chosen` to the position of the action with the lowest score, the first among equals. */
function pickAction(code: Builder, node: Goals, chosen: Place): void {
  const { needs, pick } = node.params;
  const lowest = code.keep(Infinity);
  if (pick === "urgency") findMostUrgent(code, node);
  for (const action of actionsOf(node)) {
    const score = code.keep(Infinity);
    code.if(isPossible(code, action), () => {
      if (pick !== "urgency") return setDiscontentment(code, node, action, score);
      const setChange = (need: (typeof needs)[number]) => code.set(score, changeTo(action, need.variable));
      code.switch(node.memory.urgent, needs, (need) => needs.indexOf(need), setChange);
    });
    code.set(action.memory.score, score.isBetween(-IMPOSSIBLE, IMPOSSIBLE).choose(score, IMPOSSIBLE));
    code.if(score.isUnder(lowest), () => {
      code.set(chosen, action.position);
      code.set(lowest, action.memory.score);
    });
  }
}

function standingsIn(code: Builder, node: Goals) {
  return node.children.flatMap((child) => standingOf(code, asAction(node, child)));
}

export const goals = defineRule({
  ...decision,
  type: "goals",
  label: "Goals",
  icon: "heart-pulse",
  description:
    "Keeps picking the action that best meets its needs, and runs each to its end. It fails when no action is possible.",
  branch: "goal-action",
  params: goalsParams,
  memory: { urgent: "number" },
  neverSucceeds: true,
  caption: ({ needs }) => (needs ? `Needs: ${needs}` : "No needs yet"),
  warnings: warnOfBareChildren("goal-action", "a Goal action"),
  enter: (code, { memory }) => code.set(memory.urgent, 0),
  lower(code, node) {
    for (const { variable, growth } of node.params.needs) {
      const change = code.keep(growth.times(code.dt));
      code.if(change.isTrue, () => code.assign(variable, variable.plus(change).max(0)));
    }
    const chosen = code.keep(code.runningPosition(node));
    code.if(node.hasRunningChild.not, () => pickAction(code, node, chosen));
    code.explain(
      node,
      "action picked",
      chosen,
      node.hasRunningChild.not.asNumber,
      node.memory.urgent,
      ...standingsIn(code, node),
    );
    code.if(chosen.is(NO_CHILD), () => code.answer("failure"));
    code.forChildAt(node, chosen, (child) => {
      const action = asAction(node, child);
      code.if(code.tick(child).is("failure"), () => action && bar(code, action, node.params.retry));
    });
    code.answer("running");
  },
  show(code, node) {
    const needs = node.params.needs.map(({ variable }) => variable);
    code.show(node, code.runningPosition(node), ...standingsIn(code, node), ...needs);
  },
});
