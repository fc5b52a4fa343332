import { Breakpoints, DamagedRecording } from "../../runtime/debug.ts";
import { type Breakpoint, type Hit, type LogEntry, TICKS_PER_SECOND } from "../../schemas/formats/debugging.ts";
import { secondsInWords } from "../../simulator/stage/frame.ts";
import type { CoverageRow } from "../run/coverage.ts";
import { FIRST_SPACING } from "../run/history.ts";
import { LOOK_BACK_SECONDS } from "../run/inquiry.ts";
import { changesIn, type Plot, type Timeline } from "../run/timeline.ts";
import { stopInWords } from "../views/log.ts";
import { type Departure, FlightChronicler, samplePlot } from "./chronicler.ts";
import { conditionTester } from "./conditions.ts";
import type { Flight } from "./flight.ts";
import { FlightInquiry } from "./inquiry.ts";
import { type FlightKeyframe, FlightPlayhead, type ReplayedAgent } from "./playhead.ts";

/** Over all keyframes. When there would be more, every other keyframe goes. */
const MOST_SAVED_NUMBERS = 8_000_000;
/** What else an agent or a place takes in a keyframe, counted in numbers. */
const OVERHEAD = 40;

const weightOf = ({ agents, places, names }: FlightKeyframe) =>
  agents.reduce((sum, { numbers }) => sum + numbers.length + OVERHEAD, (places.size + names.size) * 4 + OVERHEAD);

/** A game's recording that can be rewound and asked why, as the preview's run can. It cannot be changed. */
export class FlightDebugger {
  /** At the tick that is shown. */
  readonly playhead: FlightPlayhead;
  readonly inquiry: FlightInquiry;
  /** Goes ahead, through each step as it is first read. */
  private readonly scout: FlightPlayhead;
  private readonly chronicler: FlightChronicler;
  private readonly keyframes: FlightKeyframe[] = [];
  private spacing = FIRST_SPACING;
  private savedNumbers = 0;
  private readonly breakpoints = new Breakpoints<ReplayedAgent>({
    nameOf: ({ name }) => name,
    kindOf: ({ agent }) => agent.behaviour,
    isCalled: (agent, name) => agent.name === name,
  });

  constructor(readonly flight: Flight) {
    const { keyframes, breakpoints } = this;
    this.scout = new FlightPlayhead(flight, []);
    this.chronicler = new FlightChronicler(this.scout);
    keyframes.push(this.scout.save());
    this.playhead = new FlightPlayhead(flight, keyframes);
    this.playhead.follower = {
      enter: (agent, element) => breakpoints.element("enter", agent, element),
      exit: (agent, element) => breakpoints.element("exit", agent, element),
      take: (agent, transition) => breakpoints.element("take", agent, transition),
      hear: (agent, event) => breakpoints.event(agent, event),
    };
    this.inquiry = new FlightInquiry(new FlightPlayhead(flight, keyframes), () => keyframes[0]!.tick);
  }

  get tick(): number {
    return this.playhead.tick;
  }

  /** The earliest tick that can be shown. Before its first step, a recording has nobody in it. */
  get start(): number {
    return Math.min(this.timeline.end, Math.max(1, this.keyframes[0]!.tick));
  }

  get timeline(): Timeline {
    return this.chronicler.timeline;
  }

  get watched(): string | undefined {
    return this.playhead.journal.watched;
  }

  get departures(): { first: readonly Departure[]; count: number } {
    return { first: this.chronicler.departures, count: this.chronicler.departureCount };
  }

  /** A sentence for each behaviour that has no "why not?", saying why. */
  get unexplained(): string[] {
    return [...this.scout.scene.programs].flatMap(([name, { obstacle }]) =>
      obstacle ? `“${name}” cannot be explained. ${obstacle}` : [],
    );
  }

  /** How many ticks of agents have been replayed. */
  get agentTicks(): number {
    return this.chronicler.ticks;
  }

  /** As the latest step that has been read left things. */
  get latest(): Pick<FlightPlayhead, "scene" | "nameOf" | "extent"> {
    return this.scout;
  }

  /** Replays the next step for the first time. False if there is none yet. Throws, with a sentence, if it is damaged. */
  readStep(): boolean {
    const { flight, scout } = this;
    try {
      const records = flight.readStep();
      if (!records) return false;
      scout.play(flight.steps.at(-1)!.tick, records);
      this.chronicler.stepped();
    } catch (error) {
      // Only a damaged program makes a look at an agent throw, and it may throw anything.
      const fault = error instanceof DamagedRecording ? error.message : "a program in it cannot run";
      throw new Error(`It is damaged at ${secondsInWords(this.timeline.end)}: ${fault}.`, { cause: error });
    }
    if (scout.tick >= this.keyframes.at(-1)!.tick + this.spacing) this.keep(scout.save());
    return true;
  }

  /** Forgets the oldest steps of a live recording until it takes about `bytes`. Its lanes stay. */
  trimTo(bytes: number): void {
    const { flight, keyframes } = this;
    const end = flight.steps.at(-1)?.end ?? 0;
    const first = keyframes.findLastIndex(({ tick }) => end - (flight.steps[flight.stepAt(tick)]?.end ?? 0) >= bytes);
    if (first < 1) return;
    for (const dropped of keyframes.splice(0, first)) this.savedNumbers -= weightOf(dropped);
    flight.dropBefore(flight.stepAt(keyframes[0]!.tick) + 1);
    if (this.tick < this.start) this.seek(this.start);
  }

  watch(agent: string | undefined): void {
    this.playhead.journal.watch(agent);
  }

  /** Goes on by one tick, and tells of a breakpoint that it met. */
  step(): Hit | undefined {
    const { playhead } = this;
    playhead.walkTo(Math.min(this.timeline.end, playhead.tick + 1));
    playhead.journal.drain();
    const stop = this.breakpoints.takeAfter([...playhead.agents.values()]);
    return stop && stopInWords(stop);
  }

  /** Breakpoints do not stop it. */
  seek(tick: number): void {
    this.playhead.seek(Math.max(this.start, Math.min(this.timeline.end, tick)));
    this.arm();
  }

  /** To just after the agent's next transition or start of an action, or the one before. False if there is none. */
  stepToTransition(agent: string, direction: 1 | -1, isFolded = false): boolean {
    const lane = this.timeline.lanes.get(agent);
    const [next] = (lane ? changesIn(lane, isFolded, this.start) : [])
      .filter((tick) => (tick - this.tick) * direction > 0)
      .sort((a, b) => (a - b) * direction);
    if (next !== undefined) this.seek(next);
    return next !== undefined;
  }

  setBreakpoints(list: readonly Breakpoint[]): void {
    this.breakpoints.list = list;
    this.arm();
  }

  /** A new plot is filled in for a few minutes on each side of the present tick. */
  setPlots(wanted: readonly Omit<Plot, "points">[]): void {
    const { timeline, flight } = this;
    const added = timeline.choosePlots(wanted);
    if (added.length === 0) return;
    const scratch = new FlightPlayhead(flight, this.keyframes);
    const reach = 5 * LOOK_BACK_SECONDS * TICKS_PER_SECOND;
    scratch.runs = () => false;
    for (const { tick } of flight.steps) {
      if (Math.abs(tick - this.tick) > reach || tick > timeline.end) continue;
      scratch.seek(tick);
      for (const plot of added) samplePlot(scratch, plot);
    }
  }

  coverage(): CoverageRow[] {
    return this.playhead.coverage.rows(this.tick);
  }

  /** Of the ticks from `from` up to the present one: the watched agent's entries, and everyone's faults. */
  logSince(from: number): LogEntry[] {
    const { logs } = this.chronicler;
    const own = this.watched === undefined ? [] : (logs.get(this.watched) ?? []);
    return [...(logs.get(undefined) ?? []), ...own]
      .filter(({ tick }) => tick >= from && tick < this.tick)
      .sort((a, b) => a.tick - b.tick);
  }

  private arm(): void {
    const { playhead } = this;
    this.breakpoints.armFor([...playhead.agents.values()], ({ when }) => conditionTester(playhead, when));
  }

  private keep(keyframe: FlightKeyframe): void {
    const { keyframes } = this;
    keyframes.push(keyframe);
    this.savedNumbers += weightOf(keyframe);
    if (this.savedNumbers <= MOST_SAVED_NUMBERS) return;
    this.spacing *= 2;
    keyframes.splice(0, Infinity, ...keyframes.filter((_, at) => at % 2 === 0));
    this.savedNumbers = keyframes.reduce((sum, each) => sum + weightOf(each), 0);
  }
}
