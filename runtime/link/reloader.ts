import type { Behaviour } from "../../schemas/formats/behaviour-types.ts";
import { TYPE_WORDS } from "../../schemas/formats/values.ts";
import { behavioursFrom } from "../../schemas/subtrees.ts";
import { compile } from "../compile/compile.ts";
import { Agent } from "../core/agent.ts";
import { Interpreter } from "../core/interpreter.ts";
import { Population } from "../core/population.ts";
import { FIRST_EVENT, LoadError, type Program, type Status, type VariableHandle } from "../core/program.ts";
import type { Runtime } from "../core/runtime.ts";
import { storeValue, widthOf } from "../core/values.ts";
import { carryOver } from "../debug/carry-over.ts";
import { Explainer } from "../debug/explainer.ts";

/** Stands round every tick of every agent, and may skip it. */
export type Supervisor = (agent: Agent, dt: number, tick: () => Status) => Status;

type Behaviours = ReadonlyMap<string, Behaviour>;

/** A subclass, so that a game with no editor attached pays nothing for the chance of one. */
class SupervisedPopulation extends Population {
  constructor(
    program: Program,
    runtime: Runtime,
    private readonly supervisor: Supervisor,
  ) {
    super(program, runtime.services, Explainer);
  }

  override tick(agent: Agent, dt: number): Status {
    return this.supervisor(agent, dt, () => super.tick(agent, dt));
  }
}

const isSame = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/** Moves a runtime's agents to newly compiled programs, keeping every `Agent` and `VariableHandle` that the game holds. */
export class Reloader {
  behaviours: Behaviours;
  private supervisor: Supervisor | undefined;
  /** By behaviour: the variables of each program that it has had, starting with the one that the game was built for. */
  private readonly handles = new Map<string, ReadonlyMap<string, VariableHandle>[]>();
  /** Variables that were changed from the editor, by agent. */
  private readonly tweaked = new WeakMap<Agent, Set<string>>();

  constructor(private readonly runtime: Runtime) {
    this.behaviours = runtime.sources;
    runtime.populate = (name) => this.populate(name, this.behaviours, this.supervisor);
  }

  /** With none, agents go back to the plain interpreter. */
  supervise(supervisor: Supervisor | undefined): void {
    this.replace(this.behaviours, supervisor);
  }

  /** Throws, changing nothing, if one of them cannot run. Gives whether any that is loaded has changed. */
  reload(edited: Behaviours): boolean {
    const behaviours = new Map([...this.behaviours, ...edited]);
    const isChanged = (name: string) => this.differs(name, behaviours);
    // One that the game has yet to spawn must not fail then, inside the game's own code.
    for (const name of this.runtime.sources.keys()) {
      if (!this.runtime.populations.has(name) && isChanged(name) && this.asBuilt(name))
        this.populate(name, behaviours, undefined);
    }
    const changesAgents = [...this.runtime.populations.keys()].some(isChanged);
    if (changesAgents) this.replace(behaviours, this.supervisor);
    this.behaviours = behaviours;
    return changesAgents;
  }

  noteTweak(agent: Agent, variable: string): void {
    this.tweaked.set(agent, (this.tweaked.get(agent) ?? new Set<string>()).add(variable));
  }

  private differs(name: string, behaviours: Behaviours): boolean {
    return [...behavioursFrom(name, behaviours).keys()].some(
      (used) => !isSame(behaviours.get(used), this.behaviours.get(used)),
    );
  }

  /** Nothing for one that never could run by itself in this game. */
  private asBuilt(name: string): ReadonlyMap<string, VariableHandle> | undefined {
    const { populations, sources, library, services } = this.runtime;
    try {
      if (!this.handles.has(name)) {
        const program = populations.get(name)?.program ?? compile(name, sources, library, services.texts);
        this.handles.set(name, [program.variables]);
      }
      return this.handles.get(name)![0];
    } catch (error) {
      if (error instanceof LoadError) return undefined;
      throw error;
    }
  }

  private populate(name: string, behaviours: Behaviours, supervisor: Supervisor | undefined): Population {
    const { library, services, explainer } = this.runtime;
    const program = compile(name, behaviours, library, services.texts, (supervisor ? Explainer : explainer)?.Noting);
    for (const variable of this.asBuilt(name)?.values() ?? []) keep(variable, program);
    return supervisor
      ? new SupervisedPopulation(program, this.runtime, supervisor)
      : new Population(program, services, explainer ?? Interpreter);
  }

  private replace(behaviours: Behaviours, supervisor: Supervisor | undefined): void {
    const { populations, agents } = this.runtime;
    const old = new Map(populations);
    const next = new Map([...old.keys()].map((name) => [name, this.populate(name, behaviours, supervisor)]));
    const changed = new Set([...old.keys()].filter((name) => this.differs(name, behaviours)));
    this.behaviours = behaviours;
    this.supervisor = supervisor;
    for (const [name, population] of next) populations.set(name, population);
    // All move before any node runs, since a node that is halted may send to, spawn or remove another agent.
    const moves = agents.map((agent) => ({ agent, from: rehouse(agent, next.get(agent.behaviour)!) }));
    const formerVariables = new Map([...old].map(([name, { program }]) => [name, program.variables]));
    for (const { agent, from } of moves) {
      if (agent.base < 0) continue;
      if (changed.has(agent.behaviour)) this.carry(from, agent);
      else copy(from, agent);
    }
    for (const [name, { program }] of next) {
      const all = this.handles.get(name) ?? [];
      if (!all.includes(formerVariables.get(name)!)) all.push(formerVariables.get(name)!);
      for (const former of all) redirect(former, program);
    }
  }

  /** A new default reaches those who had the old one, but not an agent that the game or its variant gave another value. */
  private carry(from: Agent, to: Agent): void {
    const changes = [...to.variables.values()].flatMap(({ name, type, initial }) => {
      const before = from.variables.get(name);
      if (before?.type !== type || isSame(before.initial, initial)) return [];
      const value = from.get(name);
      const follows = isSame(value, before.initial) || this.tweaked.get(to)?.delete(name);
      return [{ variable: to.variable(name), value: follows ? initial : value }];
    });
    const { population } = to;
    try {
      carryOver(from, to, new Set());
    } catch (cause) {
      const message = "A node threw as an edit halted it.";
      population.services.report({ severity: "error", agent: to.id, element: undefined, message, cause });
    }
    from.population.release(from);
    for (const { variable, value } of to.base < 0 ? [] : changes) {
      storeValue(population.run.memory, to.base + variable.slot, value, population.services.texts);
      if (variable.isShared) population.share(to, variable);
    }
  }
}

/** The game's code may still get or set a variable that an edit has removed, so it stays, with nothing reading it. */
function keep(variable: VariableHandle, program: Program): void {
  const { name, type } = variable;
  const now = program.variables.get(name);
  if (now && now.type !== type) {
    const reason = `The game knows "${name}" as ${TYPE_WORDS[type]}. To change its type, export and restart the game.`;
    throw new LoadError(program.name, undefined, reason);
  }
  if (now) return;
  const spare: VariableHandle = { ...variable, isShared: false, slot: program.size };
  program.size += widthOf(type);
  program.variables.set(name, spare);
  program.allVariables.push(spare);
}

function redirect(former: ReadonlyMap<string, VariableHandle>, { variables }: Program): void {
  for (const [name, handle] of former) {
    const now = variables.get(name);
    if (now?.type === handle.type) Object.assign(handle, now);
  }
}

/** Gives the agent fresh memory in `population`, and a second handle on what it had. */
function rehouse(agent: Agent, population: Population): Agent {
  const from = new Agent(agent.id, agent.body, agent.population, agent.base, agent.board);
  agent.population = population;
  agent.base = population.claim();
  population.initialise(agent);
  return from;
}

/** Explaining does not change a program's layout. The copy takes over the waiting events. */
function copy(from: Agent, to: Agent): void {
  const { run, program, services } = to.population;
  const sent = services.queues.list(run.memory, to.base + FIRST_EVENT);
  services.queues.clear(run.memory, to.base + FIRST_EVENT);
  run.memory.set(from.population.run.memory.subarray(from.base, from.base + program.size), to.base);
  for (const { name, due } of sent) services.queues.add(run.memory, to.base + FIRST_EVENT, name, due);
}
