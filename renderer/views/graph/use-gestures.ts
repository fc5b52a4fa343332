import { type NodeMouseHandler, type ReactFlowProps, useReactFlow } from "@xyflow/react";
import { type DragEvent, useCallback, useRef, useState } from "react";
import { select, useDocuments } from "../../model/document/index.ts";
import { snap } from "../../model/graph/scene/align.ts";
import { type Box, contains, inflate, type Spot, segmentsOf } from "../../model/graph/scene/geometry.ts";
import { type Card, cardAt, type Route, withDescendants } from "../../model/graph/scene/scene.ts";
import { carriedBy } from "../../model/graph/scene/stacks.ts";
import { aimAt, PALETTE_MIME, useGraphSession } from "../../model/graph/session.ts";
import type { CardNode } from "./cards/card-node.tsx";
import type { LineEdge } from "./cards/line-edge.tsx";
import { offerToAdd } from "./commands/building.ts";
import { type CanvasView, contextOf } from "./commands/context.ts";
import { wayInto } from "./commands/moving-about.ts";
import type { CanvasRules, Drag, Link } from "./rules/rules.ts";

/** How near to a line counts as on it. */
const LINE_REACH = 12;

/** The line under a spot, unless a card is. */
export function linkAt(cards: readonly Card[], edges: readonly LineEdge[], spot: Spot): Link | undefined {
  if (cardAt(cards, spot, (card) => card.role !== "group")) return undefined;
  // Branches share their first pieces, so the last piece, which is one's own, comes first.
  const find = (partsOf: (route: Route) => Box[]) =>
    edges.find(({ data }) => data && partsOf(data.route).some((part) => contains(inflate(part, LINE_REACH), spot)));
  const edge =
    find(({ points, label }) => (label ? [label] : segmentsOf(points.slice(-2)))) ??
    find(({ points, label }) => (label ? segmentsOf(points) : []));
  return edge && linkOf(edge);
}

export function linkOf({ id, data, source, target }: LineEdge): Link {
  return { id: data?.label?.id ?? id, from: source, to: target };
}

export type ShownDrag = Drag & { guides?: Box[] };

interface Gestures {
  drag: ShownDrag | undefined;
  setDrag(drag: Drag | undefined): void;
  handlers: ReactFlowProps<CardNode, LineEdge>;
}

/** Turns React Flow's events into the canvas's rules. A drag reaches the document once, when it ends. */
export function useGestures(path: string, rules: CanvasRules, view: () => CanvasView): Gestures {
  const flow = useReactFlow<CardNode, LineEdge>();
  const [drag, setDrag] = useState<ShownDrag>();
  const connectingFrom = useRef<string>(undefined);
  const { scene } = rules;

  function linkFor(drag: Drag): Link | undefined {
    const cards = view().cardsInView;
    const moving = carriedBy(scene, cards, drag.ids);
    const others = cards.filter(({ id }) => !moving.has(id));
    const edges = flow.getEdges().filter(({ target }) => !moving.has(target));
    const link = linkAt(others, edges, drag.pointer);
    return link && rules.fitsInto(drag, link) ? link : undefined;
  }

  function spotOf(event: Pick<MouseEvent, "clientX" | "clientY"> | TouchEvent) {
    const point = "changedTouches" in event ? event.changedTouches[0] : event;
    return flow.screenToFlowPosition({ x: point?.clientX ?? 0, y: point?.clientY ?? 0 });
  }

  function dragOf(event: MouseEvent | TouchEvent, held: CardNode, all: CardNode[]): ShownDrag {
    const cards = view().cardsInView;
    const start = scene.cardOf(held.id)?.box ?? { ...held.position, width: 0, height: 0 };
    const moving = withDescendants(
      cards,
      all.map((node) => node.id),
    );
    const ids = [held, ...all]
      .map((node) => node.data.card)
      .filter(({ parent }) => parent === undefined || !moving.has(parent))
      .map((card) => card.id);
    const pulling = rules.kind === "tree" ? [] : cards.filter(({ id, role }) => role !== "group" && !moving.has(id));
    const by = { x: held.position.x - start.x, y: held.position.y - start.y };
    return {
      ...snap(
        start,
        by,
        pulling.map(({ box }) => box),
      ),
      ids: [...new Set(ids)],
      pointer: spotOf(event),
    };
  }

  // Every card is handed this one, and would be drawn again if it changed.
  const onNodeDoubleClick = useCallback<NodeMouseHandler<CardNode>>(
    (event, { data: { card } }) => {
      if (event.target instanceof Element && event.target.closest("button, input")) return;
      const behaviour = contextOf(view())?.behaviour;
      const goIn = behaviour && wayInto(path, behaviour, card);
      if (goIn) goIn();
      else if (card.role !== "any") useGraphSession.setState({ renaming: { id: card.id, isNew: false } });
    },
    [path, view],
  );

  const handlers: ReactFlowProps<CardNode, LineEdge> = {
    onNodesChange(changes) {
      const picks = [...changes].filter((change) => change.type === "select");
      if (picks.length === 0) return;
      const { selection } = useDocuments.getState();
      const ids = new Set(selection.ids.filter((id) => selection.path === path && scene.cardOf(id)));
      for (const { id, selected } of picks) ids[selected ? "add" : "delete"](id);
      select(path, [...ids]);
    },
    onPaneClick: () => select(path, []),
    onNodeDoubleClick,
    onNodeDrag(event, held, all) {
      const next = dragOf(event, held, all);
      const target = rules.targetOf(next)?.id;
      aimAt(
        target === held.data.card.parent && held.data.card.role !== "badge" ? undefined : target,
        linkFor(next)?.id,
      );
      setDrag(next);
    },
    onNodeDragStop(event, held, all) {
      const last = dragOf(event, held, all);
      aimAt(undefined);
      setDrag(undefined);
      if (last.by.x !== 0 || last.by.y !== 0) rules.drop(last, linkFor(last));
    },
    onConnectStart(_event, { nodeId }) {
      connectingFrom.current = nodeId ?? undefined;
    },
    onPointerMove(event) {
      if (connectingFrom.current !== undefined) aimAt(rules.endAt(connectingFrom.current, spotOf(event))?.id);
    },
    onConnectEnd(event, { fromNode }) {
      connectingFrom.current = undefined;
      aimAt(undefined);
      const isOnCanvas = event.target instanceof Element && event.target.closest(".react-flow");
      const context = contextOf(view());
      if (!fromNode || !isOnCanvas || !context) return;
      const to = rules.endAt(fromNode.id, spotOf(event));
      if (to) rules.connect(fromNode.id, to);
      else offerToAdd(context, { from: fromNode.id, at: spotOf(event) });
    },
    onDragOver(event: DragEvent) {
      if (!event.dataTransfer.types.includes(PALETTE_MIME)) return;
      event.preventDefault();
      const cards = view().cardsInView;
      const link = linkAt(cards, flow.getEdges(), spotOf(event));
      aimAt(link ? undefined : cardAt(cards, spotOf(event))?.id, link?.id);
    },
    onDragLeave: () => aimAt(undefined),
    onDrop(event: DragEvent) {
      const item = event.dataTransfer.getData(PALETTE_MIME);
      aimAt(undefined);
      const at = spotOf(event);
      if (item) rules.add(JSON.parse(item), { at, link: linkAt(view().cardsInView, flow.getEdges(), at) });
    },
  };
  return { drag, setDrag, handlers };
}
