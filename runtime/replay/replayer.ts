import { messageOf } from "../../common/message-of.ts";
import { CLOCK, FIXED_SLOTS } from "../../schemas/program/instructions.ts";
import type { Program } from "../../schemas/program/program.ts";
import { Agent } from "../agents/agent.ts";
import type { Tracer } from "../agents/observing.ts";
import { AgentRuntime } from "../agents/runtime.ts";
import type { Services } from "../agents/services.ts";
import { ExactRunner } from "./exact-runner.ts";
import { ExplainingRunner } from "./explaining-runner.ts";
import type { RecordedTexts } from "./recorded-texts.ts";
import { DamagedRecording, type RecordedTick } from "./records.ts";
import { applyChanges, Departure, forEachChanges } from "./replay-runner.ts";

/** What was done to an agent between two of its ticks. */
export interface Meddling {
  /** The slots that the game changed. */
  slots: number[];
  /** It is not where its last tick left it: it is new, or was reset, restored or reloaded. */
  hasJumped: boolean;
}

function servicesWith(texts: RecordedTexts): Services {
  const programs = { names: [], catalogue: undefined as never, programOf: undefined as never };
  return Object.assign(new AgentRuntime(programs, {}).services, { texts });
}

/**
 * Replays the ticks of the agents of one recorded program. An agent always ends a tick with the numbers that were recorded, so
 * a departure spoils that tick alone.
 */
export class Replayer {
  readonly exact: ExactRunner;
  /** Its agents live here, and can be looked at as any others. */
  readonly home: ExplainingRunner;
  /** How many numbers an agent has. */
  readonly size: number;
  private readonly scratch: Agent;
  private readonly start: Float64Array;
  private readonly end: Float64Array;
  /** 1 for each slot of a variable. */
  private readonly isVariable: Uint8Array;
  private readonly lastTicks = new WeakMap<Agent, RecordedTick>();

  /** `explaining` has the same elements and slots. Throws a LoadError if a program is damaged. */
  constructor(
    recorded: Program,
    private readonly explaining: Program | undefined,
    slots: number,
    texts: RecordedTexts,
  ) {
    const services = servicesWith(texts);
    this.exact = new ExactRunner(recorded, slots, services);
    this.home = new ExplainingRunner(explaining ?? recorded, recorded, slots, services);
    this.home.tickOf = (agent) => this.lastTicks.get(agent);
    this.size = this.exact.program.size;
    this.scratch = new Agent(0, undefined, this.exact, this.exact.claim(), services.boards.world);
    this.start = new Float64Array(this.size);
    this.end = new Float64Array(this.size);
    this.isVariable = new Uint8Array(this.size).fill(1, recorded.slots);
    for (const { slot, row } of this.exact.program.allVariables) this.isVariable.fill(1, slot, slot + row.width);
  }

  /** With all its numbers 0. */
  add(id: number, team: string): Agent {
    const { home } = this;
    const agent = new Agent(id, undefined, home, home.claim(), home.services.boards.team(team));
    this.numbersOf(agent).fill(0);
    return agent;
  }

  remove(agent: Agent): void {
    this.home.release(agent);
    agent.base = -1;
  }

  /** Good until the next agent is added. */
  numbersOf({ base }: Agent): Float64Array {
    return this.home.memory.subarray(base, base + this.size);
  }

  /** Brings the agent to where the game had it as `tick` began. `isAfresh` if an AGENT record stands before that. */
  prepare(agent: Agent, tick: RecordedTick, isAfresh: boolean): Meddling {
    const { start, size, isVariable } = this;
    const numbers = this.numbersOf(agent);
    numbers[CLOCK]! += tick.dt;
    if (isAfresh) start.fill(0)[CLOCK] = tick.dt;
    else start.set(numbers);
    applyChanges(tick.run.given, start, 0, size);
    this.checkLists(start);
    const slots: number[] = [];
    for (let slot = 0; slot < size; slot++) if (!Object.is(start[slot], numbers[slot])) slots.push(slot);
    numbers.set(start);
    return { slots, hasJumped: slots.some((slot) => slot === CLOCK || (slot >= FIXED_SLOTS && !isVariable[slot])) };
  }

  /** After `prepare`. Runs the tick, unless `tracer` is null, and gives how that departs from the recording, if it does. */
  finish(agent: Agent, tick: RecordedTick, tracer: Tracer | undefined | null): string | undefined {
    const { start, end, size } = this;
    end.set(start);
    forEachChanges(tick.run, (changes) => applyChanges(changes, end, 0, size));
    this.checkLists(end);
    this.lastTicks.set(agent, tick);
    try {
      if (tracer !== null && !tick.isBrokenOff) this.run(agent, tick, tracer);
      return undefined;
    } catch (error) {
      return error instanceof Departure ? error.message : `its program cannot run (${messageOf(error)})`;
    } finally {
      this.numbersOf(agent).set(end);
    }
  }

  private run(agent: Agent, tick: RecordedTick, tracer: Tracer | undefined): void {
    const isExplained = tracer?.facts !== undefined && this.explaining !== undefined;
    const plain = tracer?.facts ? { ...tracer, facts: undefined } : tracer;
    this.exact.replay(this.scratch, this.start, tick, isExplained ? undefined : plain);
    if (isExplained) this.home.explainTick(agent, this.start, this.end, tick, tracer);
  }

  private checkLists(numbers: Float64Array): void {
    if (!this.exact.hasSoundLists(numbers, 0)) throw new DamagedRecording("a list is longer than its room");
  }
}
