import type { Result } from "../../schemas/formats/behaviour-types.ts";
import { Condition, Value } from "../code/values.ts";
import type { Answer, Builder } from "../core/builder.ts";
import { stayWhileCommitted } from "../core/commitment.ts";
import type { Node } from "../core/elements.ts";
import { defineRule } from "../core/rule.ts";

/** A node is skipped if all its children are, so it keeps track of that where it can happen. */
function prepareInTurn(node: Node): void {
  node.maySkip &&= node.children.every((child) => child.maySkip);
  if (node.maySkip) node.field("has result", "boolean");
}

/**
 * Ticks the children in turn for as long as they answer `goOn` or are skipped. Any other answer is the node's own.
 * `after` writes what follows each child's tick.
 */
function runInTurn(code: Builder, node: Node, goOn: Result, after?: (child: Node, status: Answer) => void): void {
  const hasResult = node.maySkip ? node.field("has result") : undefined;
  if (hasResult) code.set(hasResult, 0);
  for (const child of node.children) {
    const status = code.tick(child);
    after?.(child, status);
    code.if(status.is("skipped").not, () => {
      code.if(status.is(goOn).not, () => code.answer(status));
      if (hasResult) code.set(hasResult, 1);
    });
  }
  if (hasResult) code.if(hasResult.is(0), () => code.answer("skipped"));
  code.answer(goOn);
}

function resumeAndRun(code: Builder, node: Node, goOn: Result): void {
  code.forRunningChild(node, (child) => code.skipTo(child));
  runInTurn(code, node, goOn);
}

export const sequence = defineRule({
  type: "sequence",
  label: "Sequence",
  category: "flow",
  icon: "list-ordered",
  description: "Runs its children in order, and fails as soon as one fails.",
  children: "many",
  params: {
    resumes: {
      type: "boolean",
      label: "Resumes",
      description: "After it fails or is halted, starts at the child where it stopped.",
      default: false,
      fixed: true,
    },
  },
  lookAhead: "sequence",
  passesSkips: true,
  caption: ({ resumes }) => (resumes === "yes" ? "All, from where it stopped" : "All, in order"),
  prepare(node) {
    prepareInTurn(node);
    if (node.params.resumes.constant) node.field("next", "child", true);
  },
  lower(code, node) {
    if (!node.params.resumes.constant) return resumeAndRun(code, node, "success");
    // It counts from 1, and is 0 once the last child is done.
    const next = node.field("next");
    code.forRunningChild(node, (child) => code.skipTo(child));
    code.if(next.isOver(0), () => {
      if (node.maySkip) code.set(node.field("has result"), 1);
      code.forChildAt(node, next.minus(1), (child) => code.skipTo(child));
    });
    runInTurn(code, node, "success", ({ position }, status) =>
      code.if(status.is("success").or(status.is("skipped")), () =>
        code.set(next, position + 1 < node.children.length ? position + 2 : 0),
      ),
    );
  },
});

export const selector = defineRule({
  type: "selector",
  label: "Selector",
  category: "flow",
  icon: "split",
  description: "Tries its children in order, and succeeds as soon as one succeeds.",
  children: "many",
  params: {},
  lookAhead: "selector",
  passesSkips: true,
  caption: () => "First that works",
  prepare: prepareInTurn,
  lower: (code, node) => resumeAndRun(code, node, "failure"),
});

const reactiveParams = {
  restarts: {
    type: "boolean",
    label: "Restarts",
    description: "Runs its children from the first on every tick, finished actions too, rather than look ahead.",
    default: false,
    fixed: true,
  },
} as const;

type Reactive = Node<typeof reactiveParams>;

/** An earlier child that restarts runs beside the later one that is still running. */
function prepareReactive(node: Reactive): void {
  prepareInTurn(node);
  node.isConcurrent = node.params.restarts.constant === 1;
}

function haltAfter(code: Builder, node: Reactive, child: Node): void {
  const next = node.children[child.position + 1];
  if (!next) return;
  code.call(next, "halt from here", () => {
    code.halt(next);
    haltAfter(code, node, next);
  });
}

function runFromFirst(code: Builder, node: Reactive, goOn: Result): void {
  runInTurn(code, node, goOn, (child, status) =>
    code.if(status.is("running"), () => {
      haltAfter(code, node, child);
      code.stopIfLeaving(node);
    }),
  );
}

export const reactiveSequence = defineRule({
  type: "reactive-sequence",
  label: "Reactive sequence",
  category: "flow",
  icon: "list-checks",
  description: "A sequence that keeps watching the conditions it has passed, and fails when one stops being true.",
  children: "many",
  params: reactiveParams,
  lookAhead: "sequence",
  caption: ({ restarts }) => (restarts === "yes" ? "All, from the first on every tick" : "While its conditions hold"),
  passesSkips: true,
  prepare: prepareReactive,
  lower(code, node) {
    stayWhileCommitted(code, node);
    if (node.isConcurrent) return runFromFirst(code, node, "success");
    code.if(node.hasRunningChild, () => {
      for (const child of node.children) {
        code.if(child.isActive, () => code.skipTo(child));
        code.if(code.stillHolds(child).not, () => code.answer("failure"));
      }
    });
    runInTurn(code, node, "success");
  },
});

export const reactiveSelector = defineRule({
  type: "reactive-selector",
  label: "Reactive selector",
  category: "flow",
  icon: "arrow-up-narrow-wide",
  description: "A selector that drops what it is doing as soon as an earlier child is ready.",
  children: "many",
  params: reactiveParams,
  lookAhead: "selector",
  preempts: true,
  caption: ({ restarts }) => (restarts === "yes" ? "Tries from the first on every tick" : "Earlier ones interrupt"),
  passesSkips: true,
  prepare: prepareReactive,
  lower(code, node) {
    stayWhileCommitted(code, node);
    if (node.isConcurrent) return runFromFirst(code, node, "failure");
    code.if(node.hasRunningChild, () => {
      for (const child of node.children) {
        code.if(child.isActive, () => code.skipTo(child));
        code.if(code.isReady(child), () => {
          code.interrupt(node);
          code.skipTo(child);
        });
      }
    });
    runInTurn(code, node, "failure");
  },
});

const POLICY_WORDS: Record<string, string> = {
  all: "Until all succeed",
  any: "Until one succeeds",
  first: "Until the first ends",
};

const threshold = { type: "number", min: 1, whole: true, default: 1, onlyWith: ["policy", "count"] } as const;

function countEnded({ children }: Node, result: Result): Value {
  return children.reduce((sum, child) => sum.plus(child.endedIn(result).asNumber), Value.of(0));
}

export const parallel = defineRule({
  type: "parallel",
  label: "Parallel",
  category: "flow",
  icon: "columns-3",
  description: "Runs its children together, and halts the rest once its result is known.",
  children: "many",
  params: {
    policy: {
      type: "choice",
      label: "Ends with",
      description:
        "All: every child must succeed. Any: one is enough. First: the first child decides. Count: as many as you say.",
      choices: ["all", "any", "first", "count"],
      default: "all",
    },
    successes: { ...threshold, label: "Successes needed" },
    failures: { ...threshold, label: "Failures to fail" },
  },
  concurrent: true,
  passesSkips: true,
  caption: ({ policy = "", successes, failures }) =>
    POLICY_WORDS[policy] ?? `Until ${successes} succeed or ${failures} fail`,
  lower(code, node) {
    const { children, params } = node;
    const { policy } = params;
    const decisive = policy === "any" ? "success" : "failure";
    for (const child of children) {
      code.if(child.endedIn("any").not, () => {
        const status = code.tick(child);
        if (policy === "count") {
          const settle = (result: Result, needed: Value) =>
            code.if(status.is(result).and(countEnded(node, result).isAtLeast(needed)), () => code.answer(result));
          settle("success", params.successes);
          settle("failure", params.failures);
        } else if (policy !== "first") code.if(status.is(decisive), () => code.answer(decisive));
        else if (child.position === 0) code.if(status.is("running").not, () => code.answer(status));
      });
    }
    code.if(node.hasRunningChild, () => code.answer("running"));
    if (policy === "all" || policy === "first") return code.answer("success");
    if (node.maySkip) {
      // A skipped child has not ended: it is asked again on the next tick.
      const ended = children.map((child) => child.endedIn("any"));
      code.if(Condition.any(ended).not, () => code.answer("skipped"));
      code.if(Condition.all(ended).not, () => code.answer("running"));
    }
    code.answer("failure");
  },
});
