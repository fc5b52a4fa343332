import type { Point } from "../../../schemas/formats/values.ts";
import { ahead, radians, snapTo } from "../world/canvas/geometry.ts";

/** Steps to either side, from the middle outwards, so that a half-filled formation is still balanced. */
function sideSteps(count: number): number[] {
  const steps = Array.from({ length: count }, (_, index) => (count - 1) / 2 - index);
  return steps.sort((a, b) => Math.abs(a) - Math.abs(b));
}

/** The radius at which neighbours `degrees` apart are `spacing` apart. */
const radiusFor = (spacing: number, degrees: number) =>
  Math.max(spacing, spacing / (2 * Math.sin(radians(degrees) / 2)));

/** Each keeps clear of the anchor, which may be the player. Line and wedge face +x; the arc looms above. */
const SHAPES = {
  line: (count, spacing) => sideSteps(count).map((step) => [-spacing, step * spacing]),
  wedge: (count, spacing) =>
    sideSteps(count).map((step) => [-spacing - Math.abs(step) * spacing * 0.8, step * spacing * (count % 2 ? 0.6 : 1)]),
  ring(count, spacing) {
    const radius = count < 2 ? spacing : radiusFor(spacing, 360 / count);
    return Array.from({ length: count }, (_, index) => ahead([0, 0], (360 * index) / count, radius));
  },
  arc(count, spacing) {
    const apart = 120 / Math.max(2, count - 1);
    return sideSteps(count).map((step) => ahead([0, 0], 90 + step * apart, radiusFor(spacing, apart)));
  },
} satisfies Record<string, (count: number, spacing: number) => Point[]>;

export type Preset = keyof typeof SHAPES;
export const PRESETS = Object.keys(SHAPES) as Preset[];

/** In fill order, to the centimetre. */
export function presetPlaces(preset: Preset, count: number, spacing: number): Point[] {
  const places: Point[] = SHAPES[preset](count, spacing);
  return places.map((place) => snapTo(place, 0.01));
}
