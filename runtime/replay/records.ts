// Reads a recording's bytes into plain data. docs/porting.md specifies them.
import { BROKEN_OFF, FIRST_PLACE, NUMBER_FORM, RECORD, REPORT_KINDS } from "../../schemas/program/flight.ts";
import { EVENT_SIZE } from "../../schemas/program/instructions.ts";

/** Browsers, workers and Node all have it. The language itself does not. */
declare const TextDecoder: new () => { decode(bytes: Uint8Array): string };

/** Each place among an agent's numbers, followed by its new value. */
export type Changes = readonly number[];

/** The running of a routine: a tick, or one that the game ran from inside a call. */
export interface RecordedRun {
  entry: number;
  /** What the game changed before it, and whether the agent was leaving by then. */
  given: Changes;
  isLeaving: boolean;
  calls: RecordedCall[];
  answer: number;
  /** What the program changed after its last call. */
  made: Changes;
}

export interface RecordedCall {
  operation: number;
  /** The number of its element, operation or function. */
  subject: number;
  /** What the program changed before it. */
  made: Changes;
  runs: RecordedRun[];
  reports: RecordedReport[];
  answer: number;
  results: number[];
  /** What the game changed in it, after the last of `runs`. */
  given: Changes;
  isLeaving: boolean;
  /** Not in the file: a replay works them out. */
  args: number[] | undefined;
}

export interface RecordedReport {
  kind: (typeof REPORT_KINDS)[number];
  element: number;
  message: string;
}

export interface RecordedTick {
  kind: "tick";
  id: number;
  dt: number;
  /** The numbers of one event after another. */
  events: number[];
  run: RecordedRun;
  /** Those of all its calls. */
  reports: RecordedReport[];
  /** An exception ended some routine of it half way. */
  isBrokenOff: boolean;
}

export type FlightRecord =
  | RecordedTick
  | { kind: "finish" }
  | { kind: "source" | "text"; number: number; text: string }
  | { kind: "block" | "time"; time: number }
  | { kind: "agent"; id: number; source: number; behaviour: string; team: string; slots: number }
  | { kind: "gone"; id: number }
  | { kind: "place"; id: number; x: number; y: number }
  | { kind: "name"; id: number; isAgent: boolean; text: string }
  | { kind: "level"; source: number; name: string };

/** Its message is a clause, such as "a tick has no agent". */
export class DamagedRecording extends Error {}
/** The bytes end inside a record. More may come. */
class OutOfBytes extends Error {}

/** The file was written from a callback, so its last tick has no end. */
class WrittenInTick extends Error {}

const DEEPEST = 600;
const NONE: never[] = [];
const decoder = new TextDecoder();

/** Most lists stay empty, and those are all one. */
function added<Item>(list: Item[], item: Item): Item[] {
  const own = list === NONE ? [] : list;
  own.push(item);
  return own;
}

export class RecordReader {
  private readonly view: DataView;
  private records: FlightRecord[] = [];
  private isLeaving = false;
  private depth = 0;

  constructor(
    private readonly bytes: Uint8Array,
    public at = 0,
    /** As the last DT record gave it. */
    public dt = Number.NaN,
  ) {
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  /**
   * The next record. A tick comes with the records that were written inside it, in an order in which they can be taken one
   * by one. Nothing, and it stays where it is, if the bytes end first. Throws a DamagedRecording.
   */
  next(): FlightRecord[] | undefined {
    const { at, dt } = this;
    if (at === this.bytes.length) return undefined;
    this.records = [];
    this.depth = 0;
    try {
      this.record(this.count());
    } catch (error) {
      if (error instanceof WrittenInTick) return [{ kind: "finish" }];
      if (!(error instanceof OutOfBytes)) throw error;
      Object.assign(this, { at, dt });
      return undefined;
    }
    return this.records;
  }

  private record(kind: number): void {
    const first = this.records.length;
    const record = kind === RECORD.TICK ? this.tick() : this.plainRecord(kind);
    if (!record) return;
    // An agent that goes in its own tick still has that tick.
    const going = this.records.findIndex(
      (each, at) => at >= first && each.kind === "gone" && record.kind === "tick" && each.id === record.id,
    );
    this.records.splice(going < 0 ? this.records.length : going, 0, record);
  }

  private plainRecord(kind: number): FlightRecord | undefined {
    switch (kind) {
      case RECORD.FINISH:
        return { kind: "finish" };
      case RECORD.SOURCE:
      case RECORD.TEXT:
        return { kind: kind === RECORD.TEXT ? "text" : "source", number: this.count(), text: this.text() };
      case RECORD.BLOCK:
      case RECORD.TIME:
        return { kind: kind === RECORD.TIME ? "time" : "block", time: this.number() };
      case RECORD.AGENT: {
        const [id, source, behaviour, team] = [this.count(), this.count(), this.text(), this.text()];
        return { kind: "agent", id, source, behaviour, team, slots: this.count() };
      }
      case RECORD.GONE:
        return { kind: "gone", id: this.count() };
      case RECORD.DT:
        this.dt = this.number();
        return undefined;
      case RECORD.PLACE:
        return { kind: "place", id: this.count(), x: this.number(), y: this.number() };
      case RECORD.NAME:
        return { kind: "name", id: this.count(), isAgent: this.count() === 1, text: this.text() };
      case RECORD.LEVEL:
        return { kind: "level", source: this.count(), name: this.text() };
      default:
        throw new DamagedRecording(`a record of kind ${kind} stands where none can`);
    }
  }

  private tick(): RecordedTick {
    const { dt } = this;
    if (!(dt >= 0 && dt < Infinity)) throw new DamagedRecording("a tick has no length");
    const id = this.count();
    const events = this.numbers(this.count() * EVENT_SIZE);
    const found = { reports: [], isBrokenOff: false };
    const run = this.run(0, found);
    return { kind: "tick", id, dt, events, run, reports: found.reports, isBrokenOff: found.isBrokenOff };
  }

  private run(entry: number, tick: Pick<RecordedTick, "reports" | "isBrokenOff">): RecordedRun {
    if (++this.depth > DEEPEST) throw new DamagedRecording("its calls are nested too deep");
    const given = this.changes();
    const run: RecordedRun = { entry, given, isLeaving: this.isLeaving, calls: [], answer: 0, made: NONE };
    let call: RecordedCall | undefined;
    for (;;) {
      const kind = this.count();
      if (kind === RECORD.END) {
        run.answer = this.count();
        run.made = this.changes();
        if (run.answer === BROKEN_OFF) tick.isBrokenOff = true;
        else if (call) throw new DamagedRecording("a routine ends inside a call");
        this.depth--;
        return run;
      }
      if (kind === RECORD.CALL && !call) {
        call = this.call();
        run.calls.push(call);
      } else if (kind === RECORD.RUN && call) call.runs = added(call.runs, this.run(this.count(), tick));
      else if (kind === RECORD.RETURN && call) {
        call.answer = this.count();
        call.results = this.numbers(this.count());
        call.given = this.changes();
        call.isLeaving = this.isLeaving;
        call = undefined;
      } else if (kind === RECORD.REPORT) {
        const report = { kind: REPORT_KINDS[this.count()] ?? "error", element: this.count(), message: this.text() };
        tick.reports.push(report);
        if (call) call.reports = added(call.reports, report);
      } else if (kind === RECORD.FINISH) throw new WrittenInTick();
      else if (kind === RECORD.BLOCK || kind === RECORD.SOURCE) throw new DamagedRecording("a tick has no end");
      else this.record(kind);
    }
  }

  private call(): RecordedCall {
    const [operation, subject, made] = [this.count(), this.count(), this.changes()];
    return {
      operation,
      subject,
      made,
      runs: NONE,
      reports: NONE,
      answer: 0,
      results: NONE,
      given: NONE,
      isLeaving: false,
      args: undefined,
    };
  }

  private changes(): Changes {
    let changes: number[] = NONE;
    for (;;) {
      const place = this.count();
      if (place < FIRST_PLACE) {
        this.isLeaving = place === 1;
        return changes;
      }
      if (changes === NONE) changes = [];
      changes.push(place - FIRST_PLACE, this.number());
    }
  }

  private take(length: number): number {
    if (length > this.bytes.length - this.at) throw new OutOfBytes();
    this.at += length;
    return this.at - length;
  }

  private count(): number {
    let count = 0;
    for (let weight = 1; weight <= Number.MAX_SAFE_INTEGER; weight *= 128) {
      const byte = this.bytes[this.take(1)]!;
      count += (byte & 127) * weight;
      if (byte < 128) return count;
    }
    throw new DamagedRecording("a count is too long");
  }

  private number(): number {
    const form = this.count();
    if (form === NUMBER_FORM.float64) return this.view.getFloat64(this.take(8), true);
    return form === NUMBER_FORM.float32 ? this.view.getFloat32(this.take(4), true) : form - NUMBER_FORM.whole;
  }

  private numbers(count: number): number[] {
    const numbers: number[] = count === 0 ? NONE : [];
    while (numbers.length < count) numbers.push(this.number());
    return numbers;
  }

  private text(): string {
    const length = this.count();
    const start = this.take(length);
    return decoder.decode(this.bytes.subarray(start, start + length));
  }
}
