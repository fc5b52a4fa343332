import { useReactFlow } from "@xyflow/react";
import { type PointerEvent, useEffect, useRef } from "react";
import type { Spot } from "../../model/graph/scene/geometry.ts";

/** Where on the screen the user is pointing: nowhere once the mouse has left the canvas, or the arrow keys took over. */
export function useAim() {
  const flow = useReactFlow();
  const screen = useRef<Spot>(undefined);
  useEffect(() => {
    function onKeyDown({ key, target }: KeyboardEvent): void {
      const isInMenu = target instanceof Element && target.closest("[role=menu]");
      if (key.startsWith("Arrow") && !isInMenu) screen.current = undefined;
    }
    window.addEventListener("keydown", onKeyDown, true);
    return () => window.removeEventListener("keydown", onKeyDown, true);
  }, []);
  return {
    screen,
    spot: () => screen.current && flow.screenToFlowPosition(screen.current),
    onPointerMove({ clientX: x, clientY: y, target }: PointerEvent) {
      const isOnTools = target instanceof Element && target.closest(".react-flow__panel");
      screen.current = isOnTools ? undefined : { x, y };
    },
    onPointerLeave({ relatedTarget }: PointerEvent) {
      // A context menu acts where it was opened.
      if (!(relatedTarget instanceof Element && relatedTarget.closest("[role=menu]"))) screen.current = undefined;
    },
  };
}
