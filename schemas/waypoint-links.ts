import type { LevelObjectOf } from "./formats/level-objects.ts";

/** As a waypoint lists it: an id, or an id with settings. */
export type ListedLink = NonNullable<LevelObjectOf<"waypoint">["links"]>[number];

export interface WaypointLink {
  to: string;
  oneWay: boolean;
  cost: number;
}

export function targetOfLink(link: ListedLink): string {
  return typeof link === "string" ? link : link.to;
}

export function readLink(link: ListedLink): WaypointLink {
  const { to, oneWay = false, cost = 1 } = typeof link === "string" ? { to: link } : link;
  return { to, oneWay, cost };
}
