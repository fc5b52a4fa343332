import { didYouMean } from "../../common/suggest.ts";
import type { FlightSource } from "../../schemas/program/flight.ts";
import type { Agent } from "../agents/agent.ts";
import type { AgentRuntime } from "../agents/runtime.ts";
import type { OwnScene } from "../toolbox/adapter/own-scene.ts";
import { AgentTape } from "./agent-tape.ts";
import { flightFile } from "./file.ts";
import { Logbook } from "./logbook.ts";
import { Places } from "./places.ts";
import { Ring } from "./ring.ts";
import { exportIn, sourceOfLevel } from "./sources.ts";

export interface RecorderOptions {
  /** Whom to record, asked once of each agent that there is or that is spawned. By default everyone. */
  agents?(agent: Agent): boolean;
  /** While it has so many of those, it takes no more. By default 100. */
  most?: number;
  /** It keeps the last `seconds`, by default 300, or as much as fits in `megabytes`, by default 32. */
  seconds?: number;
  megabytes?: number;
  /** The export's level that the game is in, for the map. By default the one that its `world` names. */
  level?: string;
  /** What the editor should call an entity that is no agent. */
  nameOf?(entity: number): string | undefined;
}

export interface FlightRecorder {
  /** Records this agent too, however many there are. */
  add(agent: Agent): void;
  remove(agent: Agent): void;
  /** Puts an entity that is not recorded, such as the player, on the map. */
  follow(entity: number): void;
  unfollow(entity: number): void;
  setLevel(name: string): void;
  /** All that it has kept, to be saved as NAME.sortie-flight. Call it at any time. It goes on recording. */
  file(): Uint8Array<ArrayBuffer>;
  /** For good. `file` still gives what it had. */
  stop(): void;
}

const MOST_MEGABYTES = 1024;
/** A game that asked for no recorder does not give up all that memory as soon as an editor attaches. */
const FIRST_BYTES_FOR_EDITOR = 256;

/** By runtime: its recorder or, if that has stopped, the position at which it did. */
const recorders = new WeakMap<AgentRuntime, Recorder | number>();

export function recorderOf(runtime: AgentRuntime): Recorder | undefined {
  const recorder = recorders.get(runtime);
  return typeof recorder === "object" ? recorder : undefined;
}

export class Recorder implements FlightRecorder {
  private readonly logbook: Logbook;
  private readonly places: Places;
  private readonly tapes: AgentTape[] = [];
  /** Agents that are to be let go once no tick is under way, since each tick is recorded whole. */
  private readonly leaving = new Set<Agent>();
  private isStopped = false;
  private worldLevel: string | undefined = undefined;

  constructor(
    private readonly runtime: AgentRuntime,
    private readonly options: RecorderOptions,
    /** An attached editor's, which gives way to the game's own. */
    readonly isForEditor = false,
  ) {
    const { most = 100, seconds = 300, megabytes = 32, level } = options;
    if (!(most >= 0)) throw new RangeError(`"most" must be 0 or more, not ${most}.`);
    if (!(seconds > 0)) throw new RangeError(`"seconds" must be above 0, not ${seconds}.`);
    if (!(megabytes > 0 && megabytes <= MOST_MEGABYTES))
      throw new RangeError(`"megabytes" must be above 0 and at most ${MOST_MEGABYTES}, not ${megabytes}.`);
    if (level !== undefined) this.checkLevel(level);
    if (recorderOf(runtime)?.isForEditor === false) throw new Error("This runtime has a recorder. Stop that first.");
    recorderOf(runtime)?.stop();
    const { services } = runtime;
    // Positions go on from the last recorder's, with a gap, so that an editor cannot mistake one ring for the other.
    const ring = new Ring(
      Math.ceil(megabytes * 1e6),
      Number(recorders.get(runtime) ?? -1) + 1,
      isForEditor ? FIRST_BYTES_FOR_EDITOR : undefined,
    );
    this.logbook = new Logbook(runtime, ring, seconds, {
      onStepEnded: () => this.dropRemoved(),
      onStepBegan: (now, isNewBlock) => {
        this.noteWorldLevel();
        this.places.note(now, isNewBlock);
      },
      nameOf: (entity) => this.nameOf(entity),
    });
    this.places = new Places(services, this.logbook);
    this.noteWorldLevel();
    this.logbook.writeLevel(level);
    const consider = (agent: Agent) => {
      if (this.tapes.length >= most) this.dropRemoved();
      if (this.tapes.length < most && (options.agents?.(agent) ?? true)) this.add(agent);
    };
    recorders.set(runtime, this);
    services.texts.onAdded = (number) => this.logbook.writeText(number);
    services.onSpawn = consider;
    for (const agent of runtime.agents) consider(agent);
  }

  add(agent: Agent): void {
    if (agent.runtime !== this.runtime) throw new RangeError(`Agent ${agent.id} belongs to another runtime.`);
    this.leaving.delete(agent);
    if (this.isStopped || agent.base < 0 || this.tapes.includes(agent.tape as AgentTape)) return;
    // A removed agent may have had the same id.
    this.dropRemoved();
    const tape = new AgentTape(agent, this.logbook);
    agent.tape = tape;
    this.tapes.push(tape);
    this.places.track(agent.id, agent);
  }

  remove(agent: Agent): void {
    this.leaving.add(agent);
    this.runtime.afterTick(() => {
      if (this.leaving.delete(agent)) this.drop(this.tapes.indexOf(agent.tape as AgentTape));
    });
  }

  follow(entity: number): void {
    if (!Number.isSafeInteger(entity) || entity < 1)
      throw new RangeError(`An entity is a whole number from 1, not ${entity}.`);
    this.places.track(entity);
  }

  unfollow(entity: number): void {
    if (this.places.untrack(entity, false)) this.logbook.writeGone(entity);
  }

  setLevel(name: string): void {
    this.checkLevel(name);
    this.logbook.writeLevel(name);
  }

  file(): Uint8Array<ArrayBuffer> {
    const { bytes, sources } = this.read(-1, 0, Infinity);
    return flightFile(sources, bytes);
  }

  stop(): void {
    if (this.isStopped) return;
    this.isStopped = true;
    const { runtime, logbook, tapes } = this;
    const { services } = runtime;
    services.onSpawn = undefined;
    // A tick that is under way is recorded to its end, unless another recorder takes over.
    const { onAdded } = services.texts;
    recorders.set(runtime, logbook.ring.position);
    runtime.afterTick(() => {
      if (services.texts.onAdded === onAdded) services.texts.onAdded = undefined;
      for (const tape of tapes.splice(0)) if (tape.agent.tape === tape) tape.agent.tape = undefined;
    });
  }

  /** A hot reload has replaced levels. */
  noteLevels(): void {
    this.logbook.writeLevel();
  }

  /** Up to `most` bytes from a position, or from the oldest block if that is not kept, and the sources from a number. */
  read(
    position: number,
    firstSource: number,
    most: number,
  ): { from: number; bytes: Uint8Array[]; sources: FlightSource[] } {
    const { logbook } = this;
    this.dropRemoved();
    const [oldest, end] = [logbook.oldestPosition, logbook.ring.position];
    const from = position >= oldest && position <= end ? position : oldest;
    const sources = logbook.keptSources
      .filter(({ number }) => number >= firstSource)
      .map(({ number, source }) => ({ number, text: source() }));
    return { from, bytes: logbook.ring.between(from, Math.min(end, from + most)), sources };
  }

  /** A game's own world may name its level, which spares it `setLevel`. */
  private noteWorldLevel(): void {
    const level = (this.runtime.services.ownWorld as OwnScene | undefined)?.given.level;
    if (typeof level !== "string" || level === this.worldLevel) return;
    this.worldLevel = level;
    this.logbook.writeLevel(level);
  }

  private checkLevel(name: string): void {
    if (sourceOfLevel(this.runtime, name)) return;
    const names = Object.keys(exportIn(this.runtime).levels ?? {});
    throw new RangeError(`There is no level "${name}".${didYouMean(name, names)}`);
  }

  private nameOf(entity: number): string | undefined {
    try {
      const name = this.options.nameOf?.(entity);
      return typeof name === "string" ? name : undefined;
    } catch {
      // It is shown by its id. A name is no reason to stop a game.
      return undefined;
    }
  }

  private dropRemoved(): void {
    for (let at = this.tapes.length - 1; at >= 0; at--) if (this.tapes[at]!.agent.base < 0) this.drop(at);
  }

  private drop(at: number): void {
    if (at < 0) return;
    const { agent } = this.tapes.splice(at, 1)[0]!;
    agent.tape = undefined;
    this.places.untrack(agent.id, true);
    this.logbook.writeGone(agent.id);
  }
}

/** Starts to keep the last minutes of a runtime's agents, in a fixed amount of memory. It does not change what they do. */
export function startRecorder(runtime: AgentRuntime, options: RecorderOptions = {}): FlightRecorder {
  return new Recorder(runtime, options);
}
