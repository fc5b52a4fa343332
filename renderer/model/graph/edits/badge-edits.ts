import type { Behaviour, BehaviourNode } from "../../../../schemas/formats/behaviour-types.ts";
import { Refusal } from "../../document/index.ts";
import { indexOf, nameOf } from "../scene/behaviour-index.ts";
import { draftOf, visitOf } from "./basics.ts";
import { replaceNode, wrapNodes } from "./node-edits.ts";
import { forgetRemoved } from "./remove.ts";

/** Its child takes a decorator's place. Returns the decorator, empty. */
function unwrap(draft: Behaviour, id: string): BehaviourNode {
  const { children = [], ...decorator } = visitOf(draft, id).element as BehaviourNode;
  if (!children[0]) throw new Refusal(`${nameOf(decorator)} wraps nothing.`);
  // As a draft, because the same edit may go on to change what lies under it.
  replaceNode(draft, id, draftOf<"node">(draft, children[0].id));
  return decorator;
}

/** Deletes a decorator, and keeps what it wrapped. */
export function removeBadge(draft: Behaviour, id: string): void {
  const before = indexOf(draft);
  unwrap(draft, id);
  forgetRemoved(draft, before);
}

/** Puts a decorator right round another node. */
export function moveBadge(draft: Behaviour, id: string, wrappedId: string): void {
  if (wrappedId !== id && visitOf(draft, wrappedId).parent?.element.id !== id)
    wrapNodes(draft, [wrappedId], unwrap(draft, id));
}
