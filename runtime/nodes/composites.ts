import { defineNode, type LoadedNode, type Tick } from "../core/definition.ts";
import type { Status } from "../core/program.ts";

function runAll(run: Tick, { children }: LoadedNode, first: number): Status {
  for (let i = first; i < children.length; i++) {
    const status = run.tick(children[i]!);
    if (status !== "success") return status;
  }
  return "success";
}

function runUntilOneWorks(run: Tick, node: LoadedNode, first: number): Status {
  for (let i = first; i < node.children.length; i++) {
    const status = run.tick(node.children[i]!);
    if (status !== "failure") return status;
  }
  return "failure";
}

function resumeAt(run: Tick, node: LoadedNode): number {
  return run.runningChild(node)?.position ?? 0;
}

export const sequence = defineNode({
  type: "sequence",
  label: "Sequence",
  category: "flow",
  icon: "list-ordered",
  description: "Runs its children in order, and fails as soon as one fails.",
  children: "many",
  params: {},
  lookAhead: "sequence",
  caption: () => "All, in order",
  tick: (run, node) => runAll(run, node, resumeAt(run, node)),
});

export const selector = defineNode({
  type: "selector",
  label: "Selector",
  category: "flow",
  icon: "split",
  description: "Tries its children in order, and succeeds as soon as one succeeds.",
  children: "many",
  params: {},
  lookAhead: "selector",
  caption: () => "First that works",
  tick: (run, node) => runUntilOneWorks(run, node, resumeAt(run, node)),
});

export const reactiveSequence = defineNode({
  type: "reactive-sequence",
  label: "Reactive sequence",
  category: "flow",
  icon: "list-checks",
  description: "A sequence that keeps watching the conditions it has passed, and fails when one stops being true.",
  children: "many",
  params: {},
  lookAhead: "sequence",
  rechecks: true,
  caption: () => "While its conditions hold",
  tick(run, node) {
    const running = resumeAt(run, node);
    for (let i = 0; i < running; i++) if (!run.stillHolds(node.children[i]!)) return "failure";
    return runAll(run, node, running);
  },
});

export const reactiveSelector = defineNode({
  type: "reactive-selector",
  label: "Reactive selector",
  category: "flow",
  icon: "arrow-up-narrow-wide",
  description: "A selector that drops what it is doing as soon as an earlier child is ready.",
  children: "many",
  params: {},
  lookAhead: "selector",
  preempts: true,
  caption: () => "Earlier ones interrupt",
  tick(run, node) {
    const running = run.runningChild(node);
    const first = running === undefined ? 0 : run.firstReady(node, running);
    if (running !== undefined && first !== running.position) run.halt(running);
    return runUntilOneWorks(run, node, first);
  },
});

const POLICY_WORDS: Record<string, string> = {
  all: "Until all succeed",
  any: "Until one succeeds",
  first: "Until the first ends",
};

export const parallel = defineNode({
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
  tick(run, { children, params: { policy } }) {
    const decisive = policy === "any" ? "success" : "failure";
    let isRunning = false;
    for (let i = 0; i < children.length; i++) {
      if (run.resultOf(children[i]!) !== "running") continue;
      const status = run.tick(children[i]!);
      if (status === "running") isRunning = true;
      else if (policy === "first" ? i === 0 : status === decisive) return status;
    }
    return isRunning ? "running" : policy === "any" ? "failure" : "success";
  },
});
