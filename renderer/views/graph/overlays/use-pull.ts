import { useReactFlow } from "@xyflow/react";
import { type PointerEvent, useRef } from "react";
import type { Spot } from "../../../model/graph/scene/geometry.ts";

/** In screen pixels. Less is a click. */
const LEAST_PULL = 4;

export interface Pull {
  by: Spot;
  pointer: Spot;
}

/** Handlers that let an element other than a card be dragged. `onMove` is given nothing when the drag is over. */
export function usePull(onMove: (pull: Pull | undefined) => void, onEnd: (pull: Pull) => void) {
  const flow = useReactFlow();
  const held = useRef<{ start: Spot; latest?: Pull }>(undefined);
  function release(): void {
    held.current = undefined;
    onMove(undefined);
  }
  return {
    onPointerDown(event: PointerEvent) {
      if (event.button !== 0) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      held.current = { start: { x: event.clientX, y: event.clientY } };
    },
    onPointerMove({ clientX: x, clientY: y }: PointerEvent) {
      const now = held.current;
      if (!now || (!now.latest && Math.hypot(x - now.start.x, y - now.start.y) < LEAST_PULL)) return;
      const [from, pointer] = [flow.screenToFlowPosition(now.start), flow.screenToFlowPosition({ x, y })];
      now.latest = { pointer, by: { x: Math.round(pointer.x - from.x), y: Math.round(pointer.y - from.y) } };
      onMove(now.latest);
    },
    onPointerUp() {
      const latest = held.current?.latest;
      release();
      if (latest) onEnd(latest);
    },
    onPointerCancel: release,
  };
}
