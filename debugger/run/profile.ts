import { type ElementRef, TICKS_PER_SECOND } from "../../simulator/stage/frame.ts";
import { type History, Playhead } from "./history.ts";
import { Profiler } from "./profiler.ts";

const PROFILED_TICKS = 3 * TICKS_PER_SECOND;

export interface ProfileRow extends ElementRef {
  name: string;
  ticks: number;
  /** Its part of the time that all nodes took, from 0 to 1. */
  share: number;
}

/** Of all agents. */
export interface RunProfile {
  /** How many nodes were ticked in each tick. */
  work: number[];
  /** The costliest first. */
  rows: ProfileRow[];
}

/** Runs the ticks before `tick` again, and times each node by `now`. The run itself never sees that clock. */
export function profileOf<Extra>(history: History<Extra>, tick: number, now: () => number): RunProfile {
  const profile = new Profiler(now);
  const playhead = new Playhead(history, undefined, { ...history.options, explains: true });
  playhead.seek(Math.max(0, tick - PROFILED_TICKS));
  const work: number[] = [];
  while (playhead.tick < tick) {
    const before = profile.work;
    profile.follow(playhead.simulation.game.runtime.agents);
    playhead.step();
    work.push(profile.work - before);
  }
  const total = [...profile.costs.values()].reduce((sum, { time }) => sum + time, 0);
  // A subtree that is used twice, or a behaviour that was edited, has several copies of one node.
  const rows = new Map<string, ProfileRow>();
  for (const [{ behaviour, id, name }, { ticks, time }] of profile.costs) {
    const key = JSON.stringify([behaviour, id]);
    const row = rows.get(key) ?? { behaviour, id, name, ticks: 0, share: 0 };
    rows.set(key, { ...row, ticks: row.ticks + ticks, share: row.share + (time / total || 0) });
  }
  return { work, rows: [...rows.values()].sort((a, b) => b.share - a.share || b.ticks - a.ticks) };
}
