import { FAR } from "../../runtime/debug.ts";
import type { TroubleKind } from "../../schemas/formats/trouble-kinds.ts";
import type { ElementRef } from "../../simulator/stage/frame.ts";
import type { Alarm } from "../../simulator/trouble/alarm.ts";
import { compareTracks, type Placed, type TrackInfo } from "./tracks.ts";

// A tick here is the number of ticks run when the thing can first be seen: seek there to look at it.

export interface Mark {
  tick: number;
  /** None for the run as a whole. */
  agent: string | undefined;
  kind: "event" | "intervention" | "departure" | TroubleKind;
  text: string;
  element?: ElementRef;
}

/** It lasts until the next. */
export interface Span {
  tick: number;
  /** With none it is a gap. Several are actions that run side by side. */
  active: readonly Placed[];
}

export interface Track extends TrackInfo {
  spans: Span[];
}

/** All that is drawn of one agent. */
export interface Lane {
  agent: string;
  agentType: string;
  /** In the order in which they are drawn. Folded, the lane shows only the first. */
  tracks: Track[];
  /** When it took transitions. */
  moves: number[];
}

export interface Plot {
  agent: string;
  variable: string;
  /** True and false are 1 and 0. NaN is a gap. */
  points: [tick: number, value: number][];
}

export const TICKS_BETWEEN_SAMPLES = 6;

/** A distance to nothing would flatten all the rest of a plot. */
export const plotted = (value: number | boolean): number =>
  Math.abs(Number(value)) === FAR ? Number.NaN : Number(value);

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

/** Starts a span in each track that does not show just those of `active` which belong in it. */
export function drawTracks({ tracks }: Lane, tick: number, active: readonly Placed[]): void {
  for (const { track } of active) {
    if (tracks.some(({ key }) => key === track.key)) continue;
    tracks.push({ ...track, spans: [] });
    tracks.sort(compareTracks);
  }
  for (const { key, spans } of tracks) {
    const own = active.filter(({ track }) => track.key === key);
    const shown = spans.at(-1)?.active ?? [];
    const isSame =
      own.length === shown.length &&
      own.every((each, at) => each.key === shown[at]!.key && each.name === shown[at]!.name);
    if (!isSame) append(spans, { tick, active: own });
  }
}

/** The ticks from `since` on at which a lane's agent took a transition, or something started in one of its tracks. In no order. */
export function changesIn({ moves, tracks }: Lane, isFolded: boolean, since = 0): number[] {
  const starts = (isFolded ? tracks.slice(0, 1) : tracks).flatMap(({ spans }) =>
    spans
      .slice(spans.findLastIndex(({ tick }) => tick < since) + 1)
      .flatMap(({ tick, active }) => (tick > 1 && active.length > 0 ? tick : [])),
  );
  return [...moves.slice(moves.findLastIndex((tick) => tick < since) + 1), ...starts];
}

/** What a run looked like, in bounded memory. Plain data, apart from its methods. */
export class Timeline {
  /** The furthest tick that has been run. */
  end = 0;
  readonly lanes = new Map<string, Lane>();
  /** Events and interventions. */
  readonly marks: Mark[] = [];
  /** Apart, so that events do not crowd them out. */
  readonly troubles: Alarm[] = [];
  plots: Plot[] = [];

  /** In a crowd only the first agents, and those that are watched, have one. */
  laneOf(agent: string, agentType: string, isWatched: boolean): Lane | undefined {
    if (!this.lanes.has(agent) && (isWatched || this.lanes.size < MOST_LANES))
      this.lanes.set(agent, { agent, agentType, tracks: [], moves: [] });
    return this.lanes.get(agent);
  }

  /** Those that it has already keep their points. Gives the others. */
  choosePlots(wanted: readonly Omit<Plot, "points">[]): Plot[] {
    const had = this.plots;
    this.plots = wanted.map(
      (plot) =>
        had.find((each) => each.agent === plot.agent && each.variable === plot.variable) ?? { ...plot, points: [] },
    );
    return this.plots.filter((plot) => !had.includes(plot));
  }

  addTrouble(mark: Alarm): void {
    if (this.troubles.length < MOST_TROUBLES) this.troubles.push(mark);
  }

  cutAfter(tick: number): void {
    this.end = tick;
    for (const lane of this.lanes.values()) {
      for (const { spans } of lane.tracks) dropAfter(spans, tick, (span) => span.tick);
      lane.tracks = lane.tracks.filter(({ spans }) => spans.length > 0);
      dropAfter(lane.moves, tick, (move) => move);
    }
    for (const marks of [this.marks, this.troubles] as Mark[][]) dropAfter(marks, tick, (mark) => mark.tick);
    for (const { points } of this.plots) dropAfter(points, tick, ([at]) => at);
  }

  /** Gives what has been drawn the names that `placed` has for it. */
  rename(placed: readonly Placed[]): void {
    const byKey = new Map(placed.map((each) => [each.key, each]));
    const trackNames = new Map(placed.map(({ track }) => [track.key, track.name]));
    for (const track of [...this.lanes.values()].flatMap(({ tracks }) => tracks)) {
      track.name = trackNames.get(track.key) ?? track.name;
      track.spans = track.spans.map(({ tick, active }) => ({
        tick,
        active: active.map((each) => byKey.get(each.key) ?? each),
      }));
    }
  }

  copy(): Timeline {
    const copy = new Timeline();
    copy.end = this.end;
    for (const lane of this.lanes.values()) {
      const tracks = lane.tracks.map((track) => ({ ...track, spans: [...track.spans] }));
      copy.lanes.set(lane.agent, { ...lane, tracks, moves: [...lane.moves] });
    }
    copy.marks.push(...this.marks);
    copy.troubles.push(...this.troubles);
    copy.plots = this.plots.map((plot) => ({ ...plot, points: [...plot.points] }));
    return copy;
  }
}
