import { useViewportStore } from "@xyflow/react";
import { useMemo } from "react";
import type { Box } from "../../../model/graph/scene/geometry.ts";

/** Up to this many cards, all are handled whether they are in sight or not. */
const FEW_CARDS = 100;
/** The area moves in steps of this, so that most panning changes nothing. */
const STEP = 256;

/** The part of a large canvas that is in sight, or nearly. A small canvas has no such limit. */
export function useArea(cardCount: number): Box | undefined {
  const steps = useViewportStore(({ transform: [x, y, zoom], width, height }) =>
    cardCount > FEW_CARDS ? [-x, -y, width, height].map((pixels) => Math.floor(pixels / zoom / STEP)).join() : "",
  );
  return useMemo(() => {
    if (steps === "") return undefined;
    const [x = 0, y = 0, width = 0, height = 0] = steps.split(",").map((count) => Number(count) * STEP);
    return { x, y, width: width + 2 * STEP, height: height + 2 * STEP };
  }, [steps]);
}

/** Below this zoom nothing can be read, so cards are drawn as plain blocks and arrows lose their labels. */
const FAR_ZOOM = 0.3;

export function useIsFar(): boolean {
  return useViewportStore(({ transform }) => transform[2] < FAR_ZOOM);
}
