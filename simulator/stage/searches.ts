import type { Body } from "../../runtime/world.ts";
import { count, isActor } from "./actor.ts";

export const searchMetrics = {
  searches: { label: "Searches for a path" },
  expansions: { label: "Nodes that its searches expanded" },
  peakExpansions: { label: "Most nodes that a search expanded in one tick" },
} as const;

/** For the bodies that list `searchMetrics`. */
export function countSearch(body: Body, expansions: number, isNew: boolean): void {
  if (!isActor(body) || body.metrics.searches === undefined) return;
  count(body, "searches", +isNew);
  count(body, "expansions", expansions);
  body.metrics.peakExpansions = Math.max(body.metrics.peakExpansions ?? 0, expansions);
}
