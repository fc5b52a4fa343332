import type { ParamWords } from "../../schemas/catalogue/specs.ts";
import { defineNode, type LoadedNode, type Tick } from "../core/definition.ts";
import type { VariableHandle } from "../core/program.ts";
import { tickChild } from "../nodes/decorators.ts";
import {
  appliesParam,
  asBranch,
  bar,
  barInWords,
  branch,
  decision,
  isBarred,
  retryParam,
  short,
  showOnBody,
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

type Action = LoadedNode<typeof actionParams>;

/** After the time for which it is left out: its score at the last pick, lower being better. */
const SCORE = 1;
const IMPOSSIBLE = Number.MAX_VALUE;

export const goalAction = defineNode({
  ...branch,
  type: "goal-action",
  label: "Goal action",
  icon: "hand-heart",
  description: "Tells a Goals node what its child does for each need.",
  params: actionParams,
  lasting: 2,
  caption: ({ changes, duration }) => `${changes || "No changes"}${duration === "0 s" ? "" : ` in ${duration}`}`,
  tick(run, node) {
    const status = tickChild(run, node);
    if (status !== "success" || !run.boolean(node.params.applies)) return status;
    for (let i = 0; i < node.params.changes.length; i++) {
      const { variable, by } = node.params.changes[i]!;
      run.write(variable, Math.max(0, run.read(variable) + run.number(by)));
    }
    return status;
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

type Goals = LoadedNode<typeof goalsParams>;

const asAction = asBranch<typeof actionParams>;

function changeTo(run: Tick, { params: { changes } }: Action, variable: VariableHandle): number {
  let change = 0;
  for (let i = 0; i < changes.length; i++) if (changes[i]!.variable === variable) change += run.number(changes[i]!.by);
  return change;
}

function discontentmentAfter(run: Tick, { params: { needs, pick } }: Goals, action: Action): number {
  const seconds = pick === "timed" ? run.number(action.params.duration) : 0;
  let sum = 0;
  for (let i = 0; i < needs.length; i++) {
    const { variable, growth } = needs[i]!;
    const left = Math.max(0, run.read(variable) + changeTo(run, action, variable) + run.number(growth) * seconds);
    sum += left * left;
  }
  return sum;
}

/** Of the needs that some possible action helps, so that one which cannot be met does not block the others. */
function mostUrgent(run: Tick, node: Goals): number {
  const { needs } = node.params;
  let urgent = -1;
  for (let i = 0; i < needs.length; i++) {
    const { variable } = needs[i]!;
    if (urgent >= 0 && run.read(variable) <= run.read(needs[urgent]!.variable)) continue;
    for (let at = 0; at < node.children.length && urgent !== i; at++) {
      const action = asAction(node, node.children[at]!);
      if (action !== undefined && isPossible(run, action) && changeTo(run, action, variable) < 0) urgent = i;
    }
  }
  return urgent;
}

function isPossible(run: Tick, action: Action): boolean {
  return !isBarred(run, action) && (action.params.when === undefined || run.boolean(action.params.when));
}

/** The place among the needs of the one that the last pick by urgency served. */
const URGENT = 0;

function pickAction(run: Tick, node: Goals): Action | undefined {
  const byUrgency = node.params.pick === "urgency";
  if (byUrgency) run.set(node, URGENT, mostUrgent(run, node));
  const urgent = node.params.needs[run.get(node, URGENT)]?.variable;
  let chosen: Action | undefined;
  for (let i = 0; i < node.children.length; i++) {
    const action = asAction(node, node.children[i]!);
    if (action === undefined) continue;
    let score = Infinity;
    if (isPossible(run, action)) {
      if (!byUrgency) score = discontentmentAfter(run, node, action);
      else if (urgent !== undefined) score = changeTo(run, action, urgent);
    }
    run.setLasting(action, SCORE, Number.isFinite(score) ? score : IMPOSSIBLE);
    if (score < (chosen === undefined ? Infinity : run.getLasting(chosen, SCORE))) chosen = action;
  }
  return chosen;
}

function scoreInWords(run: Tick, node: Goals, action: LoadedNode): string {
  const score = short(run.getLasting(action, SCORE));
  if (node.params.pick !== "urgency") return `would leave a discontentment of ${score}`;
  return `would change ${node.params.needs[run.get(node, URGENT)]?.variable.name}, the most urgent need, by ${score}`;
}

function explainPick(run: Tick, node: Goals, chosen: LoadedNode | undefined, isFresh: boolean): void {
  if (!chosen) run.explain(node, "none of its actions was possible and of use");
  for (const child of node.children) {
    if (child === chosen) continue;
    if (!asAction(node, child)) run.explain(child, "it is not under a Goal action");
    else if (isBarred(run, child)) run.explain(child, barInWords(run, child));
    else if (run.getLasting(child, SCORE) === IMPOSSIBLE) {
      // On the tick of the pick, its own condition is the better answer.
      if (!isFresh) run.explain(child, `it was not possible when “${chosen?.name}” was picked`);
    } else if (chosen) {
      const scores = `it ${scoreInWords(run, node, child)}, against ${short(run.getLasting(chosen, SCORE))} for “${chosen.name}”`;
      run.explain(child, isFresh ? scores : `at the last pick ${scores}`);
    }
  }
}

export const goals = defineNode({
  ...decision,
  type: "goals",
  label: "Goals",
  icon: "heart-pulse",
  description:
    "Keeps picking the action that best meets its needs, and runs each to its end. It fails when no action is possible.",
  branch: "goal-action",
  params: goalsParams,
  memory: 1,
  neverSucceeds: true,
  caption: ({ needs }) => (needs ? `Needs: ${needs}` : "No needs yet"),
  warnings: warnOfBareChildren("goal-action", "a Goal action"),
  tick(run, node) {
    const { needs } = node.params;
    for (let i = 0; i < needs.length; i++) {
      const { variable, growth } = needs[i]!;
      const change = run.number(growth) * run.dt;
      if (change !== 0) run.write(variable, Math.max(0, run.read(variable) + change));
    }
    const running = run.runningChild(node);
    const chosen = running ?? pickAction(run, node);
    if (run.isExplaining) explainPick(run, node, chosen, running === undefined);
    if (chosen === undefined) return "failure";
    if (run.tick(chosen) === "failure") bar(run, chosen, run.number(node.params.retry));
    return "running";
  },
  show(run, node, working) {
    const { needs, pick } = node.params;
    showOnBody(
      run,
      working,
      needs.map(({ variable }) => `${variable.name} ${run.read(variable).toFixed(1)}`).join(", "),
    );
    const greatest = Math.max(1, ...needs.map(({ variable }) => run.read(variable)));
    for (const { variable } of needs) {
      const value = run.read(variable);
      working.row({ label: `Need: ${variable.name}`, value, bar: value / greatest, tone: "warning" });
    }
    for (const child of node.children) {
      if (!asAction(node, child)) continue;
      const score = run.getLasting(child, SCORE);
      const label = `${child.name} ${pick === "urgency" ? "changes it by" : "leaves"}`;
      if (score === IMPOSSIBLE) working.row({ label: child.name, value: "not possible", tone: "muted" });
      else working.row({ label, value: score, marked: child === run.runningChild(node) ? "chosen" : undefined });
    }
  },
});
