import type { Element, Node } from "../../compiler/core/elements.ts";
import { readinessOf, type TreeView } from "../../schemas/catalogue/readiness.ts";
import type { AgentSubject, Detector } from "./subject.ts";
import { named } from "./words.ts";

const TREE: TreeView<Node> = { specOf: (node) => node.spec, childrenOf: (node) => node.children };

/** It is ready only while some condition holds. */
const isConditional = (node: Node) => typeof readinessOf(node, TREE) !== "boolean";

const RESTARTS_IN_A_ROW = 10;

/** A branch is halted and started again on every tick. Only its outermost node is flagged. */
export function restartingBranches(subject: AgentSubject): Detector {
  const halts = new Map<Element, { tick: number; streak: number }>();
  return {
    exit(node, outcome) {
      if (outcome !== "halted" || node.role !== "child") return;
      // A skip is traced as a halt, but nothing was started.
      if (node.kind === "node" && node.maySkip && subject.secondsIn(node) === 0) return;
      const tick = subject.watch.present;
      const before = halts.get(node);
      const streak = before?.tick === tick - 1 ? before.streak + 1 : 1;
      halts.set(node, { tick, streak });
      const isWithHolder = (halts.get(node.holder!)?.streak ?? 0) >= RESTARTS_IN_A_ROW - 1;
      if (streak === RESTARTS_IN_A_ROW && !isWithHolder && subject.secondsIn(node.holder!) > 0.1)
        subject.raise("restarting", node, `${named(node)} is halted and started again on every tick.`);
    },
  };
}

/** Each running child of a selector, plain or reactive, with that selector. */
function choicesOf({ active }: AgentSubject): [selector: Node, running: Node][] {
  return [...active.keys()].flatMap((child): [Node, Node][] => {
    const { holder } = child;
    return child.kind === "node" &&
      holder?.kind === "node" &&
      holder.spec.lookAhead === "selector" &&
      !holder.spec.chooses
      ? [[holder, child]]
      : [];
  });
}

function isReady({ agent }: AgentSubject, { index }: Node): boolean {
  const { population } = agent;
  const entry = population.program.elements[index]?.listed.ready;
  return entry !== undefined && population.look(agent, () => population.run(entry)) !== 0;
}

const GLANCES_PASSED_OVER = 2;

/** A plain selector goes on with a later branch, though an earlier one has become ready. */
export function passedOverBranches(subject: AgentSubject): Detector {
  const glances = new Map<Node, number>();
  const refused = new Set<Element>();
  return {
    // A branch that was ready and then failed was tried, not passed over.
    exit(node, outcome) {
      if (node.kind !== "node" || node.holder?.kind !== "node" || node.holder.spec.type !== "selector") return;
      glances.delete(node);
      if (outcome === "failure" && subject.secondsIn(node) === 0) refused.add(node);
      else refused.delete(node);
    },
    glance() {
      for (const [selector, running] of choicesOf(subject)) {
        for (const earlier of selector.spec.preempts ? [] : selector.children.slice(0, running.position)) {
          const isWaiting = refused.has(earlier) && isConditional(earlier) && isReady(subject, earlier);
          glances.set(earlier, isWaiting ? (glances.get(earlier) ?? 0) + 1 : 0);
          if (glances.get(earlier) !== (isConditional(running) ? 6 * GLANCES_PASSED_OVER : GLANCES_PASSED_OVER))
            continue;
          const fault = `${named(earlier)} is ready, but ${named(selector)} goes on with ${named(running)}`;
          subject.raise(
            "passed-over",
            selector,
            `${fault}. A plain Selector does not look back; a Reactive selector does.`,
          );
        }
      }
    },
  };
}

/** A selector's branch is ready, but never runs, because one with no condition stands before it. */
export function maskedBranches(subject: AgentSubject): Detector {
  const haveFailed = new Set<Element>();
  return {
    exit(node, outcome) {
      if (outcome === "failure") haveFailed.add(node);
    },
    glance() {
      for (const [selector, running] of choicesOf(subject)) {
        if (isConditional(running) || haveFailed.has(running)) continue;
        for (const later of selector.children.slice(running.position + 1)) {
          if (!isConditional(later) || subject.watch.hasReached(later) || !isReady(subject, later)) continue;
          const cause = `${named(running)} comes before it in ${named(selector)}, and has no condition`;
          subject.raise("masked", later, `${named(later)} is ready, but does not run: ${cause}.`);
        }
      }
    },
  };
}

function neverSucceeds(node: Node): boolean {
  const { spec, children, written } = node;
  if (spec.type === "hover") return written.params?.seconds === undefined;
  if (spec.type === "repeat") return written.params?.times === undefined;
  if (spec.type === "head-towards") return node.params.until === "for ever";
  if (spec.type === "parallel")
    return node.params.policy === "any"
      ? children.every(neverSucceeds)
      : children.slice(0, node.params.policy === "first" ? 1 : undefined).some(neverSucceeds);
  return (
    !!spec.neverSucceeds || ((spec.lookAhead === "sequence" || spec.type === "retry") && children.some(neverSucceeds))
  );
}

/** Something waits for the success of a node that only ever runs or fails. */
export function endlessSteps(subject: AgentSubject): void {
  for (const node of subject.compilation.elements) {
    if (node.kind !== "node" || !neverSucceeds(node)) continue;
    const { holder, position, role } = node;
    const next = holder?.kind === "node" && holder.spec.lookAhead === "sequence" && holder.children[position + 1];
    const onDone =
      role === "do" &&
      holder?.kind === "state" &&
      holder.children.length === 0 &&
      holder.transitions.find(({ done }) => done === "success");
    if (next)
      subject.raise(
        "endless",
        holder,
        `${named(node)} never succeeds, so ${named(holder)} never gets on to ${named(next)}. A Parallel would run both.`,
      );
    if (onDone)
      subject.raise("endless", onDone, `${named(onDone)} waits for ${named(node)} to succeed, which it never does.`);
  }
}
