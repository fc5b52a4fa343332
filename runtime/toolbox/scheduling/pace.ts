import type { Thinking } from "../../../schemas/formats/thinking.ts";

/** When one agent thinks. It is plain data, and counts ticks rather than time, so that a run repeats. */
export interface Pace {
  /** The `beyond` of its level of detail, or 0 for the nearest. */
  beyond: number;
  /** 0 until its first tick. */
  every: number;
  /** Ticks until its next thought: 0 on a tick on which it thinks. */
  wait: number;
  /** Since its last thought, this tick included. */
  ticks: number;
  seconds: number;
}

const UNPLACED = -1;

export function newPace(): Pace {
  return { beyond: 0, every: 0, wait: 0, ticks: 0, seconds: 0 };
}

/** Moves a pace on to the next tick. Call `spreadPhases` once all have moved. */
export function advancePace(pace: Pace, thinking: Thinking, distance: number, dt: number): void {
  const { levels, hysteresis = 2, spread = true } = thinking;
  let { every = 1 } = thinking;
  let beyond = 0;
  for (let i = 0; levels !== undefined && i < levels.length; i++) {
    const level = levels[i]!;
    const edge = level.beyond <= pace.beyond ? level.beyond - hysteresis : level.beyond;
    if (distance <= edge || level.beyond < beyond) continue;
    beyond = level.beyond;
    every = level.every;
  }
  const hasThought = pace.wait === 0;
  pace.ticks = hasThought ? 1 : pace.ticks + 1;
  pace.seconds = hasThought ? dt : pace.seconds + dt;
  if (every === pace.every) pace.wait = hasThought ? every - 1 : pace.wait - 1;
  else pace.wait = spread && every > 1 ? UNPLACED : 0;
  pace.every = every;
  pace.beyond = beyond;
}

let thinkers = new Int32Array(0);

function book({ wait, every }: Pace, horizon: number): void {
  for (let tick = wait; tick < horizon; tick += every) thinkers[tick]!++;
}

/** Gives each pace whose rate has just changed the least crowded of the ticks ahead (Wright's method). */
export function spreadPhases(paces: readonly Pace[]): void {
  let horizon = 0;
  for (let i = 0; i < paces.length; i++) if (paces[i]!.wait === UNPLACED) horizon = Math.max(horizon, paces[i]!.every);
  if (horizon === 0) return;
  if (thinkers.length < horizon) thinkers = new Int32Array(horizon);
  thinkers.fill(0);
  for (let i = 0; i < paces.length; i++) if (paces[i]!.wait >= 0 && paces[i]!.every > 1) book(paces[i]!, horizon);
  for (let i = 0; i < paces.length; i++) {
    const pace = paces[i]!;
    if (pace.wait !== UNPLACED) continue;
    pace.wait = 0;
    // The ticks that it has waited count, or one that kept changing levels would never think.
    for (let tick = 1; tick <= pace.every - pace.ticks; tick++)
      if (thinkers[tick]! < thinkers[pace.wait]!) pace.wait = tick;
    book(pace, horizon);
  }
}
