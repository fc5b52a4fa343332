import { type Box, contains, type Size, type Spot } from "./geometry.ts";
import type { Look } from "./looks.ts";
import { textWidth, wrappedSize } from "./text-size.ts";

// A scene is what one canvas shows, as plain data in the canvas's own pixels.

/** A transition in words. */
export interface Label {
  id: string;
  priority: number;
  text: string;
  size: Size;
  disabled: boolean;
  isForced?: boolean;
}

/** A node's card with the badges on it. */
export interface Stack {
  /** The outermost badge or, with none, the node itself. */
  top: string;
  /** The node that the badges wrap. */
  base: string;
  /** The card that it hangs from. */
  under: string | undefined;
  /** Of all the badges. */
  height: number;
}

export interface Card {
  id: string;
  /**
   * `group` is a state drawn round others. `any` stands for a machine, as the source of its own transitions.
   * `badge` is a node with one child, drawn on that child's card.
   */
  role: "state" | "group" | "any" | "node" | "badge";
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
  isCommitted?: boolean;
  isForced?: boolean;
  /** One of the states that run side by side. */
  isRegion?: boolean;
  isCollapsed?: boolean;
  /** It is collapsed only to fit the view, and not in the file. */
  isFolded?: boolean;
  /** Of a node's card and its badges, which move as one. */
  stack?: Stack;
  /** A badge that its parent needs, such as a utility selector's Option. It stays on top. */
  isPinned?: boolean;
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

/** Parents come before what they hold. A tree has no arrows: its lines follow each card's `stack`. */
export interface Scene {
  /** All of them. A tree makes its cards on demand, so what runs at every edit or drag step asks for only some. */
  readonly cards: Card[];
  arrows: Arrow[];
  bounds: Box;
  count: number;
  /** Where the eye starts: the root, or the initial state. */
  start: string | undefined;
  cardOf(id: string): Card | undefined;
  /** Those in the area and those with the ids, each with all that it lies in or under. */
  cardsIn(area: Box, ids?: readonly string[]): Card[];
  /** Round a card and all that lies in or under it. */
  extentOf(card: Card): Box;
  /** For the minimap. What is smaller than `least` may be lumped together. */
  silhouette(least: Size): Pick<Card, "role" | "box">[];
}

/** Folds are the cards that are collapsed only to fit the view. */
export const NO_FOLDS: ReadonlySet<string> = new Set();

/** The room for the sign of what is committed or forced. */
export const MARK_WIDTH = 18;
/** From a card's top to the middle of its title. */
export const TITLE_MIDDLE = 18;
/** Of the dot and arrow to the left of an initial state. */
export const MARKER_WIDTH = 34;
const WIDEST_CAPTION = { state: 200, node: 176 };
const LEAST_WIDTH = { state: 144, node: 120 };
const SEMI_BOLD = 1.04;
const WIDEST_TITLE = 240;
/** A caption starts under the title, past the icon. */
const CAPTION_MARGINS = 40;

/** `chrome` is the width of all that shares the title's line. */
export function cardSize(role: "state" | "node", title: string, caption: string, chrome: number): Size {
  const titled = Math.max(LEAST_WIDTH[role], Math.min(WIDEST_TITLE, textWidth(title, 13) * SEMI_BOLD) + chrome);
  const text = wrappedSize(caption, Math.max(WIDEST_CAPTION[role], titled - CAPTION_MARGINS));
  const width = Math.ceil(Math.max(titled, text.width + CAPTION_MARGINS) / 8) * 8;
  return { width, height: cardHeight(caption, width) };
}

export function cardHeight(caption: string, width: number): number {
  return 2 * TITLE_MIDDLE + (caption ? wrappedSize(caption, width - CAPTION_MARGINS).height : 0);
}

/** A node's card with its badges. */
export function frameOf({ box, role, stack }: Card): Box {
  return role === "node" && stack ? { ...box, y: box.y - stack.height, height: box.height + stack.height } : box;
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
