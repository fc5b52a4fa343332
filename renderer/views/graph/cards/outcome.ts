import type { LiveElement } from "../../../model/run/live.ts";

export const OUTCOME_MARKS = { success: "✓", failure: "✕" };

/** How a node has just ended, unless it is running again. */
export function outcomeToShow({ active, fresh, outcome }: LiveElement): keyof typeof OUTCOME_MARKS | undefined {
  return fresh && !active && (outcome === "success" || outcome === "failure") ? outcome : undefined;
}
