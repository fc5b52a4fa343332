import { Panel, useReactFlow, useViewportStore, type Viewport } from "@xyflow/react";
import { type PointerEvent, useEffect, useMemo, useRef } from "react";
import { boundsOf, inflate } from "../../../model/graph/scene/geometry.ts";
import type { Card } from "../../../model/graph/scene/scene.ts";

const SIZE = { width: 132, height: 80 };
/** A large tree is hundreds of times wider than it is tall, and would be a hairline if drawn true. */
const MOST_STRETCH = { from: 6, by: 400 };

/** Drawn on a canvas, so that thousands of cards cost little. */
export function Minimap({ cards, onMoved }: { cards: readonly Card[]; onMoved(view: Viewport): void }) {
  const flow = useReactFlow();
  const { transform, width, height } = useViewportStore((view) => view);
  const canvas = useRef<HTMLCanvasElement>(null);
  const map = useMemo(() => {
    const bounds = inflate(boundsOf(cards.map(({ box }) => box)), 40);
    const [across, down] = [SIZE.width / bounds.width, SIZE.height / bounds.height];
    const x = Math.min(across, down);
    const y = down > x * MOST_STRETCH.from ? Math.min(down, x * MOST_STRETCH.by) : x;
    const left = bounds.x - (SIZE.width / x - bounds.width) / 2;
    return { x, y, left, top: bounds.y - (SIZE.height / y - bounds.height) / 2 };
  }, [cards]);

  useEffect(() => {
    const pen = canvas.current?.getContext("2d");
    if (!pen) return;
    pen.reset();
    pen.scale(2, 2);
    // Grey shows on both themes.
    pen.fillStyle = "#7a8499";
    for (const { box, role } of cards) {
      pen.globalAlpha = role === "group" ? 0.2 : 0.9;
      pen.fillRect((box.x - map.left) * map.x, (box.y - map.top) * map.y, box.width * map.x, box.height * map.y);
    }
  }, [cards, map]);

  const [x, y, zoom] = transform;
  function goTo({ buttons, clientX, clientY, currentTarget }: PointerEvent): void {
    if (buttons !== 1) return;
    const { left, top } = currentTarget.getBoundingClientRect();
    const centre = { x: map.left + (clientX - left) / map.x, y: map.top + (clientY - top) / map.y };
    const view = { x: width / 2 - centre.x * zoom, y: height / 2 - centre.y * zoom, zoom };
    flow.setViewport(view);
    onMoved(view);
  }
  const seen = {
    left: (-x / zoom - map.left) * map.x,
    top: (-y / zoom - map.top) * map.y,
    width: (width / zoom) * map.x,
    height: (height / zoom) * map.y,
  };
  return (
    <Panel
      position="bottom-right"
      className="minimap"
      role="img"
      aria-label="Minimap"
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        goTo(event);
      }}
      onPointerMove={goTo}
    >
      <canvas ref={canvas} width={2 * SIZE.width} height={2 * SIZE.height} style={SIZE} />
      <div className="minimap-view" style={seen} />
    </Panel>
  );
}
