import { defineNode, type LoadedNode, type Tick } from "../core/definition.ts";
import type { Operand, Status } from "../core/program.ts";
import { isTimeUp, secondsParam, startTimer, TIMER_MEMORY, timerProgress } from "./timing.ts";

const decorator = { category: "decorators", children: "one" } as const;
const count = { type: "number", min: 1, whole: true } as const;

export function tickChild(run: Tick, node: LoadedNode): Status {
  return run.tick(node.children[0]!);
}

export const guard = defineNode({
  ...decorator,
  type: "guard",
  label: "Guard",
  icon: "shield",
  description: "Runs its child only while a condition is true, and fails as soon as it is not.",
  params: { when: { type: "condition", label: "While", suggestion: "true" } },
  lookAhead: "gate",
  caption: ({ when }) => `While ${when}`,
  tick: (run, node) => (run.boolean(node.params.when) ? tickChild(run, node) : "failure"),
});

export const invert = defineNode({
  ...decorator,
  type: "invert",
  label: "Invert",
  icon: "flip-vertical-2",
  description: "Swaps its child's success and failure.",
  params: {},
  lookAhead: "inverted",
  tick(run, node) {
    const status = tickChild(run, node);
    return status === "running" ? status : status === "success" ? "failure" : "success";
  },
});

export const always = defineNode({
  ...decorator,
  type: "always",
  label: "Always",
  icon: "equal",
  description: "Gives a fixed result once its child finishes.",
  params: { result: { type: "choice", label: "Result", choices: ["success", "failure"], default: "success" } },
  caption: ({ result }) => `Ends in ${result}`,
  tick: (run, node) => (tickChild(run, node) === "running" ? "running" : node.params.result),
});

const RUNS_LEFT = 0;

function startCounting(run: Tick, node: LoadedNode, runs: Operand<"number"> | undefined): void {
  run.set(node, RUNS_LEFT, runs ? run.number(runs) : Infinity);
}

/** Runs the child again, on the next tick, each time that it answers `again`, until the count is used up. */
function runCounted(run: Tick, node: LoadedNode, again: Status): Status {
  const status = tickChild(run, node);
  if (status !== again) return status;
  run.set(node, RUNS_LEFT, run.get(node, RUNS_LEFT) - 1);
  return run.get(node, RUNS_LEFT) > 0 ? "running" : again;
}

export const repeat = defineNode({
  ...decorator,
  type: "repeat",
  label: "Repeat",
  icon: "repeat",
  description: "Runs its child again and again, at most once a tick, and fails when it fails.",
  params: { times: { ...count, label: "Times", description: "With none, for ever.", optional: true } },
  memory: 1,
  lookAhead: "child",
  caption: ({ times }) => (times ? `${times} times` : "For ever"),
  enter: (run, node) => startCounting(run, node, node.params.times),
  tick: (run, node) => runCounted(run, node, "success"),
});

export const retry = defineNode({
  ...decorator,
  type: "retry",
  label: "Retry",
  icon: "rotate-ccw",
  description: "Tries its child again after each failure, at most once a tick, and succeeds when it succeeds.",
  params: {
    attempts: {
      ...count,
      label: "Attempts",
      description: "The first one counts. With none, for ever.",
      optional: true,
    },
  },
  memory: 1,
  caption: ({ attempts }) => (attempts ? `Up to ${attempts} attempts` : "Until it succeeds"),
  enter: (run, node) => startCounting(run, node, node.params.attempts),
  tick: (run, node) => runCounted(run, node, "failure"),
});

export const timeout = defineNode({
  ...decorator,
  type: "timeout",
  label: "Timeout",
  icon: "timer-off",
  description: "Halts its child and fails if it takes too long.",
  params: { seconds: secondsParam },
  memory: TIMER_MEMORY,
  lookAhead: "child",
  caption: ({ seconds }) => `Gives up after ${seconds}`,
  enter: (run, node) => startTimer(run, node, node.params.seconds),
  tick(run, node) {
    const status = tickChild(run, node);
    if (status !== "running" || !isTimeUp(run, node)) return status;
    if (run.isExplaining) run.explain(node, "its time ran out");
    return "failure";
  },
  progress: timerProgress,
});

const SUCCESSES = 0;
const LAST_SUCCESS = 1;

function tickAndNoteSuccess(run: Tick, node: LoadedNode): Status {
  const status = tickChild(run, node);
  if (status === "success") {
    run.setLasting(node, SUCCESSES, run.getLasting(node, SUCCESSES) + 1);
    run.setLasting(node, LAST_SUCCESS, run.clock);
  }
  return status;
}

function hasCooled(run: Tick, node: LoadedNode<{ seconds: typeof secondsParam }>): boolean {
  if (run.getLasting(node, SUCCESSES) === 0) return true;
  const since = run.getLasting(node, LAST_SUCCESS);
  const seconds = run.number(node.params.seconds);
  if (run.hasPassed(since, seconds)) return true;
  if (run.isExplaining)
    run.explain(node, `its cooldown has ${Number((since + seconds - run.clock).toFixed(2))} s left`);
  return false;
}

export const cooldown = defineNode({
  ...decorator,
  type: "cooldown",
  label: "Cooldown",
  icon: "snowflake",
  description: "Fails until some time has passed since its child last succeeded.",
  params: { seconds: secondsParam },
  lasting: 2,
  lookAhead: "gate",
  caption: ({ seconds }) => `At most every ${seconds}`,
  test: hasCooled,
  tick: (run, node) => (run.runningChild(node) || hasCooled(run, node) ? tickAndNoteSuccess(run, node) : "failure"),
});

function hasRunsLeft(run: Tick, node: LoadedNode<{ times: { type: "number"; label: string } }>): boolean {
  const successes = run.getLasting(node, SUCCESSES);
  if (successes < run.number(node.params.times)) return true;
  if (run.isExplaining) run.explain(node, `its limit of ${successes} is used up`);
  return false;
}

export const limit = defineNode({
  ...decorator,
  type: "limit",
  label: "Limit",
  icon: "hash",
  description: "Fails once its child has succeeded a number of times.",
  params: { times: { ...count, label: "Times", suggestion: 1 } },
  lasting: 2,
  lookAhead: "gate",
  caption: ({ times }) => (times === "1" ? "Only once" : `At most ${times} times`),
  test: hasRunsLeft,
  tick: (run, node) => (run.runningChild(node) || hasRunsLeft(run, node) ? tickAndNoteSuccess(run, node) : "failure"),
});
