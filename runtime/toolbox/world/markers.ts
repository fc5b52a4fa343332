import type { Vector } from "../../maths/plane.ts";
import type { LevelMap } from "./level-map.ts";

export const markerParam = {
  type: "text",
  label: "Or marker",
  refersTo: { object: "marker" },
  optional: true,
} as const;

const place: Vector = { x: 0.5, y: 0.5 };

/** The result is reused. */
export function markerCalled(level: LevelMap, name: string): Readonly<Vector> | undefined {
  const marker = level.named("marker", name);
  if (!marker) return undefined;
  place.x = marker.at[0];
  place.y = marker.at[1];
  return place;
}
