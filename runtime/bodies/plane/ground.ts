import type { LevelObjectOf } from "../../../schemas/formats/level-objects.ts";
import { clamp, lerp } from "../../maths/plane.ts";
import type { LevelMap } from "../../toolbox/world/level-map.ts";
import type { Body } from "../../toolbox/world/world.ts";

export type Airstrip = LevelObjectOf<"airstrip">;

const COLUMNS = 2048;
const skylines = new WeakMap<LevelMap, Float64Array>();

/** The height of the first solid thing under the top of the level, column by column. */
function skylineOf(level: LevelMap): Float64Array {
  const known = skylines.get(level);
  if (known) return known;
  const { left, right, bottom, top } = level.box;
  const skyline = new Float64Array(COLUMNS + 1);
  const start = lerp(top, bottom, 1e-6);
  for (let column = 0; column <= COLUMNS; column++) {
    const x = lerp(left, right, clamp(column / COLUMNS, 1e-6, 1 - 1e-6));
    skyline[column] = lerp(start, bottom, level.walls.freeShare(x, start, x, bottom));
  }
  skylines.set(level, skyline);
  return skyline;
}

/** The altitude of the ground. A wall counts as ground all the way down, so planes fly over it. */
export function groundAt(level: LevelMap, x: number): number {
  const { left, right } = level.box;
  const skyline = skylineOf(level);
  const place = clamp((x - left) / (right - left), 0, 1) * COLUMNS;
  const column = Math.min(Math.floor(place), COLUMNS - 1);
  return lerp(skyline[column]!, skyline[column + 1]!, place - column);
}

export function halfLengthOf({ length = 300 }: Airstrip): number {
  return length / 2;
}

/** Whoever's it is. Of several, the highest that is not above `y`. */
export function stripUnder(level: LevelMap, x: number, y: number): Airstrip | undefined {
  const strips = level.all("airstrip");
  let best: Airstrip | undefined;
  for (let i = 0; i < strips.length; i++) {
    const strip = strips[i]!;
    if (Math.abs(x - strip.at[0]) > halfLengthOf(strip) || strip.at[1] > y) continue;
    if (!best || strip.at[1] > best.at[1]) best = strip;
  }
  return best;
}

/** A strip of no team serves everyone. */
export function serves(strip: Airstrip, { team }: Body): boolean {
  return strip.team === undefined || strip.team === team;
}

export function homeStrip(body: Body): Airstrip | undefined {
  const strips = body.world.level.all("airstrip");
  let best: Airstrip | undefined;
  for (let i = 0; i < strips.length; i++) {
    const strip = strips[i]!;
    if (serves(strip, body) && (!best || Math.abs(strip.at[0] - body.x) < Math.abs(best.at[0] - body.x))) best = strip;
  }
  return best;
}
