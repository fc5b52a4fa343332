import { type FlightSource, RECORD } from "../../schemas/program/flight.ts";
import { DT, TIME_TOLERANCE } from "../../schemas/program/instructions.ts";
import type { Program } from "../../schemas/program/program.ts";
import type { Agent } from "../agents/agent.ts";
import type { AgentRuntime } from "../agents/runtime.ts";
import type { Ring } from "./ring.ts";
import { type Source, sourceOfLevel, sourceOfProgram } from "./sources.ts";

/** The ring is kept as so many whole blocks, and the one that is being written. */
const BLOCKS = 16;

// The numbers in `Logbook.clock`.
const [NOW, LAST_DT, BLOCK_BEGAN] = [0, 1, 2];

/** What the logbook needs from its recorder. */
export interface Keeper {
  /** The time is about to move on. */
  onStepEnded(): void;
  /** It has, or a block has begun. */
  onStepBegan(now: number, isNewBlock: boolean): void;
  nameOf(entity: number): string | undefined;
}

/** All of a recording that is no single agent's: its blocks, its time, and the texts, names and sources that ticks refer to. */
export class Logbook {
  /** Counts the blocks, from 0. Each starts afresh, so that a reader can do without those before it. */
  block = -1;
  private readonly starts = new Float64Array(BLOCKS + 1);
  /** Where the last block's ticks start. */
  private ticksFrom = 0;
  private readonly clock = new Float64Array(3);
  private openTicks = 0;
  private level: string | undefined = undefined;
  private readonly named = new Set<number>();
  /** Each with the last block that names it. */
  private readonly sources = new Map<Source, { number: number; block: number }>();
  private nextSource = 0;

  constructor(
    private readonly runtime: AgentRuntime,
    readonly ring: Ring,
    private readonly seconds: number,
    private readonly keeper: Keeper,
  ) {}

  /** Where the oldest block starts that has not been overwritten. With none, where the next one will. */
  get oldestPosition(): number {
    const block = this.oldestBlock;
    return block > this.block ? this.ring.position : this.starts[block % this.starts.length]!;
  }

  get keptSources(): (Pick<FlightSource, "number"> & { source: Source })[] {
    this.dropSources();
    return Array.from(this.sources, ([source, { number }]) => ({ number, source }));
  }

  /** Whether there is a block to write in. Until there is, nothing is missed: each begins with all that it needs. */
  get isOpen(): boolean {
    return this.oldestBlock <= this.block;
  }

  /** `registers` has the tick's `dt`. */
  beginTick(agent: { time: number }, registers: Float64Array): void {
    const { clock, ring } = this;
    const isNewBlock = this.openTicks === 0 && this.isBlockFull;
    const isLater = agent.time + registers[DT]! > clock[NOW]! + TIME_TOLERANCE;
    this.openTicks++;
    if (isLater) {
      this.keeper.onStepEnded();
      clock[NOW] = agent.time + registers[DT]!;
    }
    agent.time = clock[NOW]!;
    if (isNewBlock) this.beginBlock();
    else if (isLater) {
      ring.byte(RECORD.TIME);
      ring.number(clock, NOW);
    }
    if (isNewBlock || isLater) this.keeper.onStepBegan(clock[NOW]!, isNewBlock);
    if (clock[LAST_DT] === registers[DT]) return;
    clock[LAST_DT] = registers[DT]!;
    ring.byte(RECORD.DT);
    ring.number(clock, LAST_DT);
  }

  endTick(): void {
    this.openTicks--;
  }

  introduce({ id, team }: Agent, program: Program): void {
    const { ring } = this;
    ring.byte(RECORD.AGENT);
    ring.count(id);
    ring.count(this.numberOf(sourceOfProgram(this.runtime, program)));
    ring.text(program.name);
    ring.text(team);
    ring.count(program.slots);
  }

  writeText(number: number): void {
    if (!this.isOpen) return;
    this.ring.byte(RECORD.TEXT);
    this.ring.count(number);
    this.ring.text(this.runtime.services.texts.textOf(number));
  }

  writeGone(id: number): void {
    this.named.delete(id);
    if (!this.isOpen) return;
    this.ring.byte(RECORD.GONE);
    this.ring.count(id);
  }

  /** Again after that level is reloaded, with no name. */
  writeLevel(name = this.level): void {
    this.level = name;
    const source = name === undefined ? undefined : sourceOfLevel(this.runtime, name);
    if (!source || !this.isOpen) return;
    this.ring.byte(RECORD.LEVEL);
    this.ring.count(this.numberOf(source));
    this.ring.text(name!);
  }

  /** Once in a block. */
  name(entity: number): void {
    if (!Number.isSafeInteger(entity) || entity < 1 || this.named.has(entity)) return;
    this.named.add(entity);
    const behaviour = this.runtime.agent(entity)?.behaviour;
    const name = behaviour ?? this.keeper.nameOf(entity);
    if (name === undefined) return;
    this.ring.byte(RECORD.NAME);
    this.ring.count(entity);
    this.ring.byte(Number(behaviour !== undefined));
    this.ring.text(name);
  }

  private get oldestBlock(): number {
    const { starts, ring } = this;
    let block = Math.max(0, this.block - BLOCKS);
    while (block <= this.block && starts[block % starts.length]! < ring.position - ring.size) block++;
    return block;
  }

  private get isBlockFull(): boolean {
    const { clock, ring } = this;
    return (
      this.block < 0 ||
      ring.position - this.ticksFrom >= ring.size / BLOCKS ||
      clock[NOW]! - clock[BLOCK_BEGAN]! >= this.seconds / BLOCKS
    );
  }

  private beginBlock(): void {
    const { clock, ring, starts } = this;
    starts[++this.block % starts.length] = ring.position;
    clock[BLOCK_BEGAN] = clock[NOW]!;
    clock[LAST_DT] = Number.NaN;
    this.named.clear();
    this.dropSources();
    ring.byte(RECORD.BLOCK);
    ring.number(clock, NOW);
    const { texts } = this.runtime.services.texts;
    for (let number = 1; number < texts.length; number++) if (texts[number] !== "") this.writeText(number);
    this.writeLevel();
    this.ticksFrom = ring.position;
  }

  private numberOf(source: Source): number {
    const kept = this.sources.get(source) ?? { number: this.nextSource++, block: 0 };
    kept.block = this.block;
    this.sources.set(source, kept);
    return kept.number;
  }

  private dropSources(): void {
    const { oldestBlock } = this;
    for (const [source, { block }] of this.sources) if (block < oldestBlock) this.sources.delete(source);
  }
}
