import type { ElementRef } from "../../simulator/stage/frame.ts";

export type Trouble = "flip-flop" | "stuck" | "cancelling" | "restarting" | "unheard" | "never-entered";

// A tick here is the number of ticks run when the thing can first be seen: seek there to look at it.

export interface Mark {
  tick: number;
  /** None for the run as a whole. */
  agent: string | undefined;
  kind: "event" | "intervention" | Trouble;
  text: string;
  element?: ElementRef;
}

export interface Lane {
  agent: string;
  agentType: string;
  /** Each lasts until the next. An empty label is a gap: dead, or with nothing active. */
  spans: { tick: number; label: string }[];
  /** When it took transitions. */
  moves: number[];
}

export interface Plot {
  agent: string;
  variable: string;
  /** True and false are 1 and 0. NaN is a gap. */
  points: [tick: number, value: number][];
}

const MOST_LANES = 100;
const MOST_IN_A_LIST = 4000;
const MOST_TROUBLES = 500;

/** Past the limit the oldest quarter goes. */
export function append<Item>(list: Item[], item: Item): void {
  if (list.push(item) > MOST_IN_A_LIST) list.splice(0, MOST_IN_A_LIST / 4);
}

function dropAfter<Item>(list: Item[], tick: number, tickOf: (item: Item) => number): void {
  list.length = list.findLastIndex((item) => tickOf(item) <= tick) + 1;
}

/** What a run looked like, in bounded memory. Plain data, apart from its methods. */
export class Timeline {
  /** The furthest tick that has been run. */
  end = 0;
  readonly lanes = new Map<string, Lane>();
  /** Events and interventions. */
  readonly marks: Mark[] = [];
  /** Apart, so that events do not crowd them out. */
  readonly troubles: Mark[] = [];
  plots: Plot[] = [];

  /** In a crowd only the first agents, and those that are watched, have one. */
  laneOf(agent: string, agentType: string, isWatched: boolean): Lane | undefined {
    if (!this.lanes.has(agent) && (isWatched || this.lanes.size < MOST_LANES))
      this.lanes.set(agent, { agent, agentType, spans: [], moves: [] });
    return this.lanes.get(agent);
  }

  addTrouble(mark: Mark): void {
    if (this.troubles.length < MOST_TROUBLES) this.troubles.push(mark);
  }

  cutAfter(tick: number): void {
    this.end = tick;
    for (const { spans, moves } of this.lanes.values()) {
      dropAfter(spans, tick, (span) => span.tick);
      dropAfter(moves, tick, (move) => move);
    }
    for (const marks of [this.marks, this.troubles]) dropAfter(marks, tick, (mark) => mark.tick);
    for (const { points } of this.plots) dropAfter(points, tick, ([at]) => at);
  }

  copy(): Timeline {
    const copy = new Timeline();
    copy.end = this.end;
    for (const { agent, agentType, spans, moves } of this.lanes.values())
      copy.lanes.set(agent, { agent, agentType, spans: [...spans], moves: [...moves] });
    copy.marks.push(...this.marks);
    copy.troubles.push(...this.troubles);
    copy.plots = this.plots.map((plot) => ({ ...plot, points: [...plot.points] }));
    return copy;
  }
}
