import { useReactFlow, useViewportStore, type Viewport } from "@xyflow/react";
import { useEffect, useEffectEvent, useMemo, useRef } from "react";
import { type Box, boundsOf, centreOf, type Size } from "../../model/graph/scene/geometry.ts";

/** In screen pixels: room for the toolbar and the breadcrumb. */
const MARGIN = 44;
/** On opening, a graph too large to read is shown from its top rather than whole. */
const LEAST_OPENING_ZOOM = 0.45;
export const LEAST_ZOOM = 0.05;

function isWithinView(box: Box, { x, y, zoom }: Viewport, size: Size): boolean {
  const [left, top] = [box.x * zoom + x, box.y * zoom + y];
  return left >= 0 && top >= 0 && left + box.width * zoom <= size.width && top + box.height * zoom <= size.height;
}

const remembered = new Map<string, Viewport>();

/** Keeps the whole graph in view until the user pans or zooms, and then keeps their view, also across tabs. */
export function useCamera(key: string, boxes: readonly Box[], focus: { box: Box | undefined; cause: unknown }) {
  const flow = useReactFlow();
  const width = useViewportStore((view) => view.width);
  const height = useViewportStore((view) => view.height);
  const hasFitted = useRef(false);
  const bounds = useMemo(() => boundsOf(boxes), [boxes]);
  const showsAll = useViewportStore(({ transform: [x, y, zoom] }) =>
    isWithinView(bounds, { x, y, zoom }, { width, height }),
  );

  function fit(leastZoom = LEAST_ZOOM): void {
    const whole = Math.min(1, (width - 2 * MARGIN) / (bounds.width || 1), (height - 2 * MARGIN) / (bounds.height || 1));
    const zoom = Math.max(leastZoom, whole);
    const first = boxes[0] ?? bounds;
    // As near to the first card as it can be without leaving one side of the view empty.
    const slack = Math.max(0, bounds.width / 2 - (width / 2 - MARGIN) / zoom);
    const shift = Math.max(-slack, Math.min(slack, centreOf(first).x - centreOf(bounds).x));
    const centre =
      zoom === whole ? centreOf(bounds) : { x: centreOf(bounds).x + shift, y: first.y + (height / 2 - MARGIN) / zoom };
    flow.setViewport({ x: Math.round(width / 2 - centre.x * zoom), y: Math.round(height / 2 - centre.y * zoom), zoom });
  }

  const open = useEffectEvent(() => {
    const view = remembered.get(key);
    if (!view) fit(LEAST_OPENING_ZOOM);
    else if (!hasFitted.current) flow.setViewport(view);
    hasFitted.current = true;
  });
  useEffect(() => {
    if (width > 0 && height > 0) open();
  }, [width, height]);

  const bringIntoView = useEffectEvent((_cause: unknown) => {
    const { box } = focus;
    if (!box || !hasFitted.current) return;
    const isInView = () => isWithinView(box, flow.getViewport(), { width, height });
    if (isInView()) return;
    if (!remembered.has(key)) fit(LEAST_OPENING_ZOOM);
    if (!isInView()) flow.setCenter(centreOf(box).x, centreOf(box).y, { zoom: flow.getZoom() });
  });
  useEffect(() => bringIntoView(focus.cause), [focus.cause]);

  return {
    showsAll,
    fit() {
      remembered.delete(key);
      fit();
    },
    /** For React Flow's `onMoveEnd`, which has an event only when the user moved the view. */
    remember(event: unknown, view: Viewport) {
      if (event) remembered.set(key, view);
    },
  };
}
