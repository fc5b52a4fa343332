import type { Result } from "../../schemas/formats/behaviour-types.ts";
import type { Builder } from "../core/builder.ts";
import { stayWhileCommitted } from "../core/commitment.ts";
import type { Node } from "../core/elements.ts";
import { defineRule } from "../core/rule.ts";

/** Ticks the children in turn for as long as they answer `goOn`. Any other answer is the node's own. */
function runInTurn(code: Builder, { children }: Node, goOn: Result): void {
  for (const child of children) {
    const status = code.tick(child);
    code.if(status.is(goOn).not, () => code.answer(status));
  }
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
  params: {},
  lookAhead: "sequence",
  caption: () => "All, in order",
  lower: (code, node) => resumeAndRun(code, node, "success"),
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
  caption: () => "First that works",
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
  for (const child of node.children) {
    const status = code.tick(child);
    code.if(status.is("running"), () => {
      haltAfter(code, node, child);
      code.stopIfLeaving(node);
    });
    code.if(status.is(goOn).not, () => code.answer(status));
  }
  code.answer(goOn);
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
      description: "All: every child must succeed. Any: one is enough. First: the first child decides.",
      choices: ["all", "any", "first"],
      default: "all",
    },
  },
  concurrent: true,
  caption: ({ policy }) => POLICY_WORDS[policy ?? ""] ?? "",
  lower(code, node) {
    const { policy } = node.params;
    const decisive = policy === "any" ? "success" : "failure";
    for (const child of node.children) {
      code.if(child.endedIn("any").not, () => {
        const status = code.tick(child);
        if (policy !== "first") code.if(status.is(decisive), () => code.answer(decisive));
        else if (child.position === 0) code.if(status.is("running").not, () => code.answer(status));
      });
    }
    code.if(node.hasRunningChild, () => code.answer("running"));
    code.answer(policy === "any" ? "failure" : "success");
  },
});
