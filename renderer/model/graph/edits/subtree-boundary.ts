import { truthOf } from "../../../../schemas/catalogue/readiness.ts";
import { eventsAt } from "../../../../schemas/event-origins.ts";
import { expressionsOf } from "../../../../schemas/expression/sources.ts";
import type { BehaviourNode } from "../../../../schemas/formats/behaviour-types.ts";
import { calleesOf } from "../../../../schemas/subtrees.ts";
import { present, type Visit, walkBehaviour } from "../../../../schemas/walk.ts";
import { catalogue, projectOf, useDocuments } from "../../document/index.ts";
import { lineage, nameOf } from "../scene/behaviour-index.ts";

// Most nodes act the same with a Subtree node between them and their parent. These are the ones that do not.

const specOf = (node: BehaviourNode) => catalogue.nodes.get(node.type);
const nodeOf = (visit: Visit | undefined) => (visit?.kind === "node" ? visit.element : undefined);

/** The decision that `node` would be a branch of in that place, as an Option is of a Utility. */
export function decisionOver(node: BehaviourNode, place: Visit): BehaviourNode | undefined {
  const parent = nodeOf(place.parent);
  return parent && specOf(parent)?.branch === node.type ? parent : undefined;
}

/** Whether something tests a check in that place without running it. Only a Sequence or an Invert tells a check from a Subtree. */
function isLookedAt(place: Visit, behaviour: string): boolean {
  let tellsChecksApart = false;
  for (const step of lineage(place.parent)) {
    const node = nodeOf(step);
    const spec = node && specOf(node);
    if (node?.type === "reactive-sequence") return true;
    if (spec?.preempts && tellsChecksApart) return true;
    if (!spec?.lookAhead) return false;
    if (step === place.parent) tellsChecksApart = spec.lookAhead === "sequence" || spec.lookAhead === "inverted";
    if (!tellsChecksApart) return false;
  }
  // The way is open up to the root, so a caller of this file may be looking.
  const callers = [...projectOf(useDocuments.getState()).behaviour.values()];
  return tellsChecksApart && callers.some((caller) => calleesOf(caller).includes(behaviour));
}

/** Whether something in `node` reads an event that may come from above it. At the top of a subtree there is none. */
function readsOuterEvent(node: BehaviourNode): boolean {
  const bringsEvent = (visit: Visit) =>
    visit.kind === "node"
      ? specOf(visit.element)?.listens
      : visit.kind === "transition" && visit.element.on !== undefined;
  return walkBehaviour(node).some((visit) =>
    expressionsOf(visit, catalogue).some(
      ({ key, parts }) =>
        parts.some(({ kind }) => kind === "event") && !lineage(key === "when" ? visit : visit.parent).some(bringsEvent),
    ),
  );
}

/** Why `node`, in that place of the behaviour of that name, acts otherwise than a Subtree node that runs it. */
export function boundaryFault(node: BehaviourNode, place: Visit, behaviour: string): string | undefined {
  const decision = decisionOver(node, place);
  if (decision)
    return `${nameOf(decision)} takes ${nameOf(node)} for one of its branches only when it is straight under it.`;
  if (node.type === "machine" && place.path.length === 1)
    return "A machine at the root stays in its final state and hears events from its first tick. In a subtree it does neither.";
  const call: Visit = { ...place, kind: "node", element: { id: node.id, type: "subtree" } };
  if (eventsAt(call, "", catalogue).length > 0 && readsOuterEvent(node))
    return `${nameOf(node)} reads the event that holds here, and a subtree is not given that event. Keep what it needs in a variable first.`;
  const isCheck = truthOf(node, { specOf, childrenOf: (each) => present(each.children) }) !== undefined;
  if (isCheck && isLookedAt(place, behaviour))
    return `A reactive parent tests ${nameOf(node)} again on every tick, but does not test a subtree in that way.`;
  return undefined;
}
