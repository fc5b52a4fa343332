import type { Debugger, Lane, Mark, Plot, Timeline } from "../../../debugger/index.ts";

const LANE_HEIGHT = 24;
const PLOT_HEIGHT = 44;
/** A lane is told in no finer steps than this share of the view. */
const FINEST = 1 / 300;

/** The part of the timeline that is in view: ticks across, and pixels down. */
export interface Window {
  from: number;
  to: number;
  top: number;
  bottom: number;
}

export interface Span {
  from: number;
  to: number;
  /** None where states change too quickly to be told apart. */
  label: string | undefined;
}

export type Row = { agent: string; top: number; height: number } & (
  | { kind: "lane" | "ghost"; agentType: string; spans: Span[]; marks: Mark[] }
  | { kind: "plot"; variable: string; points: Plot["points"]; ghostPoints: Plot["points"] }
);

function spansIn({ spans }: Lane, end: number, { from, to }: Window): Span[] {
  const finest = (to - from) * FINEST;
  const shown: Span[] = [];
  for (const [index, { tick, label }] of spans.entries()) {
    const until = spans[index + 1]?.tick ?? end;
    if (until < from || tick > to || label === "") continue;
    const last = shown.at(-1);
    const joins = last?.to === tick && until - tick < finest && (last.label === undefined || tick - last.from < finest);
    if (joins) Object.assign(last, { to: until, label: undefined });
    else shown.push({ from: tick, to: until, label });
  }
  return shown;
}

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

/** Each agent's lane, with its ghost's and its plots below it. Only what is in view is filled in. */
export function timelineRows(run: Debugger, window: Window) {
  const { timeline } = run;
  const former = run.ghost?.timeline;
  const rows: Row[] = [];
  let [height, watchedTop] = [0, 0];

  function add(rowHeight: number, make: (place: { top: number; height: number }) => Row): void {
    if (height + rowHeight > window.top && height < window.bottom) rows.push(make({ top: height, height: rowHeight }));
    height += rowHeight;
  }
  function addLane(kind: "lane" | "ghost", of: Timeline | undefined, agent: string): void {
    const lane = of?.lanes.get(agent);
    if (!of || !lane) return;
    add(LANE_HEIGHT, (place) => {
      return {
        ...place,
        kind,
        agent,
        agentType: lane.agentType,
        spans: spansIn(lane, of.end, window),
        marks: marksIn(of, agent, window),
      };
    });
  }

  for (const agent of timeline.lanes.keys()) {
    if (agent === run.simulation.game.journal.watched) watchedTop = height;
    addLane("lane", timeline, agent);
    addLane("ghost", former, agent);
    for (const plot of timeline.plots.filter((each) => each.agent === agent)) {
      add(PLOT_HEIGHT, (place) => {
        const [points, ghostPoints] = [pointsIn(timeline, plot, window), pointsIn(former, plot, window)];
        return { ...place, kind: "plot", agent, variable: plot.variable, points, ghostPoints };
      });
    }
  }
  return { rows, height, watchedTop, marks: marksIn(timeline, undefined, window), troubles: timeline.troubles.length };
}
