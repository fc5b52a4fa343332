import { clamp, type Vector } from "../../maths/plane.ts";

// What senses and tactics keep in a world. Times are `WorldState.time`, and entities are ids.

/** As good as infinite in any sum, and with room to add many up. */
const HUGE = 1e100;

/** JSON writes Infinity and NaN as null, so every number that comes from a game or an expression goes through this. */
export function storable(value: number): number {
  return Number.isNaN(value) ? 0 : clamp(value, -HUGE, HUGE);
}

export function isPlace({ x, y }: Readonly<Vector>): boolean {
  return Number.isFinite(x) && Number.isFinite(y);
}

export interface Noise extends Vector {
  /** From 1, in the order made. */
  serial: number;
  time: number;
  /** How many metres it travels. */
  carries: number;
  /** 0 and "" for a noise that is nobody's. */
  by: number;
  team: string;
  name: string;
}

export interface Death extends Vector {
  time: number;
  team: string;
}

/** Where somebody was last noticed. */
export interface Memory extends Vector {
  time: number;
  /** The seconds over which it fades. */
  lasts: number;
  how: "seen" | "heard";
  by: number;
}

export interface Order {
  serial: number;
  time: number;
  team: string;
  unit: string;
  name: string;
  place: Vector | null;
  /** The units that it came down through, from the top. */
  through: string[];
  by: number;
}

/** What one agent knows. */
export interface Mind {
  memory: Memory | null;
  /** `isHeld` while the Pick point that chose it runs. */
  picked: (Vector & { isHeld: boolean }) | null;
  order: Order | null;
}

/** One thing to add to an influence map: a source that spreads, or the whole of another map. */
export type Stamp = { strength: number } & ((Vector & { range: number; floods: boolean }) | { map: string });

/** A map in the making. */
export interface Draft {
  values: number[];
  /** Those still to add, the next one last. */
  stamps: Stamp[];
  filter: "none" | "blur" | "sharpen";
  passesLeft: number;
  /** The cells that the present pass has done. */
  filtered: number[];
}

export interface InfluenceMap {
  name: string;
  team: string;
  cellSize: number;
  /** Row by row from the bottom left; empty until the first draft is done. */
  values: number[];
  draft: Draft | null;
  startedAt: number;
  finishedAt: number;
  keptAt: number;
  /** Work done beyond the budget, which later ticks make up for. */
  debt: number;
}

/** Plain data that survives JSON. */
export interface WorldState {
  /** Seconds. */
  time: number;
  /** The last that a noise or an order was given. */
  serial: number;
  noises: Noise[];
  deaths: Death[];
  minds: Record<number, Mind>;
  /** The latest that each team was told. */
  reports: { team: string; memory: Memory }[];
  orders: Order[];
  maps: InfluenceMap[];
  /** Those that the game has set, by id. A state without this, when assigned, leaves the doors as they stand. */
  doors?: { id: string; isOpen: boolean }[];
}
