import { Position } from "@xyflow/react";
import { useMemo, useRef } from "react";
import { type Box, shift } from "../../model/graph/scene/geometry.ts";
import type { Arrow, Card, Scene } from "../../model/graph/scene/scene.ts";
import { carriedBy, topOf } from "../../model/graph/scene/stacks.ts";
import type { Direction } from "../../model/graph/scene/tree-layout.ts";
import { branchBetween } from "../../model/graph/scene/tree-scene.ts";
import type { CardNode } from "./cards/card-node.tsx";
import type { LineEdge } from "./cards/line-edge.tsx";
import { useArea } from "./cards/use-area.ts";
import { type Routed, reroute } from "./routes.ts";
import type { CanvasRules, Drag } from "./rules/rules.ts";

// React Flow is given only what is near the view. A node or edge that has not changed stays the same object, so that
// nothing draws it again.

const LAYERS = { group: 0, line: 1, card: 3, badge: 4, dragged: 5 };
const ROLE_WORDS = { state: "State ", group: "State ", node: "Node ", badge: "Node ", any: "" };

/** Of plain data whose two sides have the same fields. */
function isAlike(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return false;
  const [left, right] = [a, b] as [Record<string, unknown>, Record<string, unknown>];
  for (const key in left) if (!isAlike(left[key], right[key])) return false;
  return left.length === right.length;
}

type NodeState = Pick<CardNode, "selected" | "dragging" | "draggable">;

/** Sizes and handles are given, so React Flow need not render a card to know them. */
function nodeOf({ box, ...card }: Card, state: NodeState, known: CardNode | undefined): CardNode {
  const { x, y, width, height } = box;
  // A card that only moves keeps its data, and so its face.
  const data = known && isAlike(card, known.data.card) ? known.data : { card };
  const placing = { ...state, position: { x, y }, width, height };
  if (data === known?.data && isAlike(placing, known)) return known;
  const layer = card.role === "group" || card.role === "badge" ? LAYERS[card.role] : LAYERS.card;
  return {
    ...placing,
    id: card.id,
    type: "card",
    data,
    measured: { width, height },
    handles: [
      { type: "target", position: Position.Top, x: width / 2, y: 0 },
      { type: "source", position: Position.Bottom, x: width / 2, y: height },
    ],
    zIndex: state.dragging && card.role !== "group" ? layer + LAYERS.dragged : layer,
    // A group is held by its title, which leaves its floor free for panning and box-selecting.
    style: card.role === "group" ? { pointerEvents: "none" } : undefined,
    ariaLabel: ROLE_WORDS[card.role] + card.title,
  };
}

type Line = Pick<LineEdge, "id" | "source" | "target" | "data">;

function edgeOf(line: Line, known: LineEdge | undefined): LineEdge {
  if (known && isAlike(line, known)) return known;
  return {
    ...line,
    type: "line",
    zIndex: LAYERS.line,
    selectable: false,
    focusable: false,
    domAttributes: { "aria-hidden": true },
  };
}

function branchesOf(cards: readonly Card[], direction: Direction): Line[] {
  const byId = new Map<string | undefined, Card>(cards.map((card) => [card.id, card]));
  return cards.flatMap((card) => {
    const parent = card.role === "node" && byId.get(card.stack?.under);
    if (!parent) return [];
    const route = { points: branchBetween(parent, card, direction) };
    return { id: topOf(card), source: parent.id, target: card.id, data: { route } };
  });
}

/** Whether a line between two boxes may pass through the area. */
function spans(a: Box, b: Box, area: Box): boolean {
  const isAcross = Math.min(a.x, b.x) < area.x + area.width && Math.max(a.x + a.width, b.x + b.width) > area.x;
  return isAcross && Math.min(a.y, b.y) < area.y + area.height && Math.max(a.y + a.height, b.y + b.height) > area.y;
}

/** The arrows that may cross the area or are selected, and the cards that are in it, are selected or end those arrows. */
function partIn(
  scene: Scene,
  area: Box | undefined,
  selectedIds: readonly string[],
): { cards: Card[]; arrows: Arrow[] } {
  const selected = new Set(selectedIds);
  const boxOf = (id: string) => scene.cardOf(id)?.box as Box;
  const near = scene.arrows.filter(
    ({ from, to, label }) => !area || spans(boxOf(from), boxOf(to), area) || selected.has(label.id),
  );
  // Two transitions with one id are a problem that is reported elsewhere.
  const arrows = [...new Map(near.map((arrow) => [arrow.key, arrow])).values()];
  const ends = arrows.flatMap(({ from, to }) => [from, to]);
  return { arrows, cards: area ? scene.cardsIn(area, [...selectedIds, ...ends]) : scene.cards };
}

/** Makes each item from its source and from what had the same id the last time. */
function useRenewed<Source extends { id: string }, Item extends { id: string }>(
  sources: readonly Source[],
  make: (source: Source, known: Item | undefined) => Item,
): Item[] {
  const latest = useRef<Item[]>([]);
  const known = new Map(latest.current.map((item) => [item.id, item]));
  const items = sources.map((source) => make(source, known.get(source.id)));
  if (items.length !== latest.current.length || items.some((item, at) => item !== latest.current[at]))
    latest.current = items;
  return latest.current;
}

export function useFlowElements(rules: CanvasRules, drag: Drag | undefined, selectedIds: readonly string[]) {
  const { scene, direction } = rules;
  const area = useArea(scene.count);
  const part = useMemo(() => partIn(scene, area, selectedIds), [scene, area, selectedIds]);
  const latest = useRef<Routed>(undefined);

  const { cards, moving, lines } = useMemo(() => {
    const { arrows } = part;
    const moving = carriedBy(scene, part.cards, drag?.ids ?? []);
    const cards = part.cards.map((card) =>
      drag && moving.has(card.id) ? { ...card, box: shift(card.box, drag.by) } : card,
    );
    if (direction) return { cards, moving, lines: branchesOf(cards, direction) };
    // Arrows do not dodge a state that has none, so that it can be dropped on one.
    const staysPut = drag && latest.current && !arrows.some(({ from, to }) => moving.has(from) || moving.has(to));
    const routes = (staysPut && latest.current?.routes) || reroute(latest.current, { cards, arrows }, !!drag, !!area);
    if (!staysPut) latest.current = { cards, arrows, routes, isMidDrag: !!drag };
    const lines = arrows.flatMap(({ key, from, to, label }): Line[] => {
      const route = routes.get(key);
      return route ? [{ id: key, source: from, target: to, data: { route, label } }] : [];
    });
    return { cards, moving, lines };
  }, [scene, part, direction, drag, area]);

  const selected = useMemo(() => new Set(selectedIds), [selectedIds]);
  const nodes = useRenewed<Card, CardNode>(cards, (card, known) =>
    nodeOf(
      card,
      { selected: selected.has(card.id), dragging: moving.has(card.id), draggable: rules.canDrag(card) },
      known,
    ),
  );
  return { cards, restingCards: part.cards, nodes, edges: useRenewed(lines, edgeOf) };
}
