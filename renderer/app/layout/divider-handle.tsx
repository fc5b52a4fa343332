import type { KeyboardEvent, PointerEvent } from "react";
import { clamp } from "../../../runtime/maths.ts";
import type { Divider } from "./arrange.ts";
import { resize } from "./screen.ts";

const THICKNESS = 5;
const KEY_STEPS: Record<string, number> = { ArrowLeft: -16, ArrowUp: -16, ArrowRight: 16, ArrowDown: 16 };

/** A drag or the arrow keys move it, and a double click puts it back. */
export function DividerHandle({ divider }: { divider: Divider }) {
  const { id, direction, rect, edge, least, most, sizeFor } = divider;
  const isRow = direction === "row";
  const length = isRow ? rect.width : rect.height;
  const place = (isRow ? rect.left : rect.top) + (edge === "end" ? length : 0) - Math.ceil(THICKNESS / 2);
  const moveBy = (pixels: number) =>
    resize(id, sizeFor(clamp(length + (edge === "end" ? pixels : -pixels), least, most)));

  function grab({ currentTarget: handle, pointerId, clientX, clientY }: PointerEvent<HTMLHRElement>): void {
    const released = new AbortController();
    handle.setPointerCapture(pointerId);
    handle.addEventListener(
      "pointermove",
      (event: globalThis.PointerEvent) => moveBy(isRow ? event.clientX - clientX : event.clientY - clientY),
      released,
    );
    handle.addEventListener("lostpointercapture", () => released.abort(), released);
  }

  function step(event: KeyboardEvent): void {
    const pixels = KEY_STEPS[event.key];
    if (pixels === undefined) return;
    event.preventDefault();
    moveBy(pixels);
  }

  return (
    <hr
      className="divider"
      tabIndex={0}
      aria-label="Resize"
      aria-orientation={isRow ? "vertical" : "horizontal"}
      aria-valuenow={length}
      aria-valuemin={least}
      aria-valuemax={most}
      data-part={id}
      style={isRow ? { ...rect, left: place, width: THICKNESS } : { ...rect, top: place, height: THICKNESS }}
      onPointerDown={grab}
      onKeyDown={step}
      onDoubleClick={() => resize(id, undefined)}
    />
  );
}
