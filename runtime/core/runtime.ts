import { compareText } from "../../common/records.ts";
import type { Behaviour } from "../../schemas/formats/behaviour-types.ts";
import type { Value } from "../../schemas/formats/values.ts";
import { compile } from "../compile/compile.ts";
import type { Vector } from "../maths/plane.ts";
import { Agent } from "./agent.ts";
import { Blackboard } from "./blackboard.ts";
import { EventQueues } from "./event-queues.ts";
import { Interpreter } from "./interpreter.ts";
import { type Extensions, type Library, libraryOf } from "./library.ts";
import { Population } from "./population.ts";
import type { Report } from "./program.ts";
import type { Services } from "./services.ts";
import { assertFits, loadAgent, loadShared, type RuntimeSnapshot, saveAgent, saveShared } from "./snapshot.ts";
import { Texts } from "./texts.ts";

export interface RuntimeOptions extends Extensions {
  /** By name. Each is compiled when it is first needed. */
  behaviours: ReadonlyMap<string, Behaviour> | Readonly<Record<string, Behaviour>>;
  seed?: number;
  onCue?(agent: Agent, name: string): void;
  /** By default each distinct report goes to the console once. */
  onReport?(report: Report): void;
  /** Writes where an entity is, for expressions such as `distance(a, b)`. False if it is gone. */
  locate?(entity: number, position: Vector): boolean;
  /** From the `debug` entry point. It makes ticks explainable, and slower; what agents do is the same. */
  explainer?: typeof Interpreter;
}

export interface SpawnOptions<Body> {
  body?: Body;
  /** Its number as an entity, from 1. By default the next one. */
  id?: number;
  team?: string;
  variables?: Readonly<Record<string, Value>>;
}

function consoleReporter(): (report: Report) => void {
  const seen = new Set<string>();
  return ({ agent, element, message }) => {
    const text = element ? `${element.behaviour}, at "${element.id}": ${message}` : message;
    if (seen.has(text) || seen.size > 1000) return;
    seen.add(text);
    (globalThis as { console?: { warn(text: string): void } }).console?.warn(`Sortie agent ${agent}: ${text}`);
  };
}

const tickAgent = (agent: Agent, dt: number) => agent.tick(dt);

/** The behaviours of one game world, and the agents that run them. */
export class Runtime {
  /** @internal */
  readonly sources: ReadonlyMap<string, Behaviour>;
  /** @internal */
  readonly library: Library;
  /** @internal */
  readonly services: Services;
  /** @internal */
  readonly populations = new Map<string, Population>();
  private readonly teams = new Map<string, Blackboard>();
  private readonly living: Agent[] = [];
  /** @internal */
  readonly explainer: typeof Interpreter | undefined;
  private nextId = 1;

  constructor(options: RuntimeOptions) {
    const { behaviours, seed = 1, locate = () => false, onCue = () => {}, onReport = consoleReporter() } = options;
    const texts = new Texts();
    this.sources = behaviours instanceof Map ? behaviours : new Map(Object.entries(behaviours));
    this.explainer = options.explainer;
    this.library = libraryOf(options);
    this.services = {
      runtime: this,
      seed,
      texts,
      queues: new EventQueues(),
      world: new Blackboard("", texts),
      locate,
      cue: onCue,
      report: onReport,
      forget: (agent) => this.forget(agent),
    };
  }

  /** In order of id. */
  get agents(): readonly Agent[] {
    return this.living;
  }

  agent(id: number): Agent | undefined {
    const agent = this.living[this.placeOf(id)];
    return agent?.id === id ? agent : undefined;
  }

  /** Compiles a behaviour now rather than at its first spawn. Throws a LoadError if it cannot run. */
  load(behaviour: string): void {
    this.populationOf(behaviour);
  }

  spawn<Body = undefined>(behaviour: string, options: SpawnOptions<Body> = {}): Agent<Body> {
    const { id = this.nextId, team = "", body, variables = {} } = options;
    if (!Number.isInteger(id) || id < 1 || this.agent(id)) {
      throw new RangeError(`An agent's id must be a whole number from 1 that is not in use, not ${id}.`);
    }
    const population = this.populationOf(behaviour);
    const agent = new Agent(id, body as Body, population, population.claim(), this.boardOf(team));
    this.living.splice(this.placeOf(id), 0, agent);
    population.initialise(agent);
    try {
      for (const [name, value] of Object.entries(variables)) agent.set(name, value);
    } catch (error) {
      this.forget(agent);
      throw error;
    }
    this.nextId = Math.max(this.nextId, id + 1);
    return agent;
  }

  /** Ticks every agent in order of id. One that is spawned meanwhile with a new id waits for the next call. */
  tick(dt: number): void {
    this.tickEach(dt, tickAgent);
  }

  /** @internal */
  tickEach(dt: number, tick: (agent: Agent, dt: number) => void): void {
    const end = this.nextId;
    for (let place = 0; place < this.living.length && this.living[place]!.id < end; ) {
      const agent = this.living[place]!;
      tick(agent, dt);
      place = this.living[place] === agent ? place + 1 : this.placeOf(agent.id + 1);
    }
  }

  snapshot(): RuntimeSnapshot {
    const { texts, world } = this.services;
    const agents = this.living.map(saveAgent);
    const teams = Array.from(this.teams, ([team, board]) => ({ team, variables: saveShared(board, texts) }))
      .filter(({ variables }) => variables.length > 0)
      .sort((a, b) => compareText(a.team, b.team));
    return { nextId: this.nextId, agents, world: saveShared(world, texts), teams };
  }

  /**
   * Makes all as it was, running no node. Agents that still exist keep their handles and bodies; those that have to be
   * made again get their bodies from `bodyOf`. Throws, changing nothing, if a behaviour has changed shape since.
   */
  restore(saved: RuntimeSnapshot, bodyOf: (id: number) => unknown = () => undefined): void {
    const { texts, world } = this.services;
    if (!saved?.agents) throw new TypeError("This is not a parsed snapshot.");
    for (const each of saved.agents) assertFits(each, this.populationOf(each.behaviour).program);
    const wanted = new Map(saved.agents.map((each) => [each.id, each]));
    for (const agent of [...this.living]) {
      const match = wanted.get(agent.id);
      if (match?.behaviour !== agent.behaviour || match.team !== agent.team) this.forget(agent);
    }
    for (const each of saved.agents) {
      const { id, team, behaviour } = each;
      loadAgent(this.agent(id) ?? this.spawn(behaviour, { id, team, body: bodyOf(id) }), each);
    }
    for (const board of this.teams.values()) board.cells.clear();
    for (const { team, variables } of saved.teams) loadShared(this.boardOf(team), variables, texts);
    loadShared(world, saved.world, texts);
    this.nextId = saved.nextId;
  }

  private forget(agent: Agent): void {
    this.living.splice(this.placeOf(agent.id), 1);
    agent.population.release(agent);
    agent.base = -1;
  }

  /** Where the first agent with this id or a higher one stands. */
  private placeOf(id: number): number {
    let low = 0;
    let high = this.living.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.living[middle]!.id < id) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  private boardOf(team: string): Blackboard {
    if (!this.teams.has(team)) this.teams.set(team, new Blackboard(team, this.services.texts));
    return this.teams.get(team)!;
  }

  private populationOf(name: string): Population {
    if (!this.populations.has(name)) this.populations.set(name, this.populate(name));
    return this.populations.get(name)!;
  }

  /** @internal The link to the editor puts its own in place of this. */
  populate(name: string): Population {
    const program = compile(name, this.sources, this.library, this.services.texts, this.explainer?.Noting);
    return new Population(program, this.services, this.explainer ?? Interpreter);
  }
}
