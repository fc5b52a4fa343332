import { type Box, contains, type Size, type Spot } from "./geometry.ts";
import type { Look } from "./looks.ts";
import { textWidth, wrappedSize } from "./text-size.ts";

// A scene is what one canvas shows, as plain data in the canvas's own pixels.

/** A transition in words. */
export interface Label {
  id: string;
  priority: number;
  text: string;
  /** Its accessible name. */
  name: string;
  size: Size;
  disabled: boolean;
}

export interface Card {
  id: string;
  /** `group` is a state drawn round others. `any` stands for a machine, as the source of its own transitions. */
  role: "state" | "group" | "any" | "node";
  parent: string | undefined;
  box: Box;
  title: string;
  look: Look;
  caption: string;
  captionTone: string;
  disabled: boolean;
  /** The part of a group that holds its title. */
  header?: Size;
  /** Transitions that have no other card to point at. */
  rows?: (Label & { loops: boolean })[];
  isInitial?: boolean;
  /** One of the states that run side by side. */
  isRegion?: boolean;
  isCollapsed?: boolean;
  /** It shows states or nodes that collapsing would hide. */
  isOpen?: boolean;
  /** How many nodes a collapsed node hides. */
  hides?: number;
  /** Its place among its siblings, from 1. */
  order?: number;
  isLoose?: boolean;
  isUnknown?: boolean;
  /** States can be put inside it, or nodes under it. */
  holds: boolean;
  /** Arrows can start from it. */
  connects: boolean;
}

export interface Arrow {
  /** A transition with several targets has an arrow for each. */
  key: string;
  from: string;
  to: string;
  label: Label;
}

export interface Route {
  points: Spot[];
  label?: Box;
}

/** Parents come before what they hold. A tree has no arrows: its lines follow `parent`. */
export interface Scene {
  cards: Card[];
  arrows: Arrow[];
}

const WIDEST_CAPTION = { state: 220, node: 130 };
const LEAST_WIDTH = { state: 176, node: 112 };
const WIDEST_TITLE = 260;
const TITLE_HEIGHT = 40;

/** `chrome` is the width of all that shares the title's line. */
export function cardSize(role: "state" | "node", title: string, caption: string, chrome: number): Size {
  const titled = Math.max(LEAST_WIDTH[role], Math.min(WIDEST_TITLE, textWidth(title, 14)) + chrome);
  const text = caption ? wrappedSize(caption, Math.max(WIDEST_CAPTION[role], titled - 38)) : undefined;
  const width = Math.max(titled, (text?.width ?? 0) + 38);
  return { width: Math.ceil(width / 8) * 8, height: TITLE_HEIGHT + (text ? text.height + 14 : 0) };
}

/** The innermost card under a spot. */
export function cardAt(
  cards: readonly Card[],
  spot: Spot,
  allowed: (card: Card) => boolean = () => true,
): Card | undefined {
  return cards.findLast((card) => contains(card.box, spot) && allowed(card));
}

/** The ids, and those of all the cards inside or under them. */
export function withDescendants(cards: readonly Card[], ids: readonly string[]): Set<string> {
  const found = new Set(ids);
  for (const { id, parent } of cards) if (parent !== undefined && found.has(parent)) found.add(id);
  return found;
}
