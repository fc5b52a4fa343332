import type { Element } from "../../compiler/core/elements.ts";

/** Tells an element from all others of its program, even where a subtree is used twice. Unlike its index, it outlasts edits. */
export function elementKey(element: Element): string {
  const uses: string[] = [];
  for (let inner = element; inner.holder; inner = inner.holder)
    if (inner.holder.behaviour !== inner.behaviour) uses.push(inner.holder.id);
  return JSON.stringify([element.behaviour, element.id, ...uses]);
}
