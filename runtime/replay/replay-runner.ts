import { getOwn } from "../../common/records.ts";
import { FACT } from "../../schemas/program/facts.ts";
import {
  DT,
  EVENT,
  EVENT_COUNT,
  EVENT_SIZE,
  IS_EXPLAINING,
  IS_LEAVING,
  OP,
  TICK_NUMBER,
} from "../../schemas/program/instructions.ts";
import type { Program } from "../../schemas/program/program.ts";
import type { Agent } from "../agents/agent.ts";
import type { LoadedElement, VariableHandle } from "../agents/elements.ts";
import { LISTS } from "../agents/lists.ts";
import type { Tracer } from "../agents/observing.ts";
import { SELF_CONTAINED } from "../agents/operations.ts";
import { Population } from "../agents/population.ts";
import type { Runner } from "../agents/runner.ts";
import type { Services } from "../agents/services.ts";
import type { Operation } from "../vm/execute.ts";
import { isolate } from "./isolate.ts";
import type { Changes, RecordedCall, RecordedRun, RecordedTick } from "./records.ts";

/** A replay does not do what the game did. Its message is a clause. */
export class Departure extends Error {}

/** In one tick, or one look. The compiler's own limits keep a sound program far below it. */
const MOST_LAPS = 5_000_000;

/** How far a routine has come through its recorded calls. */
export interface Cursor {
  calls: readonly RecordedCall[];
  next: number;
}

/** Runs a program on one agent's numbers, and leaves all that it asks of the game to a recording. */
export abstract class ReplayRunner extends Population {
  protected cursor: Cursor = { calls: [], next: 0 };
  private laps = 0;
  private readonly lists: VariableHandle[];

  constructor(
    /** As it was before it was isolated. */
    readonly original: Program,
    slots: number,
    services: Services,
  ) {
    super(isolate(original, slots), services);
    this.lists = this.program.allVariables.filter(({ capacity }) => capacity > 0);
    const countLap = () => {
      if (++this.laps > MOST_LAPS) throw new Departure("its program goes round without end");
    };
    const operations = [...original.operations.map((name, number) => this.operationFor(name, number)), countLap];
    (this.operations as Operation<Runner>[]).splice(0, Infinity, ...operations);
  }

  /** Gives the answer to a call outside. Of an APPLY or a QUERY, the arguments are the `count` numbers from `at`. */
  protected abstract callOut(operation: number, subject: number, at?: number, count?: number): number;

  /** Whether the next call is this one, of those that a game is free to record though it need not. */
  protected isNext(operation: number, subject: number): boolean {
    const call = this.cursor.calls[this.cursor.next];
    return call?.operation === operation && call.subject === subject;
  }

  override enterNode({ index }: LoadedElement): boolean {
    return !this.isNext(OP.ENTER, index) || this.callOut(OP.ENTER, index) === 1;
  }

  override tickNode({ index }: LoadedElement): number {
    return this.callOut(OP.TICK, index);
  }

  override exitNode({ index }: LoadedElement): void {
    if (this.isNext(OP.EXIT, index)) this.callOut(OP.EXIT, index);
  }

  override askNode({ index }: LoadedElement): boolean {
    return this.callOut(OP.ASK, index) === 1;
  }

  override query(number: number, at: number, count: number): void {
    this.callOut(OP.QUERY, number, at, count);
  }

  override look<Result>(agent: Agent, work: () => Result): Result {
    this.laps = 0;
    return super.look(agent, work);
  }

  /** Whether each list's length is within its room. Operations and readers trust that. */
  hasSoundLists(numbers: Float64Array, base: number): boolean {
    return this.lists.every(({ slot, capacity }) => {
      const length = numbers[base + slot]!;
      return Number.isInteger(length) && length >= 0 && length <= capacity;
    });
  }

  /** Makes ready to run `tick` for `agent`, whose numbers at its start are `start`. */
  protected beginTick(agent: Agent, start: Float64Array, tick: RecordedTick, tracer: Tracer | undefined): void {
    const { memory } = this;
    const { events, dt } = tick;
    this.agent = agent;
    this.base = agent.base;
    this.laps = 0;
    this.useTracer(tracer);
    memory.set(start, agent.base);
    memory[DT] = dt;
    memory[TICK_NUMBER]! += 1;
    memory[EVENT_COUNT] = events.length / EVENT_SIZE;
    memory[IS_EXPLAINING] = 1;
    if (this.events.length < events.length) this.events = new Float64Array(events.length);
    this.events.set(events);
    for (const { index } of tracer?.facts ? this.program.activeIn(memory, agent.base) : [])
      tracer?.facts?.push(FACT.wasActive, index);
    for (let at = 0; tracer && at < events.length; at += EVENT_SIZE) {
      const name = this.services.texts.textOf(events[at + EVENT.name]!);
      tracer.facts?.push(FACT.heard, name);
      tracer.hear?.(name);
    }
  }

  protected endTick(): void {
    this.useTracer(undefined);
    this.memory[IS_LEAVING] = this.memory[EVENT_COUNT] = 0;
    this.cursor = { calls: [], next: 0 };
  }

  /** Does to the running agent what the game did. */
  protected give({ given, isLeaving }: RecordedCall | RecordedRun): void {
    applyChanges(given, this.memory, this.base, this.program.size);
    this.memory[IS_LEAVING] = Number(isLeaving);
    if (isLeaving) this.codes.noteLeaving();
  }

  protected giveResults({ results }: RecordedCall, at: number): void {
    const end = at < this.registerCount ? this.registerCount : this.base + this.program.size;
    for (let i = 0; i < results.length && at + i < end; i++) this.memory[at + i] = results[i]!;
  }

  private operationFor(name: string, number: number): Operation<Runner> {
    const own = getOwn(SELF_CONTAINED, name);
    const isOnList = getOwn(LISTS, name) !== undefined;
    return (memory, at, count) => {
      if (!own || this.isNext(OP.APPLY, number)) this.callOut(OP.APPLY, number, at, count);
      else if (isOnList && !this.hasSoundLists(memory, this.base))
        throw new Departure("a list is longer than its room");
      else own(memory, at, count, this);
    };
  }
}

/** A hot reload can leave an agent with more numbers than its program knows of, so those past `size` are passed over. */
export function applyChanges(changes: Changes, numbers: Float64Array, base: number, size: number): void {
  for (let at = 0; at < changes.length; at += 2)
    if (changes[at]! < size) numbers[base + changes[at]!] = changes[at + 1]!;
}

/** Calls `visit` with each list of changes in a run, in order, apart from what was given before it. */
export function forEachChanges(run: RecordedRun, visit: (changes: Changes) => void): void {
  for (const call of run.calls) {
    visit(call.made);
    for (const inner of call.runs) {
      visit(inner.given);
      forEachChanges(inner, visit);
    }
    visit(call.given);
  }
  visit(run.made);
}
