import { isInPolygon } from "../../maths/plane.ts";
import { type Segment, Walls } from "../../toolbox/navigation/walls.ts";
import type { LevelMap } from "../../toolbox/world/level-map.ts";
import { outlineOf } from "../../toolbox/world/solids.ts";

/** An upright square, by its middle and half its side. */
export interface Square {
  x: number;
  y: number;
  radius: number;
}

/** Things that overlap by less than this, in metres, only touch. */
export const SKIN = 1e-6;
/** Rise over run of the steepest ground, which is 50°. */
export const STEEPEST = 1.2;

/** The part of a segment that lies in a band, by its least and its greatest value along that band. */
const span = { low: 0.5, high: 0.5 };

/** Cuts the segment from (a, p) to (b, q) to where its first coordinate lies within `reach` of `middle`. */
function cut(a: number, p: number, b: number, q: number, middle: number, reach: number): boolean {
  const from = Math.max(middle - reach, Math.min(a, b));
  const to = Math.min(middle + reach, Math.max(a, b));
  if (from > to || Math.max(a, b) <= middle - reach + SKIN || Math.min(a, b) >= middle + reach - SKIN) return false;
  const first = a === b ? p : p + ((q - p) * (from - a)) / (b - a);
  const last = a === b ? q : p + ((q - p) * (to - a)) / (b - a);
  span.low = Math.min(first, last);
  span.high = Math.max(first, last);
  return true;
}

const cutToColumn = (segment: Segment, { x, radius }: Square) =>
  cut(segment[0], segment[1], segment[2], segment[3], x, radius);
const cutToRow = (segment: Segment, { y, radius }: Square) =>
  cut(segment[1], segment[0], segment[3], segment[2], y, radius);

function crosses(lines: Walls, square: Square): boolean {
  const { x, y, radius } = square;
  for (let i = lines.gather(x, y, x, y, radius) - 1; i >= 0; i--) {
    if (!cutToColumn(lines.gathered(i), square)) continue;
    if (span.high > y - radius + 10 * SKIN && span.low < y + radius - 10 * SKIN) return true;
  }
  return false;
}

const grown: Square = { x: 0.5, y: 0.5, radius: 0.5 };

export const gradientOf = (segment: Segment): number => (segment[3] - segment[1]) / (segment[2] - segment[0]);

const terrains = new WeakMap<LevelMap, Terrain>();

/** A level seen from the side: how far a square can move in it. Each move is swept, so no speed passes through a wall. */
export class Terrain {
  readonly platforms: Walls;
  /** What stopped the last `roomBelow`. */
  support: Segment | undefined = undefined;
  private readonly pits;

  static of(level: LevelMap): Terrain {
    if (!terrains.has(level)) terrains.set(level, new Terrain(level));
    return terrains.get(level)!;
  }

  private constructor(readonly level: LevelMap) {
    const lines = level.all("platform").flatMap(({ points }) => outlineOf(points, false));
    this.platforms = new Walls(
      lines.filter((line) => Math.abs(gradientOf(line)) <= STEEPEST),
      level.box,
    );
    this.pits = level.all("zone").filter(({ effect }) => effect === "pit");
  }

  isPit(x: number, y: number): boolean {
    const { pits } = this;
    for (let i = 0; i < pits.length; i++) if (isInPolygon(x, y, pits[i]!.points)) return true;
    return false;
  }

  /** Whether a wall runs through the square. */
  overlaps(square: Square): boolean {
    return crosses(this.level.walls, square);
  }

  /** Whether neither a wall nor a platform comes within `margin` of the square. */
  isOpen({ x, y, radius }: Square, margin: number): boolean {
    grown.x = x;
    grown.y = y;
    grown.radius = radius + margin + 100 * SKIN;
    return !crosses(this.level.walls, grown) && !crosses(this.platforms, grown);
  }

  /** How far it can move to the right (`side` 1) or the left (-1), up to `most`. */
  roomBeside(square: Square, side: number, most: number): number {
    const { walls } = this.level;
    const { x, y, radius } = square;
    let room = most;
    for (let i = walls.gather(x, y, x + side * most, y, radius) - 1; i >= 0; i--) {
      if (!cutToRow(walls.gathered(i), square)) continue;
      const gap = (side > 0 ? span.low - x : x - span.high) - radius;
      if (gap > -radius) room = Math.min(room, Math.max(0, gap));
    }
    return room;
  }

  roomAbove(square: Square, most: number): number {
    const { walls } = this.level;
    const { x, y, radius } = square;
    let room = most;
    for (let i = walls.gather(x, y, x, y + most, radius) - 1; i >= 0; i--) {
      if (!cutToColumn(walls.gathered(i), square)) continue;
      const gap = span.low - y - radius;
      if (gap > -radius) room = Math.min(room, Math.max(0, gap));
    }
    return room;
  }

  /** It sets `support`. One-way platforms count only if they would hold the square's middle at `passesAbove` or lower. */
  roomBelow(square: Square, most: number, passesAbove = Infinity): number {
    this.support = undefined;
    const room = this.sweepDown(this.level.walls, square, most, square.radius, Infinity);
    return this.sweepDown(this.platforms, square, room, SKIN, passesAbove);
  }

  /** Lines that reach more than `depth` above the square's underside are passed by. */
  private sweepDown(lines: Walls, square: Square, most: number, depth: number, passesAbove: number): number {
    const { x, y, radius } = square;
    let room = most;
    if (lines.segments.length === 0) return room;
    for (let i = lines.gather(x, y, x, y - most, radius) - 1; i >= 0; i--) {
      const line = lines.gathered(i);
      if (!cutToColumn(line, square) || span.high + radius > passesAbove) continue;
      const gap = y - radius - span.high;
      if (gap < -depth || gap > room + SKIN) continue;
      // Where two lines hold it alike, it stands on the flatter.
      const isTied = this.support !== undefined && gap > room - SKIN;
      if (!isTied || Math.abs(gradientOf(line)) < Math.abs(gradientOf(this.support!))) this.support = line;
      room = Math.min(room, Math.max(0, gap));
    }
    return room;
  }
}
