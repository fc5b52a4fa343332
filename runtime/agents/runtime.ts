import { didYouMean } from "../../common/suggest.ts";
import type { Catalogue } from "../../schemas/catalogue/specs.ts";
import type { Behaviour } from "../../schemas/formats/behaviour-types.ts";
import { TICKS_PER_SECOND } from "../../schemas/formats/debugging.ts";
import type { CueData } from "../../schemas/formats/events.ts";
import { isSameKind } from "../../schemas/formats/shapes.ts";
import type { Value } from "../../schemas/formats/values.ts";
import { TIME_TOLERANCE } from "../../schemas/program/instructions.ts";
import { LoadError, type Program } from "../../schemas/program/program.ts";
import { Agent, refuseStep } from "./agent.ts";
import { type Extensions, libraryOf } from "./library.ts";
import { LoadedProgram } from "./loaded-program.ts";
import type { Report } from "./observing.ts";
import { Population } from "./population.ts";
import { restoreAll } from "./restore-all.ts";
import { saveAll } from "./save.ts";
import { Services } from "./services.ts";
import type { AgentSnapshot, Loss, RuntimeSnapshot } from "./snapshot.ts";
import type { WorldAdapter } from "./world-adapter.ts";

export interface GameOptions extends Extensions {
  seed?: number;
  onCue?(agent: Agent, name: string, data: CueData): void;
  /** By default each distinct report goes to the console once. */
  onReport?(report: Report): void;
  /** Writes where an entity is, for expressions such as `distance(a, b)`. False if it is gone. Its `z` starts as 0. */
  locate?(entity: number, position: { x: number; y: number; z: number }): boolean;
  /** The game's own world, for the `characters` whose bodies are not from `world.embody`. */
  world?: WorldAdapter;
}

export interface SpawnOptions<Body> {
  body?: Body;
  /** Its number as an entity, from 1. By default the next one. */
  id?: number;
  team?: string;
  variables?: Readonly<Record<string, Value>>;
}

/** Where a runtime gets its programs: from the compiler, or from an export. */
export interface Programs {
  names: readonly string[];
  /** What this game's behaviours can name. */
  catalogue: Catalogue;
  /** What they are compiled from, if the compiler is at hand. A recording carries them. */
  behaviours?: ReadonlyMap<string, Behaviour>;
  /** Throws a LoadError if it cannot run. */
  programOf(name: string): Program;
  /** An agent from a snapshot of version 1, or nothing if its behaviour has changed since. */
  upgrade?(saved: object): AgentSnapshot | undefined;
}

/** The preview's step. */
const STEP = 1 / TICKS_PER_SECOND;
/** After a longer stall the rest is skipped, since catching up would make the next frame late too. */
const MOST_SECONDS_CAUGHT_UP = 0.25;

const tickAgent = (agent: Agent, dt: number) => agent.tick(dt);

/** The behaviours of one game world, and the agents that run them. */
export class AgentRuntime {
  /** @internal */
  readonly services: Services;
  /** @internal */
  nextId = 1;
  /** @internal The time that `advance` has been given and has not yet ticked. */
  remainder = 0;

  /** @internal */
  constructor(
    /** @internal */
    readonly programs: Programs,
    options: GameOptions,
  ) {
    this.services = new Services(this, libraryOf(options), options);
  }

  /** In order of id. Removing agents does not upset a loop over it. */
  get agents(): readonly Agent[] {
    return this.services.roster.living;
  }

  agent(id: number): Agent | undefined {
    return this.services.roster.find(id);
  }

  /** Loads a behaviour now rather than at its first spawn. Throws a LoadError if it cannot run. */
  load(behaviour: string): void {
    this.populationOf(behaviour);
  }

  /** Throws a BundleError if the behaviour asks its world for something that the game has not given. */
  spawn<Body = undefined>(behaviour: string, options: SpawnOptions<Body> = {}): Agent<Body> {
    const { services } = this;
    services.library.support?.refuseLacking(this.populationOf(behaviour).program, options.body, services);
    return this.place(behaviour, options);
  }

  /** @internal As `spawn`, for an agent that may be given its body later. */
  place<Body>(behaviour: string, options: SpawnOptions<Body>): Agent<Body> {
    const { id = this.nextId, team = "", body, variables = {} } = options;
    const { roster, boards } = this.services;
    if (!Number.isSafeInteger(id) || id < 1 || this.agent(id)) {
      throw new RangeError(`An agent's id must be a whole number from 1 that is not in use, not ${id}.`);
    }
    if (typeof team !== "string") throw new TypeError(`A team's name must be text, not ${team}.`);
    const population = this.populationOf(behaviour);
    const agent = new Agent(id, body as Body, population, population.claim(), boards.team(team));
    roster.add(agent);
    boards.join(agent);
    population.initialise(agent);
    try {
      // One that will be refused goes first, so that a spawn which fails has written no shared variable.
      const given = Object.entries(variables);
      const refused = given.filter(([name, value]) => !agent.variable(name).row.accepts(value));
      for (const [name, value] of [...refused, ...given]) agent.set(name, value);
    } catch (error) {
      this.services.forget(agent);
      throw error;
    }
    this.nextId = Math.max(this.nextId, id + 1);
    this.services.onSpawn?.(agent);
    return agent;
  }

  /** Ticks every agent in order of id. One that is spawned meanwhile with a new id waits for the next call. */
  tick(dt: number): void {
    this.tickEach(dt, tickAgent);
  }

  /**
   * Ticks in the preview's fixed steps, as many as fit in `seconds` and what earlier calls left over, so that the frame rate
   * does not change what agents do. `step` is called before each tick, for the game's own work. Gives how many there were.
   */
  advance(seconds: number, step?: (dt: number) => void): number {
    return this.advanceWith(seconds, step, this);
  }

  /** Calls `work` as soon as no tick is under way: at once if none is. It may then save, restore or tick. */
  afterTick(work: () => void): void {
    this.services.afterwards.push(work);
    this.services.settle();
  }

  snapshot(): RuntimeSnapshot {
    this.refuseInsideTick("snapshot");
    return saveAll(this);
  }

  /**
   * Makes all as it was. Agents that still exist keep their handles and bodies; those that have to be made again get their
   * bodies from `bodyOf`. If behaviours have changed since, it keeps all that still means the same, starts the rest afresh,
   * and returns what it could not keep. Throws, changing nothing, if the snapshot is damaged.
   */
  restore(saved: RuntimeSnapshot, bodyOf: (id: number) => unknown = () => undefined): Loss[] {
    this.refuseInsideTick("restore");
    return this.asOneTick(() => restoreAll(this, saved, bodyOf));
  }

  /** @internal */
  advanceWith(seconds: number, step: ((dt: number) => void) | undefined, ticker: Pick<AgentRuntime, "tick">): number {
    if (!(seconds >= 0 && seconds < Infinity)) refuseStep(seconds);
    this.refuseInsideTick("advance");
    // The steps are counted out first, so that a callback which throws, saves or restores cannot add to them.
    const time = this.remainder + Math.min(seconds, MOST_SECONDS_CAUGHT_UP);
    const due = Math.floor((time + TIME_TOLERANCE) / STEP);
    this.remainder = time - due * STEP;
    let ticks = 0;
    for (; ticks < due; ticks++) {
      if (this.services.supervisor?.paused) {
        this.remainder = 0;
        break;
      }
      step?.(STEP);
      ticker.tick(STEP);
    }
    return ticks;
  }

  /** @internal */
  tickEach(dt: number, tick: (agent: Agent, dt: number) => void): void {
    const { services } = this;
    const { roster } = services;
    const end = this.nextId;
    services.depth++;
    try {
      for (let place = 0; place < roster.list.length && roster.list[place]!.id < end; ) {
        const agent = roster.list[place]!;
        if (agent.base >= 0) tick(agent, dt);
        place = roster.list[place] === agent ? place + 1 : roster.placeOf(agent.id + 1);
      }
    } finally {
      services.depth--;
      services.settle();
    }
  }

  /** @internal Keeps the work of `afterTick` waiting until `work` is done. */
  asOneTick<Result>(work: () => Result): Result {
    this.services.depth++;
    try {
      return work();
    } finally {
      this.services.depth--;
      this.services.settle();
    }
  }

  /** @internal */
  populationOf(name: string): Population {
    const { populations } = this.services;
    const { names, programOf } = this.programs;
    if (populations.has(name)) return populations.get(name)!;
    if (!names.includes(name))
      throw new LoadError(name, undefined, `There is none of that name.${didYouMean(name, names)}`);
    const program = programOf(name);
    this.refuseDisagreement(program);
    populations.set(name, this.populate(program));
    return populations.get(name)!;
  }

  /** @internal */
  populate(program: Program): Population {
    const { library, boards } = this.services;
    return new Population(new LoadedProgram(program, library, (variable) => boards.declare(variable)), this.services);
  }

  /** A shared list is stored once, so it cannot have two shapes. */
  private refuseDisagreement({ name: behaviour, variables }: Program): void {
    for (const known of this.services.boards.variables) {
      const own = variables.find(({ name, scope }) => name === known.name && scope === known.scope);
      if (!own || !(own.capacity || known.capacity) || (own.capacity === known.capacity && isSameKind(own, known)))
        continue;
      throw new LoadError(behaviour, undefined, `The declarations of the shared "${own.name}" do not agree.`);
    }
  }

  private refuseInsideTick(call: string): void {
    if (this.services.depth === 0) return;
    throw new Error(
      `${call}() cannot be called inside a tick, when agents are half way. Call it from afterTick(() => …).`,
    );
  }
}
