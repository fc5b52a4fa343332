import type { Result } from "../../schemas/formats/behaviour-types.ts";
import type { Condition } from "../code/values.ts";
import type { Answer, Builder } from "../core/builder.ts";
import { stayWhileCommitted } from "../core/commitment.ts";
import type { Node } from "../core/elements.ts";
import { defineRule } from "../core/rule.ts";
import { isTimeUp, secondsParam, timed } from "./timing.ts";

export const decorator = { category: "decorators", children: "one" } as const;
const count = { type: "number", min: 1, whole: true } as const;

export function tickChild(code: Builder, { child }: Node): void {
  code.answer(code.tick(child));
}

function passOnNoResult(code: Builder, status: Answer): void {
  for (const reply of ["running", "skipped"] as const) code.if(status.is(reply), () => code.answer(reply));
}

/** A gate is asked only on entry: a child that got in runs to its end. */
export function failUnlessAdmitted(code: Builder, node: Node, admits: Condition): void {
  code.if(node.child.isActive.not.and(admits.not), () => code.answer("failure"));
}

export const guard = defineRule({
  ...decorator,
  type: "guard",
  label: "Guard",
  icon: "shield",
  description: "Runs its child only while a condition is true, and fails as soon as it is not.",
  params: { when: { type: "condition", label: "While", suggestion: "true" } },
  lookAhead: "gate",
  passesSkips: true,
  caption: ({ when }) => `While ${when}`,
  lower(code, node) {
    if (!node.isForced) stayWhileCommitted(code, node);
    code.if(node.params.when.not, () => code.answer("failure"));
    tickChild(code, node);
  },
});

export const invert = defineRule({
  ...decorator,
  type: "invert",
  label: "Invert",
  icon: "flip-vertical-2",
  description: "Swaps its child's success and failure.",
  params: {},
  lookAhead: "inverted",
  passesSkips: true,
  lower(code, { child }) {
    const status = code.tick(child);
    passOnNoResult(code, status);
    code.if(status.is("success"), () => code.answer("failure"));
    code.answer("success");
  },
});

export const always = defineRule({
  ...decorator,
  type: "always",
  label: "Always",
  icon: "equal",
  description: "Gives a fixed result once its child finishes.",
  params: { result: { type: "choice", label: "Result", choices: ["success", "failure"], default: "success" } },
  passesSkips: true,
  caption: ({ result }) => `Ends in ${result}`,
  lower(code, { child, params }) {
    passOnNoResult(code, code.tick(child));
    code.answer(params.result);
  },
});

/** With more runs left than this, one that took no time waits for the next tick, so that a tick always ends. */
export const MOST_RUNS_AT_ONCE = 1000;

const atOnce = {
  type: "boolean",
  label: "At once",
  description: "Starts the next run without waiting for the next tick.",
  default: false,
  fixed: true,
} as const;

/** Runs the child again each time that it answers `again`, until the count is used up. */
function runCounted(
  code: Builder,
  { child, params, memory }: Node<{ atOnce: typeof atOnce }, "runsLeft">,
  again: Result,
): void {
  const { runsLeft } = memory;
  const start = code.label();
  code.place(start);
  const wasRunning = params.atOnce.constant ? code.keep(child.isActive.asNumber) : undefined;
  const status = code.tick(child);
  code.if(status.is(again).not, () => code.answer(status));
  code.set(runsLeft, runsLeft.minus(1));
  code.if(runsLeft.isOver(0), () => {
    if (wasRunning) code.if(wasRunning.isTrue.or(runsLeft.isUnder(MOST_RUNS_AT_ONCE)), () => code.goTo(start));
    code.answer("running");
  });
  code.answer(again);
}

export const repeat = defineRule({
  ...decorator,
  type: "repeat",
  label: "Repeat",
  icon: "repeat",
  description: "Runs its child again and again, and fails when it fails.",
  params: { times: { ...count, label: "Times", description: "With none, for ever.", optional: true }, atOnce },
  memory: { runsLeft: "number" },
  passesSkips: true,
  lookAhead: "child",
  caption: ({ times }) => (times ? `${times} times` : "For ever"),
  enter: (code, { memory, params }) => code.set(memory.runsLeft, params.times ?? Infinity),
  lower: (code, node) => runCounted(code, node, "success"),
});

export const retry = defineRule({
  ...decorator,
  type: "retry",
  label: "Retry",
  icon: "rotate-ccw",
  description: "Tries its child again after each failure, and succeeds when it succeeds.",
  params: {
    attempts: {
      ...count,
      label: "Attempts",
      description: "The first one counts. With none, for ever.",
      optional: true,
    },
    atOnce,
  },
  memory: { runsLeft: "number" },
  passesSkips: true,
  caption: ({ attempts }) => (attempts ? `Up to ${attempts} attempts` : "Until it succeeds"),
  enter: (code, { memory, params }) => code.set(memory.runsLeft, params.attempts ?? Infinity),
  lower: (code, node) => runCounted(code, node, "failure"),
});

export const timeout = defineRule({
  ...decorator,
  type: "timeout",
  label: "Timeout",
  icon: "timer-off",
  description: "Halts its child and fails if it takes too long.",
  params: { seconds: secondsParam },
  lookAhead: "child",
  passesSkips: true,
  caption: ({ seconds }) => `Gives up after ${seconds}`,
  ...timed,
  lower(code, node) {
    const status = code.tick(node.child);
    code.if(status.is("running").and(isTimeUp(code, node)).not, () => code.answer(status));
    code.explain(node, "timed out");
    code.answer("failure");
  },
});

type Cooldown = Node<{ seconds: typeof secondsParam }, "successes" | "lastSuccess">;

function hasCooled(code: Builder, node: Cooldown): Condition {
  const { successes, lastSuccess } = node.memory;
  return successes
    .is(0)
    .or(
      code.withKept(node.params.seconds, (seconds) =>
        code.explained(
          code.hasPassed(lastSuccess, seconds),
          node,
          "cooling",
          lastSuccess.plus(seconds).minus(code.clock),
        ),
      ),
    );
}

export const cooldown = defineRule({
  ...decorator,
  type: "cooldown",
  label: "Cooldown",
  icon: "snowflake",
  description: "Fails until some time has passed since its child last succeeded, or last started.",
  params: {
    seconds: secondsParam,
    from: { type: "choice", label: "Counts from", choices: ["success", "start"], default: "success" },
  },
  lasting: { successes: "number", lastSuccess: "number" },
  lookAhead: "gate",
  caption: ({ seconds }) => `At most every ${seconds}`,
  admits: hasCooled,
  lower(code, node) {
    const { successes, lastSuccess } = node.memory;
    failUnlessAdmitted(code, node, hasCooled(code, node));
    const startCooling = () => {
      code.set(successes, successes.plus(1));
      code.set(lastSuccess, code.clock);
    };
    if (node.params.from === "start") code.if(node.child.isActive.not, startCooling);
    const status = code.tick(node.child);
    if (node.params.from === "success") code.if(status.is("success"), startCooling);
    code.answer(status);
  },
});

function hasRunsLeft(code: Builder, node: Node<{ times: { type: "number"; label: string } }, "successes">): Condition {
  const { successes } = node.memory;
  return code.explained(successes.isUnder(node.params.times), node, "used up", successes);
}

export const limit = defineRule({
  ...decorator,
  type: "limit",
  label: "Limit",
  icon: "hash",
  description: "Fails once its child has succeeded a number of times.",
  params: { times: { ...count, label: "Times", suggestion: 1 } },
  lasting: { successes: "number" },
  lookAhead: "gate",
  caption: ({ times }) => (times === "1" ? "Only once" : `At most ${times} times`),
  admits: hasRunsLeft,
  lower(code, node) {
    const { successes } = node.memory;
    failUnlessAdmitted(code, node, hasRunsLeft(code, node));
    const status = code.tick(node.child);
    code.if(status.is("success"), () => code.set(successes, successes.plus(1)));
    code.answer(status);
  },
});
