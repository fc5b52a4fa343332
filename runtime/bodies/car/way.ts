import type { LevelObjectOf } from "../../../schemas/formats/level-objects.ts";
import type { Point } from "../../../schemas/formats/values.ts";
import { clamp, lerp, type Vector } from "../../maths/plane.ts";
import { bendsOf, racingOffsets } from "../../toolbox/navigation/racing-line.ts";
import { RouteLine } from "../../toolbox/navigation/route-line.ts";
import { turnaroundsOf } from "../../toolbox/navigation/turnarounds.ts";
import type { Contact } from "../../toolbox/navigation/walls.ts";
import type { LevelMap } from "../../toolbox/world/level-map.ts";

/** How far from the edge of the road the middle of a car stays, in metres. */
const EDGE = 2.4;
/** A route with no width leaves this much to each side for passing. */
const ROOM_WITHOUT_ROAD = 4;
const LANES = 13;
/** Walls further off than this do not matter to a lane. */
const CLEARANCE_REACH = 6;
/** Half the width of the strip that a train sweeps. */
export const TRAIN_HALF_WIDTH = 1.6;

/** In metres: a car's least look-ahead, and about its turning circle. */
const TURNAROUND_SCALES = [3, 8];
/** In metres. Rounding must not put a car that has reached a turnaround back before it. */
const JUST_PAST = 1e-6;

const spot: Vector = { x: 0.5, y: 0.5 };
const contact: Contact = { x: 0.5, y: 0.5, distance: 0.5 };

export interface Crossing {
  along: number;
  railway: LevelObjectOf<"railway">;
  /** Metres along the railway. */
  alongRails: number;
}

function crossingsOf(line: RouteLine, railway: LevelObjectOf<"railway">): Crossing[] {
  const rails = new RouteLine(railway.points, false);
  const crossings: Crossing[] = [];
  for (let along = 0; along < line.length; ) {
    const alongRails = rails.nearest(line.locate(along, 0, spot));
    const away = rails.distanceTo(spot, alongRails);
    if (away < TRAIN_HALF_WIDTH) crossings.push({ along, railway, alongRails });
    along += Math.max(1, away - TRAIN_HALF_WIDTH);
  }
  return crossings;
}

/** One whole way round a course: the main road, or the main road with one branch in place of what it skips. */
export class Way {
  readonly line: RouteLine;
  /** For each step: half the road's width, how far a car may stray from the middle, and the racing line's offset. */
  readonly halfWidths: Float64Array;
  readonly room: Float64Array;
  readonly racingLine: Float64Array;
  /** For each step, 1 / the radius: of the middle of the road, and of the racing line. */
  readonly bends: Float64Array;
  readonly racingBends: Float64Array;
  readonly crossings: readonly Crossing[];
  /** Metres along it, in order: where it turns back on itself. */
  private readonly turnarounds: readonly number[];
  private readonly clearances: Float64Array;

  constructor(
    private readonly level: LevelMap,
    points: readonly Point[],
    looped: boolean,
    widthAt: (along: number) => number,
  ) {
    const line = new RouteLine(points, looped);
    this.line = line;
    this.turnarounds = turnaroundsOf(points, looped, TURNAROUND_SCALES).map(({ along }) => along);
    this.halfWidths = line.xs.map((_, i) => widthAt(i * line.step) / 2);
    const onRoad = this.halfWidths.map((half) => Math.max(0, half - EDGE));
    this.room = onRoad.map((room, i) => (this.halfWidths[i]! > 0 ? room : ROOM_WITHOUT_ROAD));
    this.racingLine = racingOffsets(line, onRoad);
    this.bends = bendsOf(line);
    this.racingBends = bendsOf(line, this.racingLine);
    this.crossings = level.all("railway").flatMap((railway) => crossingsOf(line, railway));
    this.clearances = new Float64Array(line.count * LANES).fill(Number.NaN);
  }

  get turnsBack(): boolean {
    return this.turnarounds.length > 0;
  }

  /** The first turnaround beyond a place, or Infinity. On a loop it may lie in the next lap, past the line's length. */
  turnaroundAfter(along: number): number {
    const { turnarounds, line } = this;
    for (let i = 0; i < turnarounds.length; i++) if (turnarounds[i]! > along) return turnarounds[i]!;
    return line.looped && this.turnsBack ? turnarounds[0]! + line.length : Infinity;
  }

  /** The last turnaround up to a place, or -Infinity. On a loop it may lie in the lap before, below 0. */
  turnaroundBefore(along: number): number {
    const { turnarounds, line } = this;
    for (let i = turnarounds.length - 1; i >= 0; i--) if (turnarounds[i]! <= along) return turnarounds[i]!;
    return line.looped && this.turnsBack ? turnarounds.at(-1)! - line.length : -Infinity;
  }

  /** The place to steer for, `metres` on from `along`. It must get to a turnaround before it looks beyond. */
  lookAhead(along: number, metres: number): number {
    return Math.min(along + metres, this.turnaroundAfter(along));
  }

  /** The place nearest to a car that was last at `before`, within `reach`. It never goes back past a turnaround. */
  follow(car: Readonly<Vector>, before: number, reach: number): number {
    const { line } = this;
    if (!this.turnsBack) return line.nearest(car, before, reach);
    const start = this.turnaroundBefore(before);
    const end = this.turnaroundAfter(before);
    // The step that holds a turnaround belongs to both legs, so it is left out.
    const first = Math.max(before - reach, start + line.step, line.looped ? -Infinity : 0);
    const last = Math.min(before + reach, end - line.step, line.looped ? Infinity : line.length);
    const along = line.nearestBetween(car, first, last);
    return line.wrap(along >= end - 1.5 * line.step ? end + JUST_PAST : Math.max(along, start + JUST_PAST));
  }

  /** How far left of the middle a car drives that keeps to a share of the racing line, shifted aside. */
  offsetAt(along: number, share: number, shift: number): number {
    const room = this.line.valueAt(this.room, along);
    return clamp(this.line.valueAt(this.racingLine, along) * share + shift, -room, room);
  }

  /** Metres from that place on the road to the nearest wall; negative inside one. */
  clearanceAt(along: number, offset: number): number {
    const step = this.line.index(Math.round(along / this.line.step));
    const across = clamp(offset / (this.room[step]! || 1), -1, 1);
    const lane = ((across + 1) * (LANES - 1)) / 2;
    const right = Math.min(LANES - 2, Math.floor(lane));
    return lerp(this.measured(step, right), this.measured(step, right + 1), lane - right);
  }

  /** On first need, since the editor makes a level's ways again after every edit. */
  private measured(step: number, lane: number): number {
    const at = step * LANES + lane;
    if (Number.isNaN(this.clearances[at])) {
      const { x, y } = this.line.locate(step * this.line.step, this.room[step]! * ((2 * lane) / (LANES - 1) - 1), spot);
      this.level.walls.nearest(x, y, CLEARANCE_REACH, contact);
      this.clearances[at] = this.level.isSolid(x, y) ? -contact.distance : contact.distance;
    }
    return this.clearances[at]!;
  }
}
