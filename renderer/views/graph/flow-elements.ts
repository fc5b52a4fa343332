import { Position } from "@xyflow/react";
import { useMemo, useRef } from "react";
import { FEW_ARROWS, outlineOf, routeArrows } from "../../model/graph/routing/route-arrows.ts";
import { type Box, overlaps, shift } from "../../model/graph/scene/geometry.ts";
import { type Card, type Route, type Scene, withDescendants } from "../../model/graph/scene/scene.ts";
import { branchBetween } from "../../model/graph/scene/tree-scene.ts";
import type { CardNode } from "./cards/card-node.tsx";
import type { LineEdge } from "./cards/line-edge.tsx";
import { useArea } from "./cards/use-area.ts";
import type { CanvasRules, Drag } from "./rules/rules.ts";

const LAYERS = { group: 0, line: 1, card: 3, dragged: 4 };
const ROLE_WORDS = { state: "State ", group: "State ", node: "Node ", any: "" };

const nodes = new WeakMap<Card, CardNode>();
const lines = new WeakMap<Route, LineEdge>();
const branches = new WeakMap<Card, { parent: Card; edge: LineEdge }>();

/** Of plain data whose two sides have the same fields. */
function isAlike(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return false;
  const [left, right] = [a, b] as [Record<string, unknown>, Record<string, unknown>];
  for (const key in left) if (!isAlike(left[key], right[key])) return false;
  return left.length === right.length;
}

/** Sizes and handles are given, so React Flow need not render a card to know them. */
function nodeOf(card: Card, selected: boolean, dragging: boolean, draggable: boolean): CardNode {
  const known = nodes.get(card);
  if (known?.selected === selected) return known;
  const { x, y, width, height } = card.box;
  const node: CardNode = {
    id: card.id,
    type: "card",
    data: { card },
    position: { x, y },
    width,
    height,
    measured: { width, height },
    selected,
    dragging,
    draggable,
    handles: [
      { type: "target", position: Position.Top, x: width / 2, y: 0 },
      { type: "source", position: Position.Bottom, x: width / 2, y: height },
    ],
    zIndex: card.role === "group" ? LAYERS.group : dragging ? LAYERS.dragged : LAYERS.card,
    // A group is held by its title, which leaves its floor free for panning and box-selecting.
    style: card.role === "group" ? { pointerEvents: "none" } : undefined,
    ariaLabel: ROLE_WORDS[card.role] + card.title,
  };
  nodes.set(card, node);
  return node;
}

function lineOf(id: string, source: string, target: string, data: LineEdge["data"]): LineEdge {
  return {
    id,
    type: "line",
    source,
    target,
    data,
    zIndex: LAYERS.line,
    selectable: false,
    focusable: false,
    domAttributes: { "aria-hidden": true },
  };
}

/** Whether a line between two boxes may pass through the area. */
function spans(a: Box, b: Box, area: Box | undefined): boolean {
  if (!area) return true;
  const isAcross = Math.min(a.x, b.x) < area.x + area.width && Math.max(a.x + a.width, b.x + b.width) > area.x;
  return isAcross && Math.min(a.y, b.y) < area.y + area.height && Math.max(a.y + a.height, b.y + b.height) > area.y;
}

function branchesOf(cards: readonly Card[], area: Box | undefined): LineEdge[] {
  const parents = new Map<string | undefined, Card>();
  const edges: LineEdge[] = [];
  for (const card of cards) {
    if (card.isOpen) parents.set(card.id, card);
    const parent = parents.get(card.parent);
    if (!parent || !spans(parent.box, card.box, area)) continue;
    const known = branches.get(card);
    const edge =
      known?.parent === parent
        ? known.edge
        : lineOf(card.id, parent.id, card.id, { route: { points: branchBetween(parent, card) } });
    branches.set(card, { parent, edge });
    edges.push(edge);
  }
  return edges;
}

interface Routed extends Scene {
  routes: ReadonlyMap<string, Route>;
  isMidDrag: boolean;
}

/** The routes whose ends have not moved, and which nothing has moved into. */
function stillGood(before: Routed, { cards, arrows }: Scene): Map<string, Route> {
  const boxes = new Map(before.cards.map(({ id, box }) => [id, box]));
  const moved = cards.filter(({ id, box }) => !isAlike(boxes.get(id), box));
  const movedIds = new Set(moved.map(({ id }) => id));
  const good = new Map<string, Route>();
  for (const { key, from, to, label } of arrows) {
    const route = before.routes.get(key);
    if (route?.label?.width !== label.size.width || route.label.height !== label.size.height) continue;
    const { bounds, segments } = outlineOf(route);
    const place = route.label;
    const isInTheWay = ({ box }: Card) =>
      overlaps(bounds, box) && (overlaps(place, box) || segments.some((part) => overlaps(part, box)));
    if (!movedIds.has(from) && !movedIds.has(to) && !moved.some(isInTheWay)) good.set(key, route);
  }
  return good;
}

/** Where there is time, a change routes every arrow afresh, so that the picture depends on the file alone. */
function reroute(before: Routed | undefined, scene: Scene, isMidDrag: boolean, isLarge: boolean): Map<string, Route> {
  const { cards, arrows } = scene;
  const good = before && stillGood(before, scene);
  const isUnchanged = !before?.isMidDrag && good?.size === arrows.length && before?.arrows.length === arrows.length;
  return routeArrows(cards, arrows, isMidDrag || isUnchanged || isLarge ? good : undefined, isLarge);
}

/** Of a large graph, React Flow is given only what is near the view, and only those arrows are routed. */
export function useFlowElements(rules: CanvasRules, drag: Drag | undefined, selectedIds: readonly string[]) {
  const { kind } = rules;
  const previous = useRef<readonly Card[]>([]);
  // A card that has not changed stays the same object, so that nothing draws it again.
  const scene = useMemo(() => {
    const known = new Map(previous.current.map((card) => [card.id, card]));
    const cards = rules.scene.cards.map((card) => {
      const old = known.get(card.id);
      return old && isAlike(old, card) ? old : card;
    });
    previous.current = cards;
    return { cards, arrows: rules.scene.arrows };
  }, [rules.scene]);
  const area = useArea(scene.cards.length);
  const latest = useRef<Routed>(undefined);

  const { cards, moving, edges } = useMemo(() => {
    const moving = withDescendants(scene.cards, drag?.ids ?? []);
    const cards = drag
      ? scene.cards.map((card) => (moving.has(card.id) ? { ...card, box: shift(card.box, drag.by) } : card))
      : scene.cards;
    if (kind === "tree") return { cards, moving, edges: branchesOf(cards, area) };
    const boxes = new Map(cards.map(({ id, box }) => [id, box]));
    const arrows = scene.arrows.filter(({ from, to }) => spans(boxes.get(from) as Box, boxes.get(to) as Box, area));
    // Arrows do not dodge a state that has none, so that it can be dropped on one.
    const staysPut = drag && latest.current && !arrows.some(({ from, to }) => moving.has(from) || moving.has(to));
    const routes =
      (staysPut && latest.current?.routes) ||
      reroute(latest.current, { cards, arrows }, !!drag, !!area || arrows.length > FEW_ARROWS);
    if (!staysPut) latest.current = { cards, arrows, routes, isMidDrag: !!drag };
    const edges = arrows.flatMap(({ key, from, to, label }) => {
      const route = routes.get(key);
      if (!route) return [];
      const known = lines.get(route);
      const edge = known && isAlike(known.data?.label, label) ? known : lineOf(key, from, to, { route, label });
      lines.set(route, edge);
      return edge;
    });
    return { cards, moving, edges };
  }, [scene, kind, drag, area]);

  const flowNodes = useMemo(() => {
    const selected = new Set(selectedIds);
    const ends = new Set(edges.flatMap(({ source, target }) => [source, target]));
    return cards
      .filter(({ id, box }) => !area || overlaps(box, area) || ends.has(id) || selected.has(id))
      .map((card) => nodeOf(card, selected.has(card.id), moving.has(card.id), rules.canDrag(card)));
  }, [cards, edges, area, moving, selectedIds, rules]);

  return { cards, nodes: flowNodes, edges };
}
