import { type ReactFlowProps, useReactFlow } from "@xyflow/react";
import { type DragEvent, useRef, useState } from "react";
import { select, useDocuments } from "../document/index.ts";
import type { CardNode } from "./cards/card-node.tsx";
import type { LineEdge } from "./cards/line-edge.tsx";
import { canGoInside } from "./graph-commands.ts";
import { cardAt, withDescendants } from "./model/scene.ts";
import type { CanvasRules, Drag } from "./rules.ts";
import { goInside, PALETTE_MIME, useGraphSession } from "./session.ts";

const GRID = 8;

function aimAt(dropTarget: string | undefined): void {
  if (useGraphSession.getState().dropTarget !== dropTarget) useGraphSession.setState({ dropTarget });
}

/** Turns React Flow's events into the canvas's rules. A drag reaches the document once, when it ends. */
export function useGestures(
  path: string,
  rules: CanvasRules,
): { drag: Drag | undefined; handlers: ReactFlowProps<CardNode, LineEdge> } {
  const flow = useReactFlow();
  const [drag, setDrag] = useState<Drag>();
  const isConnecting = useRef(false);
  const { cards } = rules.scene;

  function spotOf(event: Pick<MouseEvent, "clientX" | "clientY"> | TouchEvent) {
    const point = "changedTouches" in event ? event.changedTouches[0] : event;
    return flow.screenToFlowPosition({ x: point?.clientX ?? 0, y: point?.clientY ?? 0 });
  }

  function dragOf(event: MouseEvent | TouchEvent, held: CardNode, all: CardNode[]): Drag {
    const start = cards.find((card) => card.id === held.id)?.box ?? held.position;
    const snap = (distance: number) => Math.round(distance / GRID) * GRID;
    const moving = withDescendants(
      cards,
      all.map((node) => node.id),
    );
    const ids = [held, ...all]
      .map((node) => node.data.card)
      .filter(({ parent }) => parent === undefined || !moving.has(parent))
      .map((card) => card.id);
    return {
      ids: [...new Set(ids)],
      by: { x: snap(held.position.x - start.x), y: snap(held.position.y - start.y) },
      pointer: spotOf(event),
    };
  }

  const handlers: ReactFlowProps<CardNode, LineEdge> = {
    onNodesChange(changes) {
      const picks = [...changes].filter((change) => change.type === "select");
      if (picks.length === 0) return;
      const { selection } = useDocuments.getState();
      const onCanvas = new Set(cards.map((card) => card.id));
      const ids = new Set(selection.ids.filter((id) => selection.path === path && onCanvas.has(id)));
      for (const { id, selected } of picks) ids[selected ? "add" : "delete"](id);
      select(path, [...ids]);
    },
    onPaneClick: () => select(path, []),
    onNodeDoubleClick(event, { data: { card } }) {
      if (event.target instanceof Element && event.target.closest("button, input")) return;
      if (canGoInside(path, card)) goInside(path, card.id);
      else if (card.role !== "any") useGraphSession.setState({ renaming: { id: card.id, isNew: false } });
    },
    onNodeDrag(event, held, all) {
      const next = dragOf(event, held, all);
      const target = rules.targetOf(next)?.id;
      aimAt(target === held.data.card.parent ? undefined : target);
      setDrag(next);
    },
    onNodeDragStop(event, held, all) {
      const last = dragOf(event, held, all);
      aimAt(undefined);
      setDrag(undefined);
      if (last.by.x !== 0 || last.by.y !== 0) rules.drop(last);
    },
    onConnectStart() {
      isConnecting.current = true;
    },
    onPointerMove(event) {
      if (isConnecting.current) aimAt(cardAt(cards, spotOf(event))?.id);
    },
    onConnectEnd(event, { fromNode }) {
      isConnecting.current = false;
      aimAt(undefined);
      const isOnCanvas = event.target instanceof Element && event.target.closest(".react-flow");
      if (fromNode && isOnCanvas) rules.connect(fromNode.id, cardAt(cards, spotOf(event)), spotOf(event));
    },
    onDragOver(event: DragEvent) {
      if (!event.dataTransfer.types.includes(PALETTE_MIME)) return;
      event.preventDefault();
      aimAt(cardAt(cards, spotOf(event))?.id);
    },
    onDragLeave: () => aimAt(undefined),
    onDrop(event: DragEvent) {
      const item = event.dataTransfer.getData(PALETTE_MIME);
      aimAt(undefined);
      if (item) rules.add(JSON.parse(item), spotOf(event));
    },
  };
  return { drag, handlers };
}
