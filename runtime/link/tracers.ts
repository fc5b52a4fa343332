import type { Tracer } from "../agents/observing.ts";

/** A tracer that tells each of `tracers` in turn, and takes facts as `more` says. */
export function together(tracers: readonly (Tracer | undefined)[], more?: Pick<Tracer, "facts" | "isHurried">): Tracer {
  const all = tracers.filter((tracer) => tracer !== undefined);
  return {
    enter: (element) => void all.map((each) => each.enter(element)),
    exit: (element, outcome) => void all.map((each) => each.exit(element, outcome)),
    take: (transition) => void all.map((each) => each.take(transition)),
    hear: (event) => void all.map((each) => each.hear?.(event)),
    ...more,
  };
}
