import type { BehaviourNode } from "../../../../schemas/formats/behaviour-types.ts";
import type { Size, Spot } from "./geometry.ts";
import { faceOf, type NodeFace, wrappedBy } from "./node-faces.ts";
import type { Wording } from "./wording.ts";
import { countNodes } from "./words.ts";

// A branch is laid out as a block that knows nothing of what is round it. An edit replaces only the nodes on the way down to
// it, so only their blocks are measured again.

/** The way from a parent to its children. */
export type Direction = "right" | "down";

export const GAP = { right: { sibling: 12, level: 40 }, down: { sibling: 20, level: 48 } };

export interface Block extends Size {
  /** Outermost first. */
  badges: NodeFace[];
  face: NodeFace;
  badgesHeight: number;
  /** What its card would need, were it not matched to its siblings. */
  leastWidth: number;
  /** The card with its badges, from the block's corner. */
  frame: Spot & Size;
  /** Each with its corner, from this block's. */
  children: { block: Block; at: Spot }[];
  /** How many nodes it hides. */
  hides: number;
  /** Of its cards and badges. */
  count: number;
}

export interface TreeStyle {
  direction: Direction;
  wording: Wording;
  /** Whether a card's children are hidden. It is asked about the card's node and its badges. */
  isShut(ids: readonly string[]): boolean;
  /** The blocks that have been measured in this style. */
  blocks: WeakMap<BehaviourNode, Block>;
}

type Placing = Pick<Block, "width" | "height" | "frame" | "children">;

/** The first child's title is level with its parent's, so that the line between them is straight. */
function placeRight(size: Size, badgesHeight: number, blocks: readonly Block[]): Placing {
  const [first] = blocks;
  const drop = first ? first.frame.y + first.badgesHeight - badgesHeight : 0;
  const frame = { x: 0, y: Math.max(0, drop), width: size.width, height: size.height };
  const x = size.width + GAP.right.level;
  let [y, width] = [Math.max(0, -drop), size.width];
  const children = blocks.map((block) => {
    const at = { x, y };
    y += block.height + GAP.right.sibling;
    width = Math.max(width, x + block.width);
    return { block, at };
  });
  const height = Math.max(frame.y + size.height, y - GAP.right.sibling);
  return { width, height, frame, children };
}

/** A parent stands midway between its first and last children. */
function placeDown(size: Size, blocks: readonly Block[]): Placing {
  const y = size.height + GAP.down.level;
  let [x, height] = [0, size.height];
  const children = blocks.map((block) => {
    const at = { x, y };
    x += block.width + GAP.down.sibling;
    height = Math.max(height, y + block.height);
    return { block, at };
  });
  const middleOf = (child: Block["children"][number] | undefined) =>
    child ? child.at.x + child.block.frame.x + child.block.frame.width / 2 : 0;
  const left = Math.round((middleOf(children[0]) + middleOf(children.at(-1)) - size.width) / 2);
  const overhang = Math.max(0, -left);
  for (const { at } of children) at.x += overhang;
  const frame = { x: left + overhang, y: 0, width: size.width, height: size.height };
  const width = Math.max(frame.x + size.width, x + overhang - GAP.down.sibling);
  return { width, height, frame, children };
}

/** Room for the button that says how many nodes a card hides. */
const EXPANDER = { right: { width: 48, height: 0 }, down: { width: 0, height: 30 } };

/** A card's badges and its own face, the node that they wrap, and the width that the widest of them needs. */
function stackFrom(top: BehaviourNode, wording: Wording) {
  const badges: NodeFace[] = [];
  let node = top;
  for (let inner = wrappedBy(node); inner; inner = wrappedBy(node)) {
    badges.push(faceOf(node, wording));
    node = inner;
  }
  const face = faceOf(node, wording);
  return { badges, face, node, width: badges.reduce((widest, { width }) => Math.max(widest, width), face.width) };
}

/** With no `cardWidth`, its card is as wide as it needs to be. */
export function blockOf(top: BehaviourNode, style: TreeStyle, cardWidth?: number): Block {
  const known = style.blocks.get(top);
  if (known && known.frame.width === (cardWidth ?? known.leastWidth)) return known;
  const { badges, face, node, width: leastWidth } = stackFrom(top, style.wording);
  const isShut = !!node.children?.length && style.isShut([node.id, ...badges.map(({ id }) => id)]);
  const shown = isShut ? [] : (node.children ?? []);
  // In a column, siblings are all as wide as the widest.
  const widthOf = (child: BehaviourNode) =>
    style.blocks.get(child)?.leastWidth ?? stackFrom(child, style.wording).width;
  const column =
    style.direction === "right" ? shown.reduce((widest, child) => Math.max(widest, widthOf(child)), 0) : undefined;
  const blocks = shown.map((child) => blockOf(child, style, column));
  const size = { width: cardWidth ?? leastWidth, height: 0 };
  const badgesHeight = badges.reduce((sum, badge) => sum + badge.heightAt(size.width), 0);
  size.height = badgesHeight + face.heightAt(size.width);
  const { width, height, frame, children } =
    style.direction === "right" ? placeRight(size, badgesHeight, blocks) : placeDown(size, blocks);
  const block = {
    width: width + (isShut ? EXPANDER[style.direction].width : 0),
    height: height + (isShut ? EXPANDER[style.direction].height : 0),
    frame,
    children,
    badges,
    face,
    badgesHeight,
    leastWidth,
    hides: isShut ? countNodes(node) - 1 : 0,
    count: blocks.reduce((sum, { count }) => sum + count, badges.length + 1),
  };
  style.blocks.set(top, block);
  return block;
}

/** No screen has room for more. */
const MOST_CARDS_IN_VIEW = 300;

/** The cards to fold so that a tree fits the room: level by level, each stays open if there is room for its children. */
export function foldsToFit(root: BehaviourNode, style: TreeStyle, room: Size): Set<string> {
  const fits = ({ width, height }: Size) => width <= room.width && height <= room.height;
  const whole = blockOf(root, style);
  const folded = new Set<string>();
  if (fits(whole)) return folded;
  const open = new Set([whole.face.id]);
  const measure = () =>
    blockOf(root, { ...style, blocks: new WeakMap(), isShut: (ids) => style.isShut(ids) || !open.has(ids[0] ?? "") });
  // The root's children always show. Where they alone are too much, the view pans, and a fold that saves nothing is not made.
  const least = measure();
  const limit = { width: Math.max(room.width, least.width), height: Math.max(room.height, least.height) };
  const waiting = whole.children.map(({ block }) => block);
  for (const block of waiting) {
    if (block.children.length === 0) continue;
    open.add(block.face.id);
    const size = waiting.length + block.children.length <= MOST_CARDS_IN_VIEW ? measure() : undefined;
    if (size && size.width <= limit.width && size.height <= limit.height)
      waiting.push(...block.children.map((child) => child.block));
    else {
      open.delete(block.face.id);
      folded.add(block.face.id);
    }
  }
  return folded;
}
