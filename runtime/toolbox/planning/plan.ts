import {
  appliesParam,
  branch,
  decision,
  retryParam,
  warnOfBareChildren,
} from "../../../compiler/decisions/branches.ts";
import type { ParamWords } from "../../../schemas/catalogue/specs.ts";
import { defineNode, type LoadedNode, type Tick } from "../../agents/definition.ts";
import { asBranch, bar, isBarred, secondsBarred, switchTo } from "./branches.ts";
import { barInWords, short, showOnBody } from "./captions.ts";
import { Planner } from "./planner.ts";

const actionParams = {
  when: { type: "condition", label: "Precondition", description: "With none, it is always possible.", optional: true },
  effects: {
    type: "table",
    label: "Effects",
    description: "What is so once it has succeeded, in order.",
    row: "effect",
    view: "sentences",
    rowCaption: ({ variable, value }: ParamWords) => `${variable} = ${value}`,
    columns: { variable: { type: "variable", label: "Variable" }, value: { type: "value", label: "Becomes" } },
  },
  cost: { type: "number", label: "Cost", min: 0, default: 1 },
  applies: appliesParam,
} as const;

type Action = LoadedNode<typeof actionParams>;

export const planAction = defineNode({
  ...branch,
  type: "plan-action",
  label: "Plan action",
  icon: "footprints",
  description: "Tells a Plan what its child needs, what it brings about and what it costs.",
  params: actionParams,
  lasting: 1,
  caption: ({ effects }) => effects || "No effects",
  tick(run, node) {
    const status = run.tick(node.children[0]!);
    const { effects, applies } = node.params;
    if (status !== "success" || !run.boolean(applies)) return status;
    for (let i = 0; i < effects.length; i++) run.assign(effects[i]!.variable, effects[i]!.value);
    return status;
  },
});

const LONGEST_PLAN = 12;

const planParams = {
  goal: { type: "condition", label: "Goal", suggestion: "false" },
  horizon: {
    type: "number",
    label: "Horizon",
    description: "The most steps that a plan may have.",
    unit: "steps",
    min: 1,
    max: LONGEST_PLAN,
    whole: true,
    default: 6,
  },
  budget: {
    type: "number",
    label: "Budget",
    description: "The most states that one search may expand.",
    unit: "states",
    min: 1,
    max: 100_000,
    whole: true,
    default: 500,
  },
  rethink: {
    type: "number",
    label: "Rethink every",
    description: "Looks for a cheaper plan this often. With none, only when the plan breaks.",
    unit: "s",
    min: 0,
    optional: true,
  },
  retry: retryParam,
} as const;

type PlanNode = LoadedNode<typeof planParams>;

const LENGTH = 0;
const STEP = 1;
const COST = 2;
const PLANNED_AT = 3;
const SEARCHES = 4;
/** The position of each step's action. */
const STEPS = 5;

const planners = new WeakMap<PlanNode, Planner>();

function plannerOf(node: PlanNode): Planner {
  let planner = planners.get(node);
  if (planner === undefined) {
    planner = new Planner(actionsOf(node), node.params.goal);
    planners.set(node, planner);
  }
  return planner;
}

function actionsOf(node: PlanNode): Action[] {
  return node.children.flatMap((child) => asBranch<typeof actionParams>(node, child) ?? []);
}

/** Nothing if an edit has since moved the children. */
function actionAt(run: Tick, node: PlanNode, step: number): Action | undefined {
  const child = node.children[run.get(node, STEPS + step)];
  return child && asBranch<typeof actionParams>(node, child);
}

/** Whether the rest of the plan, played out from how things stand now, still reaches the goal. */
function stillWorks(run: Tick, node: PlanNode): boolean {
  const planner = plannerOf(node);
  planner.startImagining(run);
  try {
    for (let step = run.get(node, STEP); step < run.get(node, LENGTH); step++) {
      const action = actionAt(run, node, step);
      if (action === undefined || !planner.isPossible(run, action)) return false;
      planner.imagine(run, action);
    }
    return run.boolean(node.params.goal);
  } finally {
    planner.stopImagining(run);
  }
}

/** Gives why there is no plan, if there is none. */
function replan(run: Tick, node: PlanNode): string | undefined {
  const horizon = Math.min(LONGEST_PLAN, Math.floor(run.number(node.params.horizon)) || 1);
  const budget = Math.min(planParams.budget.max, run.number(node.params.budget) || 1);
  const usable = actionsOf(node).filter((action) => !isBarred(run, action));
  const found = plannerOf(node).search(run, usable, horizon, budget);
  if (found.steps === undefined) {
    if (found.stoppedBy === "actions") return "no order of the actions that it may use reaches its goal";
    return found.stoppedBy === "budget"
      ? `its budget of ${budget} states ran out before it found a plan`
      : `no plan within its horizon of ${horizon} reaches its goal`;
  }
  run.set(node, LENGTH, found.steps.length);
  run.set(node, STEP, 0);
  run.set(node, COST, found.cost);
  run.set(node, PLANNED_AT, run.clock);
  run.set(node, SEARCHES, run.get(node, SEARCHES) + 1);
  for (const [step, { position }] of found.steps.entries()) run.set(node, STEPS + step, position);
  return undefined;
}

function stepsOf(run: Tick, node: PlanNode): (Action | undefined)[] {
  return Array.from({ length: run.get(node, LENGTH) }, (_, step) => actionAt(run, node, step));
}

function explainPlan(run: Tick, node: PlanNode, noPlan: string | undefined): void {
  const steps = noPlan ? [] : stepsOf(run, node);
  const now = run.get(node, STEP);
  const whole = `${steps.map((step) => `“${step?.name}”`).join(" → ")}, at a cost of ${short(run.get(node, COST))}`;
  // The notes on conditions are those of their last test, which so far was on imagined values.
  run.boolean(node.params.goal);
  run.explain(node, noPlan ?? `its plan is ${whole}`);
  for (const child of node.children) {
    const action = asBranch<typeof actionParams>(node, child);
    const isPossible = action && plannerOf(node).isPossible(run, action);
    const later = action ? steps.indexOf(action, now) : -1;
    if (later === now) run.explain(child, `it is step ${now + 1} of the plan`);
    else if (!action) run.explain(child, "it is not under a Plan action");
    else if (isBarred(run, child)) run.explain(child, barInWords(secondsBarred(run, child)));
    else if (later > now) run.explain(child, `it is step ${later + 1} of the plan, which is at step ${now + 1}`);
    else if (steps.includes(action)) run.explain(child, "its step of the plan is done");
    else if (isPossible) run.explain(child, noPlan ?? `the cheapest plan does without it: ${whole}`);
  }
}

export const plan = defineNode({
  ...decision,
  type: "plan",
  label: "Plan",
  icon: "map",
  description:
    "Finds the cheapest order of its actions that makes the goal true, carries it out, and plans again when it breaks. It fails when there is none.",
  branch: "plan-action",
  params: planParams,
  memory: STEPS + LONGEST_PLAN,
  caption: ({ goal }) => (goal === "false" ? "No goal yet" : `Until ${goal}`),
  warnings: warnOfBareChildren("plan-action", "a Plan action"),
  tick(run, node) {
    const { goal, rethink, retry } = node.params;
    const isCommitted = run.isCommitted(node);
    if (!isCommitted && run.boolean(goal)) {
      if (run.isExplaining) for (const each of [node, ...node.children]) run.explain(each, "the goal is met");
      return "success";
    }
    const isDue = rethink !== undefined && run.hasPassed(run.get(node, PLANNED_AT), run.number(rethink));
    const noPlan = !isCommitted && (isDue || !stillWorks(run, node)) ? replan(run, node) : undefined;
    if (run.isExplaining) explainPlan(run, node, noPlan);
    if (noPlan !== undefined) return "failure";
    const action = actionAt(run, node, run.get(node, STEP))!;
    const status = switchTo(run, node, action);
    if (status === "success") run.set(node, STEP, run.get(node, STEP) + 1);
    if (status === "failure") {
      bar(run, action, Math.max(run.number(retry), 1.5 * run.dt));
      run.set(node, LENGTH, 0);
    }
    if (status !== "success" || !run.boolean(goal)) return "running";
    if (run.isExplaining) run.explain(node, "the goal is met");
    return "success";
  },
  progress: (run, node) => run.get(node, STEP) / run.get(node, LENGTH) || 0,
  show(run, node, working) {
    const now = run.get(node, STEP);
    const ahead = stepsOf(run, node).slice(now);
    showOnBody(
      run.body,
      working,
      `${ahead
        .slice(0, 2)
        .map((step) => step?.name)
        .join(" → ")}${ahead.length > 2 ? " → …" : ""}`,
    );
    for (const [step, action] of stepsOf(run, node).entries()) {
      const marked = step === now ? "now" : undefined;
      working.row({ label: `${step + 1}. ${action?.name}`, value: step < now ? "done" : undefined, marked });
    }
    working.row({ label: "Cost", value: run.get(node, COST), tone: "muted" });
    working.row({ label: "Plans made", value: run.get(node, SEARCHES), tone: "muted" });
  },
});
