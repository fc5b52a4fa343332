import { Panel, useReactFlow, useViewportStore, type Viewport } from "@xyflow/react";
import { ChevronDown, ChevronLeft, ChevronRight, ChevronUp } from "lucide-react";
import type { Box } from "../../../model/graph/scene/geometry.ts";

const SIDES = [
  { word: "to the left", position: "center-left", Icon: ChevronLeft, x: -1, y: 0 },
  { word: "to the right", position: "center-right", Icon: ChevronRight, x: 1, y: 0 },
  { word: "above", position: "top-center", Icon: ChevronUp, x: 0, y: -1 },
  { word: "below", position: "bottom-center", Icon: ChevronDown, x: 0, y: 1 },
] as const;
/** In screen pixels. Less than this out of view is only a border. */
const LEAST_HIDDEN = 30;
const MARGIN = 48;

interface SignProps {
  side: (typeof SIDES)[number];
  /** Where the graph ends on that side. */
  edge: number;
  onMoved(view: Viewport): void;
}

function Sign({ side: { word, position, Icon, x, y }, edge, onMoved }: SignProps) {
  const flow = useReactFlow();
  const length = useViewportStore((view) => (x === 0 ? view.height : view.width));
  function hiddenAt([left, top, zoom]: readonly [number, number, number]): number {
    const onScreen = edge * zoom + (x === 0 ? top : left);
    return x + y < 0 ? -onScreen : onScreen - length;
  }
  const isShown = useViewportStore(({ transform }) => hiddenAt(transform) > LEAST_HIDDEN);
  if (!isShown) return null;
  function pan(): void {
    const now = flow.getViewport();
    const step = Math.min(hiddenAt([now.x, now.y, now.zoom]) + MARGIN, 0.7 * length);
    const view = { ...now, x: now.x - x * step, y: now.y - y * step };
    flow.setViewport(view);
    onMoved(view);
  }
  return (
    <Panel position={position} className="more-sign">
      <button type="button" title={`More ${word}`} onClick={pan}>
        <Icon size={14} aria-hidden />
      </button>
    </Panel>
  );
}

/** A button on each side where the graph goes on out of view. It pans that way. */
export function MoreSigns({ bounds: { x, y, width, height }, onMoved }: { bounds: Box } & Pick<SignProps, "onMoved">) {
  return SIDES.map((side) => {
    const edge = side.x === 0 ? y + Math.max(0, side.y) * height : x + Math.max(0, side.x) * width;
    return <Sign key={side.word} {...{ side, edge, onMoved }} />;
  });
}
