import type { Element, Node } from "../../compiler/core/elements.ts";
import { isRule } from "../../compiler/core/rule.ts";
import type { Status } from "../../schemas/program/instructions.ts";
import { type Case, cite, whyNotEntered, whyNotTaken } from "./machine-reasons.ts";
import { listed, named } from "./words.ts";

const STATUS_WORDS: Record<Status | "skipped", string> = {
  skipped: "was skipped",
  running: "is running",
  success: "succeeded",
  failure: "failed",
};

/** What a node itself found or said, as a clause. */
function ownCause(facts: Case, node: Node): string | undefined {
  const evaluation = facts.evidence.evaluations.get(node);
  return facts.evidence.causes.get(node) ?? (evaluation && `it ${cite(facts, node, evaluation)}`);
}

/** Goes down to the node where a result began. */
function causeOfResult(facts: Case, node: Node): string | undefined {
  const { ticked, evaluations, causes, exited } = facts.evidence;
  const last = node.children.findLast((child) => ticked.has(child) && ticked.get(child) !== "running");
  if (causes.has(node) || evaluations.get(node)?.holds === false || node.children.length === 0)
    return ownCause(facts, node);
  if (node.spec.type === "follow-up") {
    const isFollowing = !ticked.has(node.child);
    return isFollowing ? `so had ${named(node.child)}, on an earlier tick` : resultInWords(facts, node.child);
  }
  if (last) return resultInWords(facts, last);
  const wasInterrupted = node.children.some((child) => exited.get(child) === "halted");
  return wasInterrupted ? lookAheadCause(facts, node) : undefined;
}

function resultInWords(facts: Case, node: Node): string {
  const status = facts.evidence.ticked.get(node)!;
  const cause = status === "running" ? undefined : causeOfResult(facts, node);
  return `${named(node)} ${STATUS_WORDS[status]}${cause ? `: ${cause}` : ""}`;
}

/** The last test under `node` that a look-ahead made, which is the one that stopped it. */
function lookAheadCause(facts: Case, node: Node): string | undefined {
  const { evaluations, refusals, causes, ticked } = facts.evidence;
  const tested = (each: Node): Node[] => [
    ...(!ticked.has(each) && (evaluations.has(each) || refusals.has(each)) ? [each] : []),
    ...each.children.flatMap(tested),
  ];
  const last = tested(node).at(-1);
  if (!last) return undefined;
  const evaluation = evaluations.get(last);
  if (evaluation) return `${named(last)} ${cite(facts, last, evaluation)}`;
  return causes.has(last) ? `at ${named(last)}, ${causes.get(last)}` : `${named(last)} was false`;
}

/** The program does not say in what order such a node takes its children, so this says only what is known. */
function whySuppliedPassedOver(facts: Case, node: Node, parent: Node): string {
  const { ticked, evaluations, causes } = facts.evidence;
  if (causes.has(node) || evaluations.get(node)?.holds === false)
    return `${named(parent)} passed it over: ${ownCause(facts, node)}`;
  const others = parent.children.filter((sibling) => ticked.has(sibling));
  if (others.length > 0) return `${named(parent)} ran only ${listed(others.map(named))}`;
  const cause = causeOfResult(facts, parent) ?? ownCause(facts, parent);
  return `${named(parent)} did not run it${cause ? `: ${cause}` : ""}`;
}

function whyParentPassedOver(facts: Case, node: Node, parent: Node): string {
  if (!isRule(parent.spec) && !parent.spec.preempts) return whySuppliedPassedOver(facts, node, parent);
  const { ticked, exited, entered } = facts.evidence;
  const before = parent.children.findLast((sibling) => sibling.position < node.position && ticked.has(sibling));
  const after = parent.children.find((sibling) => sibling.position > node.position && ticked.has(sibling));
  const wasHalted = exited.get(node) === "halted";
  const passedOver = (parent.spec.chooses || (parent.holdsCommitted && after)) && ownCause(facts, node);
  if (passedOver) return `${named(parent)} passed it over: ${passedOver}`;
  if (parent.onExit.includes(node)) return `it runs only as ${named(parent)} is halted`;
  if (parent.spec.concurrent && !wasHalted && !entered.has(parent) && !facts.evidence.activeBefore.has(node)) {
    return `it had finished, and rests until ${named(parent)} starts again`;
  }
  if (before) {
    const first = parent.children.find((sibling) => ticked.has(sibling))!;
    if (wasHalted && parent.spec.preempts && !parent.isConcurrent)
      return `${named(first)}, which comes before it, became ready and interrupted it`;
    return `${named(parent)} went no further, because ${resultInWords(facts, before)}`;
  }
  const unready = lookAheadCause(facts, node);
  if (after && parent.spec.preempts) return `it was not ready${unready ? `: ${unready}` : ""}`;
  if (after) return `${named(parent)} had got past it, and carried on at ${named(after)}`;
  const cause = causeOfResult(facts, parent) ?? ownCause(facts, parent);
  return `${named(parent)} did not run it${cause ? `: ${cause}` : ""}`;
}

/** A clause that goes up to the nearest thing that did run. */
export function whyNotTicked(facts: Case, node: Element): string {
  const { evidence } = facts;
  const { holder, role } = node;
  if (!holder || node.kind !== "node") return "the agent was not ticked";
  if (holder.kind === "transition")
    return `it runs when ${named(holder)} is taken, which ${whyNotTaken(facts, holder)}`;
  if (holder.kind === "node") {
    if (evidence.wasActive(holder)) return whyParentPassedOver(facts, node, holder);
    let top: Element = holder;
    while (top.role === "child" && top.holder && !evidence.wasActive(top.holder)) top = top.holder;
    return `it is under ${named(top)}, which did not run: ${whyNotTicked(facts, top)}`;
  }
  if (!evidence.wasActive(holder))
    return `it belongs to ${named(holder)}, which was not entered: ${whyNotEntered(facts, holder)}`;
  if (role !== "do") return `it runs only as ${named(holder)} is ${holder.onEnter.includes(node) ? "entered" : "left"}`;
  const left = evidence.leftBy.get(holder);
  if (left || evidence.exited.has(holder))
    return `${named(holder)} was left${left ? ` by ${named(left)}` : ""} before its turn`;
  const hasEnded = holder.form === "final" && !holder.parent?.parent;
  return hasEnded
    ? `its machine had ended in ${named(holder)}`
    : `it had finished, and rests until ${named(holder)} is entered again`;
}

export function nodeReason(facts: Case, node: Node): string {
  const { ticked, exited } = facts.evidence;
  const wasHalted = exited.get(node) === "halted";
  if (!ticked.has(node))
    return `${named(node)} ${wasHalted ? "was halted" : "did not run"}: ${whyNotTicked(facts, node)}.`;
  if (ticked.get(node) !== "running") return `${resultInWords(facts, node)}.`;
  if (wasHalted && !facts.evidence.entered.has(node)) return `${named(node)} ran, and was then halted.`;
  const running = node.children.filter((child) => ticked.get(child) === "running").map(named);
  const cause = ownCause(facts, node);
  return `${named(node)} ran${wasHalted ? "" : " and is not finished"}${running.length > 0 ? `, at ${listed(running)}` : ""}${cause ? `: ${cause}` : ""}.`;
}
