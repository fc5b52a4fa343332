// Nodes that decide whether a child runs at all, and what follows it.
import type { Builder } from "../core/builder.ts";
import { stayWhileCommitted } from "../core/commitment.ts";
import type { Node } from "../core/elements.ts";
import { defineRule } from "../core/rule.ts";
import { decorator, tickChild } from "./decorators.ts";

const OTHERWISE_WORDS: Record<string, string> = {
  failure: "fail",
  success: "succeed",
  skipped: "skip",
  running: "wait",
};

export const precondition = defineRule({
  ...decorator,
  type: "precondition",
  label: "Precondition",
  icon: "skip-forward",
  description: "Runs its child if a condition is true. Otherwise it fails, succeeds, waits or is skipped.",
  params: {
    when: { type: "condition", label: "If", suggestion: "true" },
    otherwise: {
      type: "choice",
      label: "Otherwise",
      choices: ["skipped", "failure", "success", "running"],
      default: "skipped",
    },
    asks: {
      type: "choice",
      label: "Asks",
      description: "Latched: once true, not again until the child has succeeded or failed.",
      choices: ["on-entry", "every-tick", "latched"],
      default: "on-entry",
    },
  },
  passesSkips: true,
  caption: ({ when, otherwise = "", asks }) =>
    `${asks === "every-tick" ? "While" : "If"} ${when}, else ${OTHERWISE_WORDS[otherwise]}`,
  prepare(node) {
    node.maySkip ||= node.params.otherwise === "skipped";
    if (node.params.asks === "latched") node.field("isOpen", "number", true);
  },
  lower(code, node) {
    const { when, otherwise, asks } = node.params;
    const isOpen = asks === "latched" ? node.field("isOpen") : undefined;
    stayWhileCommitted(code, node);
    const admits = asks === "every-tick" ? when : (isOpen?.isTrue ?? node.child.isActive).or(when);
    code.if(admits.not, () => {
      code.halt(node.child);
      code.answer(otherwise);
    });
    const status = code.tick(node.child);
    if (isOpen) code.set(isOpen, status.hasResult.not.asNumber);
    code.answer(status);
  },
});

export const once = defineRule({
  ...decorator,
  type: "once",
  label: "Once",
  icon: "circle-check",
  description: "Runs its child until that has succeeded or failed, and never again.",
  params: {
    afterwards: { type: "choice", label: "Afterwards", choices: ["skipped", "same-result"], default: "skipped" },
  },
  lasting: { succeeded: "number", hasRun: "number" },
  passesSkips: true,
  caption: ({ afterwards }) => (afterwards === "skipped" ? "Then skipped" : "Then the same result"),
  prepare(node) {
    node.maySkip ||= node.params.afterwards === "skipped";
  },
  lower(code, node) {
    const { hasRun, succeeded } = node.memory;
    code.if(hasRun.isTrue, () => {
      code.explain(node, "has run");
      if (node.params.afterwards === "skipped") return code.answer("skipped");
      code.if(succeeded.isTrue, () => code.answer("success"));
      code.answer("failure");
    });
    const status = code.tick(node.child);
    code.set(hasRun, status.hasResult.asNumber);
    code.set(succeeded, status.is("success").asNumber);
    code.answer(status);
  },
});

export const followUp = defineRule({
  type: "follow-up",
  label: "Follow up",
  category: "flow",
  icon: "corner-down-right",
  description: "Runs its first child, then the others if it ended in a certain way. The result is the first's.",
  children: "many",
  params: {
    after: { type: "choice", label: "After", choices: ["either", "success", "failure", "halted"], default: "either" },
  },
  memory: { succeeded: "number" },
  passesSkips: true,
  caption: ({ after }) => (after === "halted" ? "If halted" : `After ${after === "either" ? "either result" : after}`),
  prepare(node) {
    if (node.params.after === "halted") node.onExit = node.children.slice(1);
  },
  enter: (code, { memory }) => code.set(memory.succeeded, 0),
  lower(code, node) {
    const { children, params, memory } = node;
    if (children.length === 0) return code.answer("failure");
    if (params.after === "halted") return tickChild(code, node);
    code.forRunningChild(node, (child) => code.skipTo(child));
    const status = code.tick(node.child);
    code.if((params.after === "either" ? status.hasResult : status.is(params.after)).not, () => code.answer(status));
    code.set(memory.succeeded, status.is("success").asNumber);
    for (const child of children.slice(1)) code.if(code.tick(child).is("running"), () => code.answer("running"));
    code.if(memory.succeeded.isTrue, () => code.answer("success"));
    code.answer("failure");
  },
  exit(code, { onExit }, outcome) {
    if (outcome === "halted") for (const child of onExit) code.perform(child);
  },
});

function runBranch(code: Builder, { children }: Node, branch: Node): void {
  for (const other of children.toReversed()) if (other !== branch) code.halt(other);
  code.stopIfLeaving(branch);
  code.answer(code.tick(branch));
}

export const ifElse = defineRule({
  type: "if-else",
  label: "If, else",
  category: "flow",
  icon: "git-fork",
  description:
    "Its children are pairs of a test and a branch. It runs the branch of the first test that succeeds, or else an odd last child.",
  children: "many",
  params: { asks: { type: "choice", label: "Asks", choices: ["on-entry", "every-tick"], default: "on-entry" } },
  passesSkips: true,
  caption: ({ asks }) => (asks === "every-tick" ? "Asks on every tick" : "Asks on entry"),
  prepare(node) {
    // A test that is asked again may run while a branch does.
    node.isConcurrent = node.params.asks === "every-tick";
  },
  lower(code, node) {
    const { children } = node;
    if (node.params.asks === "every-tick") stayWhileCommitted(code, node);
    else for (const child of children) code.if(child.isActive, () => code.skipTo(child));
    for (let at = 0; at + 1 < children.length; at += 2) {
      const status = code.tick(children[at]!);
      code.if(status.is("running"), () => code.answer("running"));
      code.if(status.is("success"), () => runBranch(code, node, children[at + 1]!));
    }
    if (children.length % 2 === 1) runBranch(code, node, children.at(-1)!);
    else code.answer("failure");
  },
});
