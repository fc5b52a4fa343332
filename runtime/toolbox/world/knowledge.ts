// What agents have seen, heard and picked. It is plain data, and the same in Sortie's World as in a game's own.
import { clamp, type Vector } from "../../maths/plane.ts";

/** As good as infinite in any sum, and with room to add many up. */
const HUGE = 1e100;
/** A noise is kept this long, for listeners who think seldom. */
const NOISE_SECONDS = 2;
/** Of noises, and of deaths. */
export const MOST_KEPT = 256;

/** JSON writes Infinity and NaN as null, so every number that comes from a game or an expression goes through this. */
export function storable(value: number): number {
  return Number.isNaN(value) ? 0 : clamp(value, -HUGE, HUGE);
}

export function isPlace({ x, y }: Readonly<Vector>): boolean {
  return Number.isFinite(x) && Number.isFinite(y);
}

/** A height of 0 may be left out. */
export interface Spot extends Vector {
  z?: number;
}

export function moveSpot(spot: Spot, { x, y, z = 0 }: Readonly<Spot>): void {
  spot.x = storable(x);
  spot.y = storable(y);
  if (z !== 0 || spot.z !== undefined) spot.z = storable(z);
}

export interface Noise extends Spot {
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

/** Where somebody was last noticed. */
export interface Memory extends Spot {
  time: number;
  /** The seconds over which it fades. */
  lasts: number;
  how: "seen" | "heard";
  by: number;
}

/** What one agent knows. */
export interface Mind {
  memory: Memory | null;
  /** `isHeld` while the Pick point that chose it runs. */
  picked: (Spot & { isHeld: boolean }) | null;
  /** In pairs: a swing under way, and an entity that it has struck. */
  struck?: number[];
}

export interface Knowledge<OwnMind extends Mind = Mind> {
  /** Seconds. All other times go by this. */
  time: number;
  /** The last that a noise, a swing or an order was given. */
  serial: number;
  noises: Noise[];
  /** By entity. */
  minds: Record<number, OwnMind>;
  /** The latest that each team was told. */
  reports: { team: string; memory: Memory }[];
}

export interface Knower {
  id: number;
  team: string;
}

export function addNoise(
  known: Knowledge,
  place: Readonly<Spot>,
  carries: number,
  by: Knower | undefined,
  name: string,
) {
  if (!(carries > 0) || !isPlace(place)) return;
  const noise = { serial: ++known.serial, time: known.time, x: 0, y: 0, carries: storable(carries) };
  moveSpot(noise, place);
  known.noises.push({ ...noise, by: by?.id ?? 0, team: by?.team ?? "", name });
  if (known.noises.length > MOST_KEPT) known.noises.shift();
}

export function dropOldNoises({ noises, time }: Knowledge): void {
  while (noises.length > 0 && time - noises[0]!.time > NOISE_SECONDS) noises.shift();
}

/** From 1 when it is made, down to 0. */
export function certaintyOf({ time }: Knowledge, memory: Memory | null | undefined): number {
  return memory ? Math.max(0, 1 - (time - memory.time) / memory.lasts) : 0;
}

function reportTo({ reports }: Knowledge, team: string): Memory | undefined {
  for (let i = 0; i < reports.length; i++) if (reports[i]!.team === team) return reports[i]!.memory;
  return undefined;
}

/** The newer of its own memory and its team's, of those that have not faded. */
export function recall(known: Knowledge, { id, team }: Knower): Memory | undefined {
  const own = known.minds[id]?.memory;
  const told = reportTo(known, team);
  if (!own || certaintyOf(known, own) === 0) return certaintyOf(known, told) > 0 ? told : undefined;
  return told && told.time > own.time && certaintyOf(known, told) > 0 ? told : own;
}

export function blankMemory(): Memory {
  return { x: 0, y: 0, time: 0, lasts: 1, how: "seen", by: 0 };
}

/** The team's memory, to write to. */
export function reportToChange(known: Knowledge, team: string): Memory {
  if (!reportTo(known, team)) known.reports.push({ team, memory: blankMemory() });
  return reportTo(known, team)!;
}

export function overwrite(memory: Memory, news: Readonly<Memory>): void {
  // Within one tick, the eyes know better than the ears.
  if (news.how === "heard" && memory.how === "seen" && memory.by !== 0 && memory.time === news.time) return;
  moveSpot(memory, news);
  memory.time = news.time;
  memory.lasts = news.lasts;
  memory.how = news.how;
  memory.by = news.by;
}
