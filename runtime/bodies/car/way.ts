import type { LevelObjectOf } from "../../../schemas/formats/level-objects.ts";
import type { Point } from "../../../schemas/formats/values.ts";
import { clamp, type Vector } from "../../maths/plane.ts";
import { bendsOf, racingOffsets } from "../../navigation/racing-line.ts";
import { RouteLine } from "../../navigation/route-line.ts";
import type { Contact } from "../../navigation/walls.ts";
import type { LevelMap } from "../../world/level-map.ts";

/** How far from the edge of the road the middle of a car stays, in metres. */
const EDGE = 2.4;
/** A route with no width leaves this much to each side for passing. */
const ROOM_WITHOUT_ROAD = 4;
const LANES = 13;
/** Walls further off than this do not matter to a lane. */
const CLEARANCE_REACH = 6;
/** Half the width of the strip that a train sweeps. */
export const TRAIN_HALF_WIDTH = 1.6;

export interface Crossing {
  along: number;
  railway: LevelObjectOf<"railway">;
  /** Metres along the railway. */
  alongRails: number;
}

function crossingsOf(line: RouteLine, railway: LevelObjectOf<"railway">): Crossing[] {
  const rails = new RouteLine(railway.points, false);
  const place: Vector = { x: 0, y: 0 };
  const crossings: Crossing[] = [];
  for (let along = 0; along < line.length; ) {
    const alongRails = rails.nearest(line.locate(along, 0, place));
    const away = rails.distanceTo(place, alongRails);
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
  private readonly clearances: Float32Array;

  constructor(level: LevelMap, points: readonly Point[], looped: boolean, widthAt: (along: number) => number) {
    const line = new RouteLine(points, looped);
    this.line = line;
    this.halfWidths = line.xs.map((_, i) => widthAt(i * line.step) / 2);
    const onRoad = this.halfWidths.map((half) => Math.max(0, half - EDGE));
    this.room = onRoad.map((room, i) => (this.halfWidths[i]! > 0 ? room : ROOM_WITHOUT_ROAD));
    this.racingLine = racingOffsets(line, onRoad);
    this.bends = bendsOf(line);
    this.racingBends = bendsOf(line, this.racingLine);
    this.crossings = level.all("railway").flatMap((railway) => crossingsOf(line, railway));
    const contact: Contact = { x: 0, y: 0, distance: 0 };
    const place: Vector = { x: 0, y: 0 };
    this.clearances = new Float32Array(line.count * LANES).map((_, at) => {
      const step = Math.floor(at / LANES);
      line.locate(step * line.step, this.room[step]! * ((2 * (at % LANES)) / (LANES - 1) - 1), place);
      level.walls.nearest(place.x, place.y, CLEARANCE_REACH, contact);
      return contact.distance;
    });
  }

  /** How far left of the middle a car drives that keeps to a share of the racing line, shifted aside. */
  offsetAt(along: number, share: number, shift: number): number {
    const room = this.line.valueAt(this.room, along);
    return clamp(this.line.valueAt(this.racingLine, along) * share + shift, -room, room);
  }

  /** Metres from that place on the road to the nearest wall. */
  clearanceAt(along: number, offset: number): number {
    const step = this.line.index(Math.round(along / this.line.step));
    const across = clamp(offset / (this.room[step]! || 1), -1, 1);
    return this.clearances[step * LANES + Math.round(((across + 1) * (LANES - 1)) / 2)]!;
  }
}
