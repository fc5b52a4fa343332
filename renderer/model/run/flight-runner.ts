import { counted } from "../../../common/counted.ts";
import { messageOf } from "../../../common/message-of.ts";
import { type Breakpoint, Flight, FlightDebugger, flightViews, type Hit, logInWords } from "../../../debugger/index.ts";
import type { FlightContent } from "../../../runtime/debug.ts";
import type { Level } from "../../../schemas/formats/level.ts";
import type { Point } from "../../../schemas/formats/values.ts";
import { blankDocument } from "../../../schemas/templates.ts";
import { secondsInWords } from "../../../simulator/stage/frame.ts";
import { answerFromFlight, type Question } from "./answers.ts";
import { Metronome } from "./metronome.ts";
import {
  type Feed,
  MOST_LOG_ENTRIES,
  type Order,
  type Plotted,
  type Seen,
  type Setting,
  type Status,
  type Update,
} from "./protocol.ts";
import { RunLog } from "./run-log.ts";

/** So long at a time goes on reading ahead, before viewers have their turn. */
const MILLISECONDS_OF_READING = 40;
/** A live recording is trimmed to the first of these whenever it reaches the second. */
const LIVE_BYTES = { kept: 48e6, most: 64e6 };
/** In metres. A map with no level grows by so much at a time. */
const MAP_STEP = 10;

/** For a game that named no level: an empty one round all the places that it recorded. */
function blankLevel({ min, max }: { min: Point; max: Point }): Level {
  const outwards = (point: Point, round: (share: number) => number, side: number) =>
    point.map((metres) => MAP_STEP * round(metres / MAP_STEP + side / 4)) as Point;
  const { format, version } = blankDocument("level");
  return { format, version, bounds: { min: outwards(min, Math.floor, -1), max: outwards(max, Math.ceil, 1) } };
}

/** A game's recording under the transport controls: a file's, or one that an attached game is still adding to. */
export class FlightRunner {
  /** Rises with every change that a viewer could see. */
  version = 0;
  private run: FlightDebugger;
  private readonly isLive: boolean;
  /** There may be steps that it has not read yet. */
  private isBehind = true;
  /** It stays at the end as that moves. */
  private isFollowing = true;
  private wantsToPlay = false;
  private readonly metronome = new Metronome();
  private breakpoints: readonly Breakpoint[] = [];
  private plots: readonly Plotted[] = [];
  private revision = 0;
  private hit: Hit | undefined;
  private remark: string | undefined;
  private damage: string | undefined;
  /** The link's own count of ticks when the game sent the last part, and how far this timeline's end was ahead of that. */
  private gameTick = 0;
  private lead: number | undefined;
  private readonly log = new RunLog();
  private loggedUpTo = 0;
  private shown = { number: 0, inputs: [] as unknown[] };

  constructor(content?: FlightContent) {
    this.isLive = !content;
    this.run = new FlightDebugger(content ? Flight.of(content) : new Flight());
  }

  /** Whether it has work to do as time passes. */
  get playing(): boolean {
    return this.isBehind || (this.wantsToPlay && !this.isFollowing);
  }

  feed({ bytes, sources, isNew, gameTick }: Feed): void {
    if (isNew) {
      const { watched } = this.run;
      this.run = new FlightDebugger(new Flight());
      Object.assign(this, { damage: undefined, lead: undefined, isFollowing: true, wantsToPlay: false });
      this.run.watch(watched);
      this.run.setPlots(this.plots);
      this.run.setBreakpoints(this.breakpoints);
      this.revision++;
    }
    this.gameTick = gameTick;
    if (this.damage !== undefined || (bytes.length === 0 && sources.length === 0 && !isNew)) return;
    this.run.flight.append(bytes, sources);
    this.isBehind = true;
  }

  obey(order: Order): void {
    const { run } = this;
    this.version++;
    this.remark = undefined;
    if (order.type === "speed") this.metronome.speed = order.speed;
    else if (order.type === "play") this.play();
    else if (order.type === "pause") this.wantsToPlay = false;
    else if (order.type === "watch") this.watch(order.agent);
    else if (order.type === "step") this.move(() => this.step());
    else if (order.type === "seek") this.move(() => run.seek(order.tick));
    else if (order.type === "skip") this.move(() => run.seek(run.tick + order.ticks));
    else if (order.type === "restart") this.move(() => run.seek(0));
    else if (order.type === "transition") this.move(() => this.stepToTransition(order));
    else if (order.type === "breakpoints") {
      this.breakpoints = order.list;
      run.setBreakpoints(order.list);
    } else if (order.type === "plots") {
      this.plots = order.list;
      run.setPlots(order.list);
      this.revision++;
    } else if (order.type === "intervene") this.remark = "What a game has recorded cannot be changed.";
  }

  answer(question: Question): unknown {
    return answerFromFlight(this.run, question);
  }

  advance(seconds: number): void {
    if (this.isBehind) this.readOn();
    const isPlaying = () => this.wantsToPlay && !this.isFollowing;
    this.metronome.run(seconds, isPlaying, () => this.step());
  }

  updateSince(seen: Seen | undefined): Update {
    const { playhead } = this.run;
    const setting = this.setting(seen);
    const inspection = flightViews.inspectionOf(playhead);
    this.updateLog();
    return {
      seen: { version: this.version, setting: this.shown.number, edition: this.log.edition, logged: this.log.logged },
      status: this.status(),
      setting,
      frame: flightViews.frameOf(playhead),
      ghostFrame: undefined,
      inspection,
      entityNames: this.isLive ? playhead.allNames() : flightViews.namesIn(inspection, playhead.nameOf),
      log: this.log.since(seen),
    };
  }

  private readOn(): void {
    const { run } = this;
    const until = performance.now() + MILLISECONDS_OF_READING;
    try {
      while (this.isBehind && performance.now() < until) this.isBehind = run.readStep();
    } catch (error) {
      this.damage = messageOf(error);
      this.isBehind = false;
    }
    this.version++;
    this.revision++;
    if (run.flight.size > LIVE_BYTES.most && this.isLive) run.trimTo(LIVE_BYTES.kept);
    if (this.isBehind && !this.isLive) return;
    if (!this.isBehind && run.timeline.end > 0) this.lead = run.timeline.end - this.gameTick;
    if (this.isFollowing) run.seek(run.timeline.end);
    if (run.watched === undefined && !this.isLive)
      this.watch(flightViews.frameOf(run.playhead).agents[0]?.id ?? [...run.timeline.lanes.keys()].at(-1));
  }

  private play(): void {
    // A file that has been played to its end starts again.
    if (this.isFollowing && !this.isLive) this.move(() => this.run.seek(0));
    this.hit = undefined;
    this.wantsToPlay = true;
  }

  private step(): void {
    const { run } = this;
    this.version++;
    this.hit = run.step();
    if (this.hit) this.watch(this.hit.agent);
    this.isFollowing = run.tick === run.timeline.end && !this.hit && (this.isLive || !this.isBehind);
    // A live one that is still playing at its end tells the editor to let the game go on.
    if (this.hit || (this.isFollowing && !this.isLive)) this.wantsToPlay = false;
  }

  private stepToTransition({ direction, isFolded }: Extract<Order, { type: "transition" }>): void {
    const { run } = this;
    if (run.watched === undefined || run.stepToTransition(run.watched, direction, isFolded)) return;
    this.remark = `${run.watched} did nothing new ${direction === 1 ? "after" : "before"} this.`;
  }

  private move(action: () => void): void {
    this.wantsToPlay = false;
    this.hit = undefined;
    action();
    this.isFollowing = this.run.tick === this.run.timeline.end;
  }

  private watch(agent: string | undefined): void {
    this.run.watch(agent);
    this.loggedUpTo = Infinity;
  }

  private updateLog(): void {
    const { run, log } = this;
    if (run.tick < this.loggedUpTo) {
      log.forgetFrom(0);
      this.loggedUpTo = 0;
    }
    log.add(run.logSince(this.loggedUpTo).slice(-MOST_LOG_ENTRIES).map(logInWords));
    this.loggedUpTo = run.tick;
  }

  /** What the viewer must know in order to trust what it sees. */
  private caveats(): string[] {
    const { flight, timeline, departures, unexplained, watched, playhead } = this.run;
    const [first] = departures.first;
    const isRead = !this.isLive && !this.isBehind && this.damage === undefined;
    const isAbsent = watched !== undefined && !this.isLive && !playhead.agentCalled(watched);
    return [
      this.damage && `The recording cannot be read any further. ${this.damage}`,
      !this.isLive && this.isBehind && `Reading the recording: ${secondsInWords(timeline.end)} so far…`,
      isRead && timeline.end === 0 && "No agent was ticked in this recording.",
      isRead && !flight.isWhole && "The file is cut off. This is all up to the cut.",
      first &&
        `The replay departs from the recording in ${counted(departures.count, "tick")}. The first is ${first.agent}'s at ${secondsInWords(first.tick)}: ${first.text}.`,
      ...unexplained,
      isAbsent && `${watched} is not there at this moment.`,
    ].filter((each) => typeof each === "string");
  }

  private status(): Status {
    const { run, revision, hit, isFollowing, lead } = this;
    const { end } = run.timeline;
    return {
      ...{ scenario: undefined, seed: 0, checksum: undefined, error: undefined, editedAt: undefined },
      ...{ steered: false, touched: false, ghost: undefined, variation: undefined },
      speed: this.metronome.speed,
      playing: this.wantsToPlay,
      length: this.isBehind || this.isLive ? Infinity : end,
      end,
      revision,
      hit,
      watched: run.watched,
      remark: this.remark ?? (this.caveats().join(" ") || undefined),
      flight: { isFollowing, lead },
    };
  }

  /** Nothing if the viewer has it. */
  private setting(seen: Seen | undefined): Setting | undefined {
    const { playhead, latest } = this.run;
    const { scene } = playhead;
    const blank = latest.extent && blankLevel(latest.extent);
    const files = this.isLive ? [] : [scene.programs, latest.scene];
    const inputs = [scene.level, scene.level ? "" : JSON.stringify(blank), ...files];
    if (inputs.some((input, at) => input !== this.shown.inputs[at]))
      this.shown = { number: this.shown.number + 1, inputs };
    if (seen?.setting === this.shown.number) return undefined;
    return {
      scenarios: [],
      levelName: scene.level?.name,
      level: flightViews.levelOf(playhead) ?? blank,
      recorded: this.isLive ? undefined : flightViews.projectOf(scene, latest.scene),
    };
  }
}
