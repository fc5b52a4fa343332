import type { Vector } from "../../maths/plane.ts";
import type { Knowledge, Mind } from "./knowledge.ts";

// What senses and tactics keep in a world. Times are `WorldState.time`, and entities are ids.

export interface Death extends Vector {
  time: number;
  team: string;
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

export interface WorldMind extends Mind {
  order: Order | null;
  /** By running Pick point: what each of its candidates scored, for the preview to show. */
  scores?: Record<string, number[]>;
  /** The corner of a way that it last made for, when it planned that, and where to. */
  corner?: Vector & { time: number; goal: Vector };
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
export interface WorldState extends Knowledge<WorldMind> {
  deaths: Death[];
  orders: Order[];
  maps: InfluenceMap[];
  /** Those that the game has set, by id. A state without this, when assigned, leaves the doors as they stand. */
  doors?: { id: string; isOpen: boolean }[];
}
