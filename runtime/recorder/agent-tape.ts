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
  /** How many slots an agent has, and how many numbers with its shared lists. */
  slots: number;
  size: number;
  /** The program's memory as it was last seen. */
  memory: Float64Array;
  halves: Int32Array;
}

/** Each float as two integers, which compare bit for bit and quickly. */
const halvesOf = (numbers: Float64Array) => new Int32Array(numbers.buffer);

/** The first slot from `slot` on that differs from its copy, or `end`. A loop with no call in it is several times as quick. */
function nextDifference(halves: Int32Array, base: number, copy: Int32Array, slot: number, end: number): number {
  let at = slot << 1;
  for (let from = ((base << 1) + at) | 0; at < end << 1; at = (at + 2) | 0, from = (from + 2) | 0) {
    if (halves[from] !== copy[at] || halves[(from + 1) | 0] !== copy[(at + 1) | 0]) break;
  }
  return at >> 1;
}

const layouts = new WeakMap<Population, Layout>();

function layoutOf(population: Population): Layout {
  const { source, allVariables } = population.program;
  const sharedLists = allVariables.filter(({ isShared, capacity }) => isShared && capacity > 0);
  const layout = layouts.get(population) ?? {
    watched: new WatchedCode(population),
    sharedLists,
    entitySlots: allVariables.filter(({ type }) => type === "entity").map(({ slot }) => slot),
    memory: population.memory,
    halves: halvesOf(population.memory),
    slots: source.slots,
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
  private copyHalves: Int32Array;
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
    this.copyHalves = halvesOf(this.copy);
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
    else if (this.isInTick) this.beginRun(entry);
    try {
      answer = execute(runner, watched.code.entries[entry]!);
      return answer;
    } finally {
      watched.watcher = watcher;
      if (this.isInTick) this.writeOwn(RECORD.END, answer);
      if (isTick) this.endTick();
    }
  }

  call({ operation, subject }: CallSite): void {
    this.ring.byte(RECORD.CALL);
    this.writeOwn(operation, subject);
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
    this.copyHalves = halvesOf(this.copy);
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

  private beginRun(entry: number): void {
    this.ring.byte(RECORD.RUN);
    this.ring.count(entry);
    this.writeChanges();
  }

  /** Two counts, and what the program itself has changed. Mostly it has written nothing, and there is no need to look. */
  private writeOwn(first: number, second: number): void {
    const { ring } = this;
    ring.byte(first);
    ring.count(second);
    if (this.layout.watched.hasWritten || second === BROKEN_OFF) this.writeChanges();
    else ring.byte(this.population.memory[IS_LEAVING] === 0 ? 0 : 1);
  }

  private writeChanges(): void {
    const { population, layout, copyHalves, ring } = this;
    const { memory } = population;
    if (layout.memory !== memory) Object.assign(layout, { memory, halves: halvesOf(memory) });
    const { halves, slots } = layout;
    const { base } = this.agent;
    let slot = nextDifference(halves, base, copyHalves, 0, slots);
    for (; slot < slots; slot = nextDifference(halves, base, copyHalves, slot + 1, slots))
      this.writeChange(slot, memory, base + slot);
    layout.watched.hasWritten = false;
    if (layout.size > slots) this.writeListChanges();
    ring.byte(memory[IS_LEAVING] === 0 ? 0 : 1);
  }

  private writeListChanges(): void {
    const { population, copy, layout } = this;
    let place = layout.slots;
    for (let i = 0; i < layout.sharedLists.length; i++) {
      const list = layout.sharedLists[i]!;
      const cell = population.cellOf(this.agent, list);
      for (let at = 0; at < list.row.width && at < cell.length; at++)
        if (!Object.is(cell[at], copy[place + at])) this.writeChange(place + at, cell, at);
      place += list.row.width;
    }
  }

  private writeChange(place: number, numbers: Float64Array, at: number): void {
    this.copy[place] = numbers[at]!;
    this.ring.count(place + FIRST_PLACE);
    this.ring.number(numbers, at);
  }
}
