import { compareTracks, type Debugger, type Mark, type Plot, type Timeline } from "../../../debugger/index.ts";
import { type Scale, type Span, spansIn } from "./timeline-spans.ts";

const LANE_HEIGHT = 24;
const TRACK_HEIGHT = 20;
const PLOT_HEIGHT = 44;
/** Marks and plots are told in no finer steps than this share of the view. */
const FINEST = 1 / 300;

/** The part of the timeline that is in view: ticks across, and pixels down. */
export interface Window extends Scale {
  top: number;
  bottom: number;
}

export type Row = { agent: string; top: number; height: number } & (
  | {
      kind: "lane" | "ghost";
      spans: Span[];
      marks: Mark[];
      /** Nothing if it has no further tracks. */
      isFolded: boolean | undefined;
    }
  | { kind: "track"; key: string; name: string; depth: number; isGhost: boolean; spans: Span[] }
  | { kind: "plot"; variable: string; points: Plot["points"]; ghostPoints: Plot["points"] }
);

/** Of marks of one kind that would cover each other, the first. */
function marksIn({ marks, troubles }: Timeline, agent: string | undefined, { from, to }: Window): Mark[] {
  const places = new Map<string, Mark>();
  for (const mark of [...marks, ...troubles]) {
    if (mark.agent !== agent || mark.tick < from || mark.tick > to) continue;
    const place = `${mark.kind} ${Math.floor(mark.tick / ((to - from) * FINEST * 3))}`;
    if (!places.has(place)) places.set(place, mark);
  }
  return [...places.values()];
}

/** The lowest and highest of each step, so that a spike shows at any zoom. NaN is a gap. */
function pointsIn(timeline: Timeline | undefined, { agent, variable }: Plot, { from, to }: Window): Plot["points"] {
  const all = timeline?.plots.find((plot) => plot.agent === agent && plot.variable === variable)?.points ?? [];
  const near = all.filter((_, at) => (all[at + 1]?.[0] ?? Infinity) >= from && (all[at - 1]?.[0] ?? 0) <= to);
  const steps = new Map<number, [low: [number, number], high: [number, number]]>();
  for (const point of near) {
    const step = Math.floor(point[0] / ((to - from) * FINEST));
    const [low, high] = steps.get(step) ?? [point, point];
    steps.set(step, [point[1] >= low[1] ? low : point, point[1] <= high[1] ? high : point]);
  }
  const kept = new Set([...steps.values()].flat());
  return near.filter((point) => kept.has(point));
}

/** Each agent's lane, with its tracks and plots below it, and the ghost's under each. Only what is in view is filled in. */
export function timelineRows(
  run: Pick<Debugger, "timeline" | "watched"> & Partial<Pick<Debugger, "ghost">>,
  window: Window,
  folds: readonly [agent: string, isFolded: boolean][] = [],
) {
  const { timeline, watched } = run;
  const former = run.ghost?.timeline;
  const rows: Row[] = [];
  let [height, watchedTop] = [0, 0];

  function add(rowHeight: number, make: (place: { top: number; height: number }) => Row): void {
    if (height + rowHeight > window.top && height < window.bottom) rows.push(make({ top: height, height: rowHeight }));
    height += rowHeight;
  }
  function addLanes(agent: string): void {
    const isFolded = folds.find(([name]) => name === agent)?.[1] ?? agent !== watched;
    const runs = [timeline, ...(former?.lanes.has(agent) ? [former] : [])];
    const tracksIn = (of: Timeline) => of.lanes.get(agent)?.tracks ?? [];
    const byKey = new Map(runs.toReversed().flatMap((of) => tracksIn(of).map((track) => [track.key, track] as const)));
    const tracks = [...byKey.values()].sort(compareTracks);
    const spansOf = (of: Timeline, key: string | undefined) =>
      spansIn(tracksIn(of).find((track) => track.key === key)?.spans ?? [], of.end, window);
    // Unfolded, a region keeps its name, in a row of its own.
    const own = isFolded || tracks.length === 1 || tracks[0]?.path.length === 0 ? tracks[0] : undefined;
    for (const of of runs) {
      add(LANE_HEIGHT, (place) => ({
        ...place,
        kind: of === timeline ? "lane" : "ghost",
        agent,
        isFolded: tracks.length > 1 ? isFolded : undefined,
        spans: spansOf(of, own?.key),
        marks: marksIn(of, agent, window),
      }));
    }
    for (const { key, name, path } of isFolded ? [] : tracks.filter((track) => track !== own)) {
      const isAbove = (other: readonly number[]) =>
        other.length > 0 && other.length < path.length && other.every((rank, at) => rank === path[at]);
      const depth = tracks.filter((other) => isAbove(other.path)).length;
      for (const of of runs.filter((each) => tracksIn(each).some((track) => track.key === key))) {
        const about = { agent, key, name, depth, isGhost: of !== timeline };
        add(TRACK_HEIGHT, (place) => ({ ...place, ...about, kind: "track", spans: spansOf(of, key) }));
      }
    }
  }

  for (const agent of timeline.lanes.keys()) {
    if (agent === watched) watchedTop = height;
    addLanes(agent);
    for (const plot of timeline.plots.filter((each) => each.agent === agent)) {
      add(PLOT_HEIGHT, (place) => {
        const [points, ghostPoints] = [pointsIn(timeline, plot, window), pointsIn(former, plot, window)];
        return { ...place, kind: "plot", agent, variable: plot.variable, points, ghostPoints };
      });
    }
  }
  return { rows, height, watchedTop, marks: marksIn(timeline, undefined, window) };
}
