import { Panel, useReactFlow, useViewportStore, type Viewport } from "@xyflow/react";
import { type PointerEvent, useEffect, useMemo, useRef } from "react";
import { inflate } from "../../../model/graph/scene/geometry.ts";
import type { Scene } from "../../../model/graph/scene/scene.ts";

const SIZE = { width: 104, height: 68 };
/** A large tree is hundreds of times longer one way than the other, and would be a hairline if drawn true. */
const STRETCHED_FROM = 6;
/** It is drawn again once editing pauses. */
const MILLISECONDS_AFTER_EDIT = 150;

/** Drawn on a canvas, so that thousands of cards cost little. */
export function Minimap({ scene, onMoved }: { scene: Scene; onMoved(view: Viewport): void }) {
  const flow = useReactFlow();
  const transform = useViewportStore((view) => view.transform);
  const width = useViewportStore((view) => view.width);
  const height = useViewportStore((view) => view.height);
  const canvas = useRef<HTMLCanvasElement>(null);
  const map = useMemo(() => {
    const bounds = inflate(scene.bounds, 40);
    const [across, down] = [SIZE.width / bounds.width, SIZE.height / bounds.height];
    const least = Math.min(across, down);
    const [x, y] = [across, down].map((scale) => (scale > least * STRETCHED_FROM ? scale : least)) as [number, number];
    const left = bounds.x - (SIZE.width / x - bounds.width) / 2;
    return { x, y, left, top: bounds.y - (SIZE.height / y - bounds.height) / 2 };
  }, [scene.bounds]);

  useEffect(() => {
    const timer = setTimeout(() => {
      const pen = canvas.current?.getContext("2d");
      if (!pen) return;
      pen.reset();
      pen.scale(2, 2);
      // Grey shows on both themes.
      pen.fillStyle = "#7a8499";
      for (const { box, role } of scene.silhouette({ width: 2 / map.x, height: 2 / map.y })) {
        pen.globalAlpha = role === "group" ? 0.2 : 0.9;
        const [width, height] = [Math.max(0.5, box.width * map.x), Math.max(0.5, box.height * map.y)];
        pen.fillRect((box.x - map.left) * map.x, (box.y - map.top) * map.y, width, height);
      }
    }, MILLISECONDS_AFTER_EDIT);
    return () => clearTimeout(timer);
  }, [scene, map]);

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
