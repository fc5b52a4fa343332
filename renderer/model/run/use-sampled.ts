import { useEffect, useState } from "react";
import { type RunView, useRun } from "./viewer.ts";

const MILLISECONDS_BETWEEN_SAMPLES = 200;

/** Part of the run, for text: a few times a second while it plays, and exact while it is paused. */
export function useSampled<Part>(pick: (run: RunView) => Part): Part {
  const [part, setPart] = useState(() => pick(useRun.getState()));
  useEffect(() => {
    let last = 0;
    setPart(pick(useRun.getState()));
    return useRun.subscribe((run) => {
      if (run.playing && performance.now() - last < MILLISECONDS_BETWEEN_SAMPLES) return;
      last = performance.now();
      setPart(pick(run));
    });
  }, [pick]);
  return part;
}
