import { Position } from "@xyflow/react";
import { useMemo, useRef } from "react";
import type { CardNode } from "./cards/card-node.tsx";
import type { LineEdge } from "./cards/line-edge.tsx";
import { type Card, type Route, type Scene, withDescendants } from "./model/scene.ts";
import { branchBetween } from "./model/tree-scene.ts";
import { overlaps, segmentsOf, shift } from "./routing/geometry.ts";
import { FEW_ARROWS, routeArrows } from "./routing/route-arrows.ts";
import type { CanvasRules, Drag } from "./rules.ts";

const LAYERS = { group: 0, line: 1, card: 3, dragged: 4 };
const ROLE_WORDS = { state: "State ", group: "State ", node: "Node ", any: "" };

const nodes = new WeakMap<Card, CardNode>();
const branches = new WeakMap<Card, { parent: Card; edge: LineEdge }>();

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

function branchesOf(cards: readonly Card[]): LineEdge[] {
  const byId = new Map(cards.map((card) => [card.id, card]));
  return cards.flatMap((card) => {
    const parent = byId.get(card.parent ?? "");
    if (!parent) return [];
    const known = branches.get(card);
    const edge =
      known?.parent === parent
        ? known.edge
        : lineOf(card.id, parent.id, card.id, { route: { points: branchBetween(parent, card) } });
    branches.set(card, { parent, edge });
    return edge;
  });
}

interface Routed extends Scene {
  routes: ReadonlyMap<string, Route>;
  isMidDrag: boolean;
}

/** The routes whose ends have not moved, and which nothing has moved into. */
function stillGood(before: Routed, { cards, arrows }: Scene): Map<string, Route> {
  const boxes = new Map(before.cards.map(({ id, box }) => [id, box]));
  const moved = cards.filter(
    ({ id, box }) => boxes.get(id) !== box && JSON.stringify(boxes.get(id)) !== JSON.stringify(box),
  );
  const good = new Map<string, Route>();
  for (const { key, from, to, label } of arrows) {
    const route = before.routes.get(key);
    if (route?.label?.width !== label.size.width || route.label.height !== label.size.height) continue;
    const parts = [route.label, ...segmentsOf(route.points)];
    if (!moved.some(({ id, box }) => id === from || id === to || parts.some((part) => overlaps(part, box))))
      good.set(key, route);
  }
  return good;
}

/** Where there is time, a change routes every arrow afresh, so that the picture depends on the file alone. */
function reroute(before: Routed | undefined, scene: Scene, isMidDrag: boolean): Map<string, Route> {
  const { cards, arrows } = scene;
  const good = before && stillGood(before, scene);
  const isUnchanged = !before?.isMidDrag && good?.size === arrows.length && before?.arrows.length === arrows.length;
  return routeArrows(cards, arrows, isMidDrag || isUnchanged || arrows.length > FEW_ARROWS ? good : undefined);
}

export function useFlowElements(rules: CanvasRules, drag: Drag | undefined, selectedIds: readonly string[]) {
  const { scene, kind } = rules;
  const latest = useRef<Routed>(undefined);

  const { cards, moving, edges } = useMemo(() => {
    const moving = withDescendants(scene.cards, drag?.ids ?? []);
    const cards = drag
      ? scene.cards.map((card) => (moving.has(card.id) ? { ...card, box: shift(card.box, drag.by) } : card))
      : scene.cards;
    if (kind === "tree") return { cards, moving, edges: branchesOf(cards) };
    const { arrows } = scene;
    // Arrows do not dodge a state that has none, so that it can be dropped on one.
    const staysPut = drag && latest.current && !arrows.some(({ from, to }) => moving.has(from) || moving.has(to));
    const routes = (staysPut && latest.current?.routes) || reroute(latest.current, { cards, arrows }, !!drag);
    if (!staysPut) latest.current = { cards, arrows, routes, isMidDrag: !!drag };
    const edges = arrows.flatMap(({ key, from, to, label }) => {
      const route = routes.get(key);
      return route ? lineOf(key, from, to, { route, label }) : [];
    });
    return { cards, moving, edges };
  }, [scene, kind, drag]);

  const flowNodes = useMemo(() => {
    const selected = new Set(selectedIds);
    return cards.map((card) => nodeOf(card, selected.has(card.id), moving.has(card.id), rules.canDrag(card)));
  }, [cards, moving, selectedIds, rules]);

  return { cards, nodes: flowNodes, edges };
}
