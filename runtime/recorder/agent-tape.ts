import { BROKEN_OFF, FIRST_PLACE, RECORD, REPORT_KINDS } from "../../schemas/program/flight.ts";
import { CLOCK, DT, EVENT_COUNT, EVENT_SIZE, IS_EXPLAINING, IS_LEAVING } from "../../schemas/program/instructions.ts";
import type { Agent } from "../agents/agent.ts";
import type { ElementInfo, VariableHandle } from "../agents/elements.ts";
import type { Population } from "../agents/population.ts";
import type { Runner } from "../agents/runner.ts";
import type { Tape } from "../agents/services.ts";
import { execute } from "../vm/execute.ts";
import { maskOf, offsetOf } from "../vm/link.ts";
import type { Logbook } from "./logbook.ts";
import type { Ring } from "./ring.ts";
import { type CallSite, type CallWatcher, WatchedCode } from "./watched-code.ts";

/** In `IS_EXPLAINING`. Programs then ask what an explanation will need, and the game's nodes make no words. */
const ONLY_RECORDED = 2;

/** What the recorded agents of one program have in common. */
interface Layout {
  watched: WatchedCode;
  sharedLists: VariableHandle[];
  /** The slots of the variables that hold an entity. */
  entitySlots: number[];
  /** How many numbers an agent has. */
  size: number;
}

const layouts = new WeakMap<Population, Layout>();

function layoutOf(population: Population): Layout {
  const { source, allVariables } = population.program;
  const sharedLists = allVariables.filter(({ isShared, capacity }) => isShared && capacity > 0);
  const layout = layouts.get(population) ?? {
    watched: new WatchedCode(population),
    sharedLists,
    entitySlots: allVariables.filter(({ type }) => type === "entity").map(({ slot }) => slot),
    size: sharedLists.reduce((sum, { row }) => sum + row.width, source.slots),
  };
  layouts.set(population, layout);
  return layout;
}

/** Records one agent's ticks: how its numbers change each time that control passes between its program and the game. */
export class AgentTape implements Tape, CallWatcher {
  /** The recording's time at its last tick. NaN before the first. */
  time = Number.NaN;
  private readonly ring: Ring;
  private population: Population;
  private layout: Layout;
  /** Its numbers as the recording has them. */
  private copy: Float64Array;
  /** The entities that its variables held when they were last named. */
  private named: Float64Array;
  /** The block in which its AGENT record was last written. */
  private block = -1;
  private isInTick = false;

  constructor(
    readonly agent: Agent,
    private readonly logbook: Logbook,
  ) {
    this.ring = logbook.ring;
    this.population = agent.population;
    this.layout = layoutOf(this.population);
    this.copy = new Float64Array(this.layout.size);
    this.named = new Float64Array(this.layout.entitySlots.length);
  }

  run(runner: Runner, entry: number): number {
    if (runner !== this.population) this.takeUp(runner as Population);
    const { watched } = this.layout;
    const isTick = !this.isInTick && entry === runner.program.source.tick && this.population.isBusy;
    const { watcher } = watched;
    // Halts, repairs and looks outside a tick are not recorded. What they change shows at the next one.
    watched.watcher = isTick || this.isInTick ? this : undefined;
    let answer = BROKEN_OFF;
    if (isTick) this.beginTick();
    else if (this.isInTick) this.write(RECORD.RUN, entry);
    try {
      answer = execute(runner, watched.code.entries[entry]!);
      return answer;
    } finally {
      watched.watcher = watcher;
      if (this.isInTick) this.write(RECORD.END, answer);
      if (isTick) this.endTick();
    }
  }

  call({ operation, subject }: CallSite): void {
    this.ring.byte(RECORD.CALL);
    this.write(operation, subject);
  }

  returned({ resultsAt, resultWidth }: CallSite, answer: number): void {
    const { ring } = this;
    const { memory, base } = this.population;
    const at = offsetOf(resultsAt) + (base & maskOf(resultsAt));
    ring.byte(RECORD.RETURN);
    ring.byte(answer);
    ring.count(resultWidth);
    for (let i = 0; i < resultWidth; i++) ring.number(memory, at + i);
    this.writeChanges();
  }

  report(kind: (typeof REPORT_KINDS)[number], element: ElementInfo | undefined, message: string): void {
    if (!this.isInTick) return;
    this.ring.byte(RECORD.REPORT);
    this.ring.byte(REPORT_KINDS.indexOf(kind));
    this.ring.count(element?.index ?? 0);
    this.ring.text(message);
  }

  /** After a hot reload. */
  private takeUp(population: Population): void {
    this.population = population;
    this.layout = layoutOf(population);
    this.copy = new Float64Array(this.layout.size);
    this.named = new Float64Array(this.layout.entitySlots.length);
    this.block = -1;
  }

  private beginTick(): void {
    const { ring, logbook, agent, copy } = this;
    const { memory, events, program } = this.population;
    logbook.beginTick(this, memory);
    if (this.block !== logbook.block) {
      this.block = logbook.block;
      logbook.introduce(agent, program.source);
      copy.fill(0);
      this.named.fill(0);
    }
    this.isInTick = true;
    if (memory[IS_EXPLAINING] === 0) memory[IS_EXPLAINING] = ONLY_RECORDED;
    copy[CLOCK]! += memory[DT]!;
    const count = memory[EVENT_COUNT]! | 0;
    ring.byte(RECORD.TICK);
    ring.count(agent.id);
    ring.count(count);
    for (let at = 0; at < count * EVENT_SIZE; at++) ring.number(events, at);
    this.writeChanges();
  }

  private endTick(): void {
    const { copy, named, logbook } = this;
    const { memory } = this.population;
    const { entitySlots } = this.layout;
    this.isInTick = false;
    if (memory[IS_EXPLAINING] === ONLY_RECORDED) memory[IS_EXPLAINING] = 0;
    logbook.endTick();
    for (let i = 0; i < entitySlots.length; i++) {
      if (named[i] === copy[entitySlots[i]!]) continue;
      named[i] = copy[entitySlots[i]!]!;
      logbook.name(named[i]!);
    }
  }

  private write(kind: number, count: number): void {
    this.ring.byte(kind);
    this.ring.count(count);
    this.writeChanges();
  }

  private writeChanges(): void {
    const { population, agent } = this;
    const { sharedLists } = this.layout;
    let place = population.program.source.slots;
    this.compare(population.memory, agent.base, 0, place);
    for (let i = 0; i < sharedLists.length; i++) {
      const list = sharedLists[i]!;
      const cell = population.cellOf(agent, list);
      this.compare(cell, 0, place, Math.min(cell.length, list.row.width));
      place += list.row.width;
    }
    this.ring.byte(population.memory[IS_LEAVING] === 0 ? 0 : 1);
  }

  private compare(numbers: Float64Array, from: number, place: number, count: number): void {
    const { copy, ring } = this;
    for (let i = 0; i < count; i++) {
      if (Object.is(numbers[from + i], copy[place + i])) continue;
      copy[place + i] = numbers[from + i]!;
      ring.count(place + i + FIRST_PLACE);
      ring.number(copy, place + i);
    }
  }
}
