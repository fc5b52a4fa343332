import {
  DamagedRecording,
  type FlightContent,
  type FlightRecord,
  flightFile,
  RecordReader,
} from "../../runtime/debug.ts";
import { TICKS_PER_SECOND } from "../../schemas/formats/debugging.ts";
import type { FlightSource } from "../../schemas/program/flight.ts";
import { Source } from "./sources.ts";

/** The game's ticks that fall on one tick of the timeline, with the records before them. */
export interface Step {
  /** From 1: the number of ticks run when what it did can be seen. */
  tick: number;
  /** Positions in the recording. It starts where the last step ends. */
  end: number;
  /** Where a block starts within it, if one does. */
  blockAt: number | undefined;
  /** The reader's at its end. */
  dt: number;
}

const LONGEST_SECONDS = 366 * 24 * 3600;

/** What a game recorded, cut into steps as far as it has been read. A live one grows at its end, and is trimmed at its start. */
export class Flight {
  /** In order. Ticks on which the game ticked nobody have none. */
  readonly steps: Step[] = [];
  /** Its FINISH has been read. */
  isWhole = false;
  private readonly sources = new Map<number, { source: Source; usedUpTo: number }>();
  private bytes: Uint8Array = new Uint8Array(0);
  private length = 0;
  /** The position of `bytes[0]`. */
  private offset = 0;
  /** Where the first step starts, and the reader's `dt` there. */
  private start = { end: 0, dt: Number.NaN };
  /** Past this position the bytes have no checksum, so a fault in them is taken for the cut. */
  private checked = Infinity;
  /** In the game's seconds: the time at the last step, and that of tick 1. */
  private time = 0;
  private origin: number | undefined;

  static of({ bytes, checked }: FlightContent): Flight {
    return Object.assign(new Flight(), { bytes, length: bytes.length, checked });
  }

  /** In bytes. */
  get size(): number {
    return this.length;
  }

  append(bytes: Uint8Array, sources: readonly FlightSource[]): void {
    for (const source of sources) this.addSource(source);
    if (this.length + bytes.length > this.bytes.length) {
      const larger = new Uint8Array(Math.ceil(1.5 * (this.length + bytes.length)));
      larger.set(this.bytes.subarray(0, this.length));
      this.bytes = larger;
    }
    this.bytes.set(bytes, this.length);
    this.length += bytes.length;
  }

  /** Throws a DamagedRecording if it has none of that number. */
  source(number: number): Source {
    const kept = this.sources.get(number);
    if (!kept) throw new DamagedRecording(`it lacks source ${number}`);
    return kept.source;
  }

  /** The place in `steps` of the last one at or before a tick, or -1. */
  stepAt(tick: number): number {
    let [low, high] = [0, this.steps.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.steps[middle]!.tick <= tick) low = middle + 1;
      else high = middle;
    }
    return low - 1;
  }

  recordsOf(index: number): FlightRecord[] {
    const reader = this.readerAfter(this.steps[index - 1]);
    const records: FlightRecord[] = [];
    while (reader.at + this.offset < this.steps[index]!.end) for (const record of reader.next()!) records.push(record);
    return records;
  }

  /** Adds the next step and gives its records, or nothing if no more whole ticks have come. Throws a DamagedRecording. */
  readStep(): FlightRecord[] | undefined {
    const last = this.steps.at(-1);
    const reader = this.readerAfter(last);
    const records: FlightRecord[] = [];
    const ticked = new Set<number>();
    let [time, taken] = [this.time, 0];
    let step: Step | undefined;
    let blockAt: number | undefined;
    for (;;) {
      const position = reader.at + this.offset;
      const unit = this.nextUnit(reader);
      if (!unit) break;
      for (const record of unit) {
        if (record.kind === "source") this.addSource(record);
        else if (record.kind === "block" || record.kind === "time") time = this.checkTime(record.time, time);
        else if (record.kind === "agent" || record.kind === "level") this.noteUse(record.source, position);
        if (record.kind === "block") blockAt = position;
        records.push(record);
      }
      const tick = unit.findLast((record) => record.kind === "tick");
      if (!tick) continue;
      if (this.origin === undefined) throw new DamagedRecording("it does not start with a block");
      const due = Math.round((time - this.origin) * TICKS_PER_SECOND) + 1;
      if (step && due > step.tick) break;
      if (step && tick.dt === 0 && ticked.has(tick.id)) {
        // In a game whose ticks take no time, each still gets a tick of the timeline.
        this.origin -= 1 / TICKS_PER_SECOND;
        break;
      }
      ticked.add(tick.id);
      const end = reader.at + this.offset;
      step = { tick: step?.tick ?? Math.max(due, (last?.tick ?? 0) + 1), end, blockAt, dt: reader.dt };
      [this.time, taken] = [time, records.length];
    }
    if (!step) return undefined;
    this.steps.push(step);
    return records.slice(0, taken);
  }

  /** Forgets the steps before `index`. */
  dropBefore(index: number): void {
    this.start = this.steps.splice(0, index).at(-1) ?? this.start;
    const dropped = this.start.end - this.offset;
    this.bytes.copyWithin(0, dropped, this.length);
    this.length -= dropped;
    this.offset += dropped;
    for (const [number, { usedUpTo }] of this.sources) if (usedUpTo < this.offset) this.sources.delete(number);
  }

  /** As the game would have written it. */
  file(): Uint8Array<ArrayBuffer> {
    const from = this.steps.find(({ blockAt }) => blockAt !== undefined)?.blockAt ?? this.offset;
    const sources = Array.from(this.sources, ([number, { source }]) => ({ number, text: source.text }));
    return flightFile(sources, [this.bytes.subarray(from - this.offset, (this.steps.at(-1)?.end ?? 0) - this.offset)]);
  }

  private readerAfter({ end, dt }: Pick<Step, "end" | "dt"> = this.start): RecordReader {
    return new RecordReader(this.bytes.subarray(0, this.length), end - this.offset, dt);
  }

  private nextUnit(reader: RecordReader): FlightRecord[] | undefined {
    try {
      const unit = reader.next();
      if (unit?.[0]?.kind !== "finish") return unit;
      this.isWhole = reader.at <= this.checked;
    } catch (error) {
      if (!(error instanceof DamagedRecording) || reader.at <= this.checked) throw error;
    }
    return undefined;
  }

  private checkTime(time: number, before: number): number {
    this.origin ??= time;
    if (!(time >= before && time - this.origin <= LONGEST_SECONDS))
      throw new DamagedRecording(`its time goes from ${before} s to ${time} s`);
    return time;
  }

  private addSource({ number, text }: FlightSource): void {
    if (!this.sources.has(number)) this.sources.set(number, { source: new Source(text), usedUpTo: Infinity });
  }

  private noteUse(number: number, position: number): void {
    const kept = this.sources.get(number);
    if (kept) kept.usedUpTo = position;
  }
}
