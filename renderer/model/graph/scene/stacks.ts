import { catalogue } from "../../document/index.ts";
import { type Card, type Scene, withDescendants } from "./scene.ts";

// In the file a decorator is its child's parent. On the canvas the two are one card, and these say which of them is meant.

/** Whether a node of this type can be put round any card. */
export function isDecorator(type: string): boolean {
  const spec = catalogue.nodes.get(type);
  return spec?.category === "decorators" && spec.children === "one";
}

/** What is moved, copied or deleted for a card: a node goes with its badges. */
export function topOf({ id, stack }: Card): string {
  return stack?.top ?? id;
}

/** A badge that can leave its card. */
export function isFreeBadge(card: Card | undefined): boolean {
  return card?.role === "badge" && !card.isPinned;
}

/** The badges from the top down, then the card that they are on. */
export function stackOf(scene: Scene, { stack }: Card): Card[] {
  const cards: Card[] = [];
  for (
    let card = scene.cardOf(stack?.base ?? "");
    card?.stack && card.stack.base === stack?.base;
    card = scene.cardOf(card.parent ?? "")
  )
    cards.unshift(card);
  return cards;
}

/** The node that a new parent goes round: the whole card, except for a badge that must stay on top. */
export function wrappableOf(scene: Scene, card: Card): string {
  return stackOf(scene, card).find(({ isPinned }) => !isPinned)?.id ?? card.id;
}

/** A badge that is dragged by itself, which leaves its card where it is. */
export function loneBadge(scene: Scene, ids: readonly string[]): Card | undefined {
  const card = ids.length === 1 ? scene.cardOf(ids[0] ?? "") : undefined;
  return isFreeBadge(card) ? card : undefined;
}

/** Those of `cards` that move when the ones with these ids are dragged. */
export function carriedBy(scene: Scene, cards: readonly Card[], ids: readonly string[]): Set<string> {
  if (loneBadge(scene, ids)) return new Set(ids);
  return withDescendants(cards, ids.flatMap((id) => scene.cardOf(id) ?? []).map(topOf));
}
