import { getOwn } from "../../../../common/records.ts";
import type { Behaviour } from "../../../../schemas/formats/behaviour-types.ts";
import { catalogue } from "../../document/index.ts";
import { indexOf, lineage } from "./behaviour-index.ts";
import { BACKGROUND, type Canvas } from "./canvas.ts";
import { type Box, boundsOf, overlaps, type Size, type Spot } from "./geometry.ts";
import { type Card, frameOf, NO_FOLDS, type Scene, TITLE_MIDDLE } from "./scene.ts";
import { type Block, blockOf, type Direction, foldsToFit, GAP, type TreeStyle } from "./tree-layout.ts";
import { wordingOf } from "./wording.ts";

/** How a tree is being looked at. */
export interface TreeView {
  direction: Direction;
  /** The cards that are collapsed only to fit the view. */
  folded: ReadonlySet<string>;
}

export interface TreeScene extends Scene {
  direction: Direction;
  foldsToFit(room: Size): Set<string>;
}

/** A block, with its corner on the canvas. */
interface Placed {
  block: Block;
  x: number;
  y: number;
  isLoose: boolean;
  parent?: Block;
  order?: number;
}

const LOOSE_GAP = 64;
const BACKGROUND_GAP = 32;
/** A child this near to being in line with its parent gets a straight line. */
const LEAST_JOG = 12;

/** By the folds, then by what else the layout depends on. */
const styles = new WeakMap<ReadonlySet<string>, TreeStyle & { collapsed: unknown }>();

function styleOf(behaviour: Behaviour, { direction, folded }: TreeView): TreeStyle {
  const [wording, collapsed, known] = [wordingOf(behaviour), behaviour.editor?.collapsed, styles.get(folded)];
  if (known?.wording === wording && known.direction === direction && known.collapsed === collapsed) return known;
  const shut = new Set([...(collapsed ?? []), ...folded]);
  const isShut = (ids: readonly string[]) => ids.some((id) => shut.has(id));
  const style = { direction, wording, collapsed, isShut, blocks: new WeakMap() };
  styles.set(folded, style);
  return style;
}

const topId = ({ badges, face }: Block) => (badges[0] ?? face).id;

const extentOf = ({ block, x, y }: Placed): Box => ({
  x,
  y,
  width: block.width,
  height: block.height,
});

const frameAt = ({ block: { frame }, x, y }: Placed): Box => ({
  x: x + frame.x,
  y: y + frame.y,
  width: frame.width,
  height: frame.height,
});

function childrenOf({ block: parent, x, y, isLoose }: Placed): Placed[] {
  return parent.children.map(({ block, at }, place) => ({
    block,
    x: x + at.x,
    y: y + at.y,
    isLoose,
    parent,
    order: parent.children.length > 1 ? place + 1 : undefined,
  }));
}

/** Its badges from the top down, then its own card. */
function cardsOf(placed: Placed, folded: ReadonlySet<string>): Card[] {
  const { block, parent, order, isLoose } = placed;
  const { badges, face: base, badgesHeight, hides } = block;
  const stack = { top: topId(block), base: base.id, under: parent?.face.id, height: badgesHeight };
  const branchType = parent && catalogue.nodes.get(parent.face.type)?.branch;
  const frame = frameAt(placed);
  let y = frame.y;
  return [...badges, base].map((face, at): Card => {
    const isBase = face === base;
    const box = { x: frame.x, y, width: frame.width, height: face.heightAt(frame.width) };
    y += box.height;
    return {
      id: face.id,
      role: isBase ? "node" : "badge",
      parent: badges[at - 1]?.id ?? stack.under,
      box,
      stack,
      title: face.title,
      caption: face.caption,
      look: face.look,
      captionTone: "text-muted",
      holds: face.holds,
      connects: face.holds,
      disabled: face.disabled,
      isUnknown: face.isUnknown,
      isCommitted: face.isCommitted,
      isForced: face.isForced,
      isLoose,
      isPinned: !isBase && at === 0 && face.type === branchType,
      order: isBase ? order : undefined,
      isOpen: isBase && block.children.length > 0,
      isCollapsed: isBase && hides > 0,
      isFolded: isBase && hides > 0 && folded.has(face.id),
      hides: (isBase && hides) || undefined,
    };
  });
}

/** A tree is always drawn tidy, in the order of the file. Only loose nodes have positions. */
export function treeScene(
  behaviour: Behaviour,
  { root, state }: Canvas & { kind: "tree" },
  view: TreeView = { direction: "right", folded: NO_FOLDS },
): TreeScene {
  const { editor } = behaviour;
  const { direction, folded } = view;
  const style = styleOf(behaviour, view);
  const tops: Placed[] = [];
  const boundsSoFar = () => boundsOf(tops.map(extentOf));

  const holdersOf = (ids: readonly string[]) =>
    new Set(ids.flatMap((id) => lineage(indexOf(behaviour).get(id)).map(({ element }) => element.id)));

  /** The blocks that `choose` picks among each set of siblings, parents first. */
  function descend(choose: (siblings: Placed[]) => Placed[]): Placed[] {
    const chosen = [...tops];
    for (const placed of chosen) for (const child of choose(childrenOf(placed))) chosen.push(child);
    return chosen;
  }

  function collect(choose: (siblings: Placed[]) => Placed[]): Card[] {
    const seen = new Set<string>();
    return descend(choose)
      .flatMap((placed) => cardsOf(placed, folded))
      .filter(({ id }) => !seen.has(id) && seen.add(id));
  }

  function cardsIn(area: Box | undefined, ids: readonly string[] = []): Card[] {
    const wanted = holdersOf(ids);
    const isPast = ({ x, y }: Placed) =>
      !!area && (direction === "right" ? y >= area.y + area.height : x >= area.x + area.width);
    const isBefore = ({ x, block }: Placed) => !!area && direction === "down" && x + block.width <= area.x;
    return collect((siblings) => {
      // The lines to the nearest children on either side may cross the area.
      const neighbours = [siblings.findLast(isBefore), siblings.find(isPast)];
      return siblings.filter(
        (each) =>
          (area && overlaps(extentOf(each), area)) || wanted.has(topId(each.block)) || neighbours.includes(each),
      );
    });
  }

  /** `corner` is the top left of the card itself, under its badges. */
  const placeAt = (block: Block, corner: Spot, isLoose: boolean): Placed => ({
    block,
    x: corner.x - block.frame.x,
    y: corner.y - block.frame.y - block.badgesHeight,
    isLoose,
  });

  if (root) {
    const block = blockOf(root, style);
    tops.push(placeAt(block, { x: direction === "right" ? 0 : -block.frame.width / 2, y: 0 }, false));
  }
  const background = state === BACKGROUND ? (behaviour.background ?? []) : [];
  for (const [place, node] of background.entries()) {
    const taken = place > 0 ? boundsSoFar() : { x: 0, y: 0, width: 0, height: 0 };
    const corner =
      direction === "right" ? { x: 0, y: taken.height + BACKGROUND_GAP } : { x: taken.width + BACKGROUND_GAP, y: 0 };
    const order = background.length > 1 ? place + 1 : undefined;
    tops.push({ block: blockOf(node, style), ...(place > 0 ? corner : taken), isLoose: false, order });
  }
  for (const { node, canvas } of editor?.loose ?? []) {
    if (canvas !== state) continue;
    const block = blockOf(node, style);
    const [x, y] = getOwn(editor?.positions, node.id) ?? [];
    const wished = x === undefined || y === undefined ? undefined : placeAt(block, { x, y }, true);
    // The tree may have grown over its place, or have been turned.
    const isFree = wished && !cardsIn(extentOf(wished)).some(({ box }) => overlaps(box, extentOf(wished)));
    const taken = boundsSoFar();
    const below = { block, x: wished?.x ?? taken.x, y: taken.y + taken.height + LOOSE_GAP, isLoose: true };
    tops.push(isFree ? wished : below);
  }

  let all: Card[] | undefined;
  const found = new Map<string, Card | undefined>();
  return {
    get cards() {
      all ??= collect((siblings) => siblings);
      return all;
    },
    arrows: [],
    direction,
    bounds: boundsSoFar(),
    count: tops.reduce((sum, { block }) => sum + block.count, 0),
    start: tops[0]?.block.face.id,
    cardsIn,
    cardOf(id) {
      if (!found.has(id))
        found.set(
          id,
          cardsIn(undefined, [id]).find((card) => card.id === id),
        );
      return found.get(id);
    },
    extentOf(card) {
      const holders = holdersOf([card.id]);
      const line = descend((siblings) => siblings.filter(({ block }) => holders.has(topId(block))));
      const placed = line.find(({ block }) => block.face.id === card.stack?.base);
      return placed ? extentOf(placed) : card.box;
    },
    silhouette(least) {
      const isSmall = ({ block }: Placed) =>
        direction === "right" ? block.height < least.height : block.width < least.width;
      const shown = [...tops];
      for (const placed of shown) if (!isSmall(placed)) for (const child of childrenOf(placed)) shown.push(child);
      return shown.map((placed) => ({ role: "node", box: isSmall(placed) ? extentOf(placed) : frameAt(placed) }));
    },
    foldsToFit: (room) =>
      root ? foldsToFit(root, styleOf(behaviour, { direction, folded: NO_FOLDS }), room) : new Set(),
  };
}

/** The line from a parent's card to its child's. */
export function branchBetween({ box: parent }: Card, child: Card, direction: Direction): Spot[] {
  const half = GAP[direction].level / 2;
  if (direction === "right") {
    const start = { x: parent.x + parent.width, y: parent.y + TITLE_MIDDLE };
    const end = { x: child.box.x, y: child.box.y + TITLE_MIDDLE };
    // Nearer the parent, which leaves room for the child's number.
    const x = start.x + half - 6;
    return start.y === end.y ? [start, end] : [start, { x, y: start.y }, { x, y: end.y }, end];
  }
  const frame = frameOf(child);
  const start = { x: parent.x + parent.width / 2, y: parent.y + parent.height };
  const end = { x: frame.x + frame.width / 2, y: frame.y };
  return Math.abs(start.x - end.x) <= LEAST_JOG
    ? [start, { ...end, x: start.x }]
    : [start, { x: start.x, y: end.y - half }, { x: end.x, y: end.y - half }, end];
}
