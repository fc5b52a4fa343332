import { itemTypeOf } from "../../schemas/formats/shapes.ts";
import type { Value } from "../../schemas/formats/values.ts";
import { FACT } from "../../schemas/program/facts.ts";
import {
  CLOCK,
  DT,
  EVENT,
  EVENT_COUNT,
  EVENT_SIZE,
  IS_LEAVING,
  RANDOM,
  type Status,
  TICK_NUMBER,
  TIME_TOLERANCE,
} from "../../schemas/program/instructions.ts";
import { seedStream } from "../maths/random.ts";
import type { Agent } from "./agent.ts";
import type { VariableHandle } from "./elements.ts";
import { DUE } from "./event-queues.ts";
import type { LoadedProgram } from "./loaded-program.ts";
import { Runner } from "./runner.ts";
import type { Services } from "./services.ts";

/** Doubling would leave up to half the memory unused. */
const GROWTH = 1.0625;

/** The agents of one behaviour: their memory, and what happens round each one's tick. */
export class Population extends Runner {
  /** One of its agents is running. */
  isBusy = false;
  private used: number;
  private readonly freeBases: number[] = [];
  private readonly tickEntry: number;
  /** It has senses, shared variables or a world's time to bring in before a tick. */
  private readonly hasInputs: boolean;
  /** Removals and resets that wait for the running agent to finish. */
  private readonly waiting: (() => void)[] = [];
  private isCatchingUp = false;
  /** The agents whose resets wait, if any do. What they are given meanwhile is meant for their new start. */
  resetting: Set<Agent> | undefined = undefined;
  /** The variable that was last asked for by name. Handlers ask for the same few again and again. */
  lastNamed: VariableHandle | undefined = undefined;

  constructor(program: LoadedProgram, services: Services) {
    super(program, services);
    this.used = this.registerCount;
    this.tickEntry = program.source.tick;
    this.hasInputs = program.senses.length + program.shared.length > 0 || services.ownWorld !== undefined;
  }

  claim(): number {
    const { size } = this.program;
    this.codes.prepare();
    const base = this.freeBases.pop() ?? this.used;
    if (base === this.used) this.used += size;
    if (this.used > this.memory.length) {
      const larger = new Float64Array(Math.ceil(this.used * GROWTH) + 8 * size);
      larger.set(this.memory);
      this.memory = larger;
    }
    return base;
  }

  release(agent: Agent): void {
    this.services.queues.clear(agent);
    this.freeBases.push(agent.base);
  }

  initialise(agent: Agent): void {
    const { memory, services } = this;
    const { base } = agent;
    services.queues.clear(agent);
    memory.fill(0, base, base + this.program.size);
    memory[base + RANDOM] = seedStream(services.seed, agent.id);
    services.tokens.freeAll(agent);
    for (const variable of this.program.allVariables) {
      if (variable.isShared) this.cellOf(agent, variable);
      else variable.row.store(memory, base + variable.slot, variable.initial, services.texts);
    }
    this.fetchShared(agent);
  }

  tickAgent(agent: Agent, dt: number): Status {
    this.begin(agent);
    const { memory } = this;
    memory[DT] = dt;
    memory[TICK_NUMBER]! += 1;
    memory[(agent.base + CLOCK) | 0]! += dt;
    try {
      if (this.tracer !== undefined) this.noteActive();
      memory[EVENT_COUNT] = agent.inbox === 0 ? 0 : this.takeEvents(agent);
      if (this.hasInputs) this.takeInputs(agent);
      const answer = this.run(this.tickEntry);
      return answer === 0 ? "running" : answer === 1 ? "success" : "failure";
    } finally {
      this.end();
    }
  }

  /** Runs code for `agent` outside its tick. */
  visit(agent: Agent, work: () => void): void {
    this.begin(agent);
    this.memory[EVENT_COUNT] = 0;
    try {
      this.fetchShared(agent);
      work();
    } finally {
      this.end();
    }
  }

  /** Turns to `agent` for work that changes nothing, which is safe at any time: even in the middle of another's tick. */
  look<Result>(agent: Agent, work: () => Result): Result {
    if (agent.base < 0) this.refuse(agent);
    const { agent: running, base, tracer } = this;
    // Reading a parameter may draw a random number.
    const stream = this.memory[agent.base + RANDOM]!;
    this.agent = agent;
    this.base = agent.base;
    try {
      this.fetchShared(agent);
      return work();
    } finally {
      this.memory[agent.base + RANDOM] = stream;
      this.agent = running;
      this.base = base;
      if (this.tracer !== tracer) this.useTracer(tracer);
    }
  }

  /** Halts all that `agent` runs, and then does `work`. An agent that is running stops as soon as the game's call returns. */
  haltThen(agent: Agent, work: () => void): void {
    if (this.isBusy && this.agent === agent && !this.isCatchingUp) {
      this.memory[IS_LEAVING] = 1;
      this.codes.noteLeaving();
    }
    this.waiting.push(() => {
      if (this.resetting?.delete(agent) && this.resetting.size === 0) this.resetting = undefined;
      if (agent.base >= 0) this.visit(agent, () => this.run(this.program.source.halt));
      if (agent.base >= 0) work();
    });
    if (this.isBusy) return;
    this.catchUp();
    this.services.settle();
  }

  reset(agent: Agent): void {
    this.resetting = (this.resetting ?? new Set<Agent>()).add(agent);
    this.haltThen(agent, () => {
      this.services.ownWorld?.forget(agent);
      this.initialise(agent);
    });
  }

  setAfterReset(agent: Agent, variable: VariableHandle): void {
    if (!this.resetting?.has(agent)) return;
    const copy = variable.row.load(this.memory, agent.base + variable.slot, this.services.texts);
    this.waiting.push(() => agent.base >= 0 && this.setValue(agent, variable, copy));
  }

  private postAfterReset(agent: Agent): void {
    if (!this.resetting?.has(agent)) return;
    const { outgoing } = this.services.queues;
    const copy = outgoing.slice();
    this.waiting.push(() => {
      outgoing.set(copy);
      this.post(agent);
    });
  }

  /** Queues the outgoing event, whose time due holds its delay. */
  post(agent: Agent): void {
    if (agent.base < 0) return;
    if (this.resetting !== undefined) this.postAfterReset(agent);
    const { queues } = this.services;
    const delay = queues.outgoing[DUE]!;
    queues.outgoing[DUE] = this.memory[agent.base + CLOCK]! + Math.max(0, delay || 0);
    queues.add(agent);
    queues.outgoing[DUE] = delay;
  }

  getValue(agent: Agent, variable: VariableHandle): Value {
    const { row, slot, isShared } = variable;
    const { texts } = this.services;
    return isShared
      ? row.load(this.cellOf(agent, variable), 0, texts)
      : row.load(this.memory, agent.base + slot, texts);
  }

  setValue(agent: Agent, variable: VariableHandle, value: Value): void {
    const { row, slot, isShared, capacity, cell } = variable;
    const { texts, boards } = this.services;
    if (isShared && capacity > 0) {
      boards.variables[cell]!.row.store(this.cellOf(agent, variable), 0, value, texts);
      return;
    }
    row.store(this.memory, agent.base + slot, value, texts);
    if (isShared) this.share(agent, variable);
    else this.setAfterReset(agent, variable);
  }

  /** Passes on what was just written to the agent's copy of a variable, also to any agent that is in mid-tick. */
  share(agent: Agent, variable: VariableHandle): void {
    const cell = this.cellOf(agent, variable);
    for (let i = 0; i < cell.length; i++) cell[i] = this.memory[agent.base + variable.slot + i]!;
    const { busy, busyCount } = this.services;
    for (let i = 0; i < busyCount; i++) if (busy[i]!.agent !== agent) busy[i]!.fetchShared(busy[i]!.agent);
  }

  /** Code reads only the agent's own slots, so shared variables are copied in first. */
  fetchShared(agent: Agent): void {
    const { shared } = this.program;
    for (let i = 0; i < shared.length; i++) {
      const cell = this.cellOf(agent, shared[i]!);
      const at = agent.base + shared[i]!.slot;
      for (let part = 0; part < cell.length; part++) this.memory[at + part] = cell[part]!;
    }
  }

  /** Passes on every number that may be a text's. */
  findTexts(keep: (number: number) => void): void {
    const { memory, program } = this;
    const fields = program.elements.flatMap(({ listed }) => listed.fields ?? []);
    const slots = new Set(fields.flatMap(({ type, slot }) => (type === "text" ? slot : [])));
    for (const variable of program.allVariables.filter((each) => !each.isShared && itemTypeOf(each) === "text")) {
      for (let part = 0; part < variable.row.width; part++) slots.add(variable.slot + part);
    }
    for (const [register] of program.source.texts) keep(memory[register]!);
    for (let base = this.registerCount; base < this.used; base += program.size) {
      for (const slot of slots) keep(memory[base + slot]!);
    }
  }

  refuse(agent: Agent): never {
    if (agent.base < 0) throw new Error(`Agent ${agent.id} was removed.`);
    throw new Error(
      `Agent ${agent.id} cannot run inside the tick of agent ${this.agent.id}, which shares its behaviour. Use afterTick.`,
    );
  }

  cellOf(agent: Agent, { scope, cell, initial }: VariableHandle): Float64Array {
    const { boards } = this.services;
    const board = scope === "team" ? agent.board : boards.world;
    return board.cells[cell] ?? boards.addCell(board, cell, initial);
  }

  private noteActive(): void {
    const facts = this.tracer?.facts;
    if (!facts) return;
    for (const { index } of this.program.activeIn(this.memory, this.base)) facts.push(FACT.wasActive, index);
  }

  /** Moves the events that are due out of the agent's queue, and counts them. */
  private takeEvents(agent: Agent): number {
    const { queues } = this.services;
    const now = this.memory[agent.base + CLOCK]! + TIME_TOLERANCE;
    let end = 0;
    for (; agent.inbox !== 0 && queues.pool[agent.inbox + DUE]! <= now; end += EVENT_SIZE) {
      if (end === this.events.length) this.growEvents();
      for (let field = 0; field < EVENT_SIZE; field++) this.events[end + field] = queues.pool[agent.inbox + field]!;
      queues.drop(agent, agent.inbox);
    }
    for (let at = 0; this.tracer !== undefined && at < end; at += EVENT_SIZE) {
      const name = this.services.texts.textOf(this.events[at + EVENT.name]!);
      this.tracer.facts?.push(FACT.heard, name);
      this.tracer.hear?.(name);
    }
    return end / EVENT_SIZE;
  }

  private growEvents(): void {
    const larger = new Float64Array(2 * this.events.length);
    larger.set(this.events);
    this.events = larger;
  }

  private takeInputs(agent: Agent): void {
    const { senses } = this.program;
    const { ownWorld } = this.services;
    const world = ownWorld?.holds(agent) ? ownWorld : undefined;
    this.fetchShared(agent);
    try {
      world?.keepTime(agent, this.memory[DT]!);
    } catch (error) {
      this.reportGameThrow("Moving the formations", error);
    }
    for (let i = 0; i < senses.length; i++) {
      const { variable, read, needsBody, isOfWorld } = senses[i]!;
      const answering = isOfWorld ? world : undefined;
      if (needsBody && agent.body === undefined && !answering) continue;
      const at = agent.base + variable.slot;
      try {
        const value = answering ? answering.sense(variable.name, agent) : read(agent.body);
        if (typeof value === "object") {
          this.memory[at] = value.x;
          this.memory[at + 1] = value.y;
          if (this.dimensions === 3) this.memory[at + 2] = value.z ?? 0;
        } else this.memory[at] = typeof value === "string" ? this.services.texts.numberOf(value) : +value;
      } catch (error) {
        this.memory.fill(0, at, at + variable.row.width);
        this.reportGameThrow(`The sense "${variable.name}"`, error);
      }
    }
  }

  private begin(agent: Agent): void {
    if (this.isBusy || agent.base < 0) this.refuse(agent);
    const { services } = this;
    this.isBusy = true;
    services.depth++;
    if (this.hasInputs) services.busy[services.busyCount++] = this;
    this.agent = agent;
    this.base = agent.base;
    if (this.tracer !== agent.tracer) this.useTracer(agent.tracer);
  }

  private end(): void {
    const { services } = this;
    this.isBusy = false;
    if (this.hasInputs) services.busyCount--;
    services.depth--;
    if (this.waiting.length > 0) this.catchUp();
    services.settle();
  }

  /** In a loop, since the work that waits may add more. */
  private catchUp(): void {
    if (this.isCatchingUp) return;
    const { waiting, services, raised, found } = this;
    this.isCatchingUp = true;
    services.depth++;
    this.memory[IS_LEAVING] = 0;
    while (raised.isOpen) raised.close();
    while (found.isOpen) found.close();
    let done = 0;
    try {
      while (done < waiting.length) waiting[done++]!();
    } finally {
      waiting.splice(0, done);
      services.depth--;
      this.isCatchingUp = false;
    }
  }
}
