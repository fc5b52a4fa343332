import { isSame, type Meddling, type RecordedTick } from "../../runtime/debug.ts";
import type { ElementInfo } from "../../runtime/index.ts";
import type { LogEntry } from "../../schemas/formats/debugging.ts";
import { append, drawTracks, type Mark, type Plot, plotted, TICKS_BETWEEN_SAMPLES, Timeline } from "../run/timeline.ts";
import { placingOf } from "../run/tracks.ts";
import type { FlightFollower, FlightPlayhead, ReplayedAgent } from "./playhead.ts";
import type { RecordedProgram } from "./sources.ts";
import { FlightSpotter } from "./trouble.ts";

/** A tick in which the replay did not do what the game did. */
export interface Departure {
  /** The number of ticks run when it is over. */
  tick: number;
  agent: string;
  /** A clause. */
  text: string;
}

const MOST_DEPARTURES = 100;
/** Agents come and go, and each leaves its lane behind. Past this, the lanes of those that went first make room. */
const MOST_LANES = 1000;

/** A game may tick on any ticks, so this goes by the time since the last point. */
export function samplePlot(playhead: FlightPlayhead, { agent: name, variable, points }: Plot): void {
  const { tick } = playhead;
  const { agent } = playhead.agentCalled(name) ?? {};
  if (!agent?.variables.has(variable) || tick - (points.at(-1)?.[0] ?? -Infinity) < TICKS_BETWEEN_SAMPLES) return;
  const value = agent.get(variable);
  if (typeof value !== "number" && typeof value !== "boolean") return;
  append(points, [tick, plotted(value)]);
}

/** Follows the playhead that first reads a recording, and notes all that is shown of the whole of it. */
export class FlightChronicler implements FlightFollower {
  readonly timeline = new Timeline();
  /** The first ones, and how many there are. */
  readonly departures: Departure[] = [];
  departureCount = 0;
  /** How many ticks of agents it has seen. */
  ticks = 0;
  /** By agent. Faults are under no name, since they are shown whoever is watched. */
  readonly logs = new Map<string | undefined, LogEntry[]>();
  private readonly spotter: FlightSpotter;
  private readonly changed = new Set<ReplayedAgent>();
  /** The names of those who have gone. */
  private readonly absent = new Set<string>();
  /** By behaviour: the last that was run. */
  private readonly programs = new Map<string, RecordedProgram>();

  constructor(private readonly playhead: FlightPlayhead) {
    this.spotter = new FlightSpotter(playhead);
    playhead.follower = this;
  }

  beforeTick(replayed: ReplayedAgent, _tick: RecordedTick, meddling: Meddling & { isSetBack: boolean }): void {
    // The journal writes the transitions of one agent at a time.
    this.playhead.journal.watch(replayed.name);
    if (!meddling.hasJumped) return;
    // Lanes stand in the order in which their agents were first ticked.
    this.laneOf(replayed);
    this.changed.add(replayed);
    this.spotter.restart(replayed);
    if (meddling.isSetBack) this.mark(replayed, "intervention", "The game reset or restored it");
    this.markEdit(replayed.recorded);
  }

  afterTick(replayed: ReplayedAgent, { reports }: RecordedTick, departure: string | undefined): void {
    const { name, agent } = replayed;
    this.ticks++;
    for (const { kind, element: index, message } of reports) {
      const element = index > 0 ? agent.population.program.elements[index] : undefined;
      if (kind !== "said") this.playhead.journal.report(name, { severity: kind, agent: agent.id, element, message });
    }
    if (departure === undefined) return;
    this.changed.add(replayed);
    this.spotter.restart(replayed);
    if (this.departureCount++ >= MOST_DEPARTURES) return;
    this.departures.push({ tick: this.playhead.tick + 1, agent: name, text: departure });
    this.mark(replayed, "departure", `The replay departs from the recording: ${departure}`);
  }

  enter(replayed: ReplayedAgent): void {
    this.changed.add(replayed);
  }

  exit(replayed: ReplayedAgent): void {
    this.changed.add(replayed);
  }

  take(replayed: ReplayedAgent, _transition: ElementInfo): void {
    const { moves } = this.laneOf(replayed);
    if (moves.at(-1) !== this.playhead.tick + 1) append(moves, this.playhead.tick + 1);
  }

  hear(replayed: ReplayedAgent, event: string): void {
    this.mark(replayed, "event", event);
  }

  gone(replayed: ReplayedAgent): void {
    this.changed.delete(replayed);
    this.spotter.forget(replayed);
    drawTracks(this.laneOf(replayed), this.playhead.tick + 1, []);
    this.absent.add(replayed.name);
  }

  stepped(): void {
    const { timeline, playhead, logs } = this;
    timeline.end = playhead.tick;
    for (const replayed of this.changed) {
      if (replayed.agent.base < 0) continue;
      const { compilation } = replayed.recorded;
      const placing = compilation && placingOf(compilation);
      const active = replayed.agent.active().flatMap(({ element }) => placing?.get(element.index) ?? []);
      drawTracks(this.laneOf(replayed), playhead.tick, active);
    }
    this.changed.clear();
    for (const alarm of this.spotter.stepped()) timeline.addTrouble(alarm);
    for (const plot of timeline.plots) samplePlot(playhead, plot);
    for (const entry of playhead.journal.drain()) {
      const key = entry.kind === "error" || entry.kind === "warning" ? undefined : entry.agent;
      if (!logs.has(key)) logs.set(key, []);
      append(logs.get(key)!, entry);
    }
  }

  /** An editor that attaches sends every behaviour, edited or not. */
  private markEdit(recorded: RecordedProgram): void {
    const { name } = recorded.program;
    const former = this.programs.get(name) ?? recorded;
    this.programs.set(name, recorded);
    if (former === recorded || isSame(former.compilation?.program, recorded.compilation?.program)) return;
    const text = `The game took an edit to “${name}”`;
    append(this.timeline.marks, { tick: this.playhead.tick + 1, agent: undefined, kind: "intervention", text });
  }

  private mark({ name }: ReplayedAgent, kind: Mark["kind"], text: string): void {
    append(this.timeline.marks, { tick: this.playhead.tick + 1, agent: name, kind, text });
  }

  private laneOf({ name, agent }: ReplayedAgent) {
    const { timeline, absent } = this;
    absent.delete(name);
    const [oldest] = timeline.lanes.size >= MOST_LANES && !timeline.lanes.has(name) ? absent : [];
    if (oldest !== undefined) for (const each of [timeline.lanes, absent, this.logs]) each.delete(oldest);
    return timeline.laneOf(name, agent.behaviour, true)!;
  }
}
