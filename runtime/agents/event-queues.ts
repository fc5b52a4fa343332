import { EVENT, EVENT_SIZE, TIME_TOLERANCE } from "../../schemas/program/instructions.ts";

// An entry is an event's fields, and then these.
export const DUE = EVENT_SIZE;
/** 1 if the agent's own Send node sent it, so that its Cancel may drop it. */
export const IS_OWN = EVENT_SIZE + 1;
const NEXT = EVENT_SIZE + 2;
const PREVIOUS = EVENT_SIZE + 3;
/** How many events wait. Only a queue's first entry keeps it up. */
const COUNT = EVENT_SIZE + 4;
const ENTRY_SIZE = EVENT_SIZE + 5;

const FIRST_SIZE = 64 * ENTRY_SIZE;
/** Once empty, a pool that a flood has made larger than this is let go. */
const LARGEST_KEPT = 65_536 * ENTRY_SIZE;

/** Where a queue's first entry lies in the pool, or 0 if it has none. */
export interface Mailbox {
  inbox: number;
}

/** The waiting events of all agents, as rings in one pool, so that an agent with none pays for one number. */
export class EventQueues {
  pool = new Float64Array(FIRST_SIZE);
  /** The event that `add` adds, and when it is due. Filling this in spares V8 from boxing each number. */
  readonly outgoing = new Float64Array(IS_OWN + 1);
  private used = ENTRY_SIZE;
  private firstFree = 0;
  private waiting = 0;

  countOf({ inbox }: Mailbox): number {
    return inbox === 0 ? 0 : this.pool[inbox + COUNT]!;
  }

  /** Keeps the queue in order of time due, then of sending. */
  add(box: Mailbox): void {
    const count = this.countOf(box);
    const entry = this.claim();
    const { pool, outgoing } = this;
    for (let field = 0; field <= IS_OWN; field++) pool[entry + field] = outgoing[field]!;
    // It goes before all that are due later, which are found from the end.
    let next = box.inbox || entry;
    let passed = 0;
    for (; passed < count && pool[(pool[next + PREVIOUS]! | 0) + DUE]! > outgoing[DUE]! + TIME_TOLERANCE; passed++) {
      next = pool[next + PREVIOUS]! | 0;
    }
    const previous = count === 0 ? entry : pool[next + PREVIOUS]! | 0;
    this.join(previous, entry);
    this.join(entry, next);
    if (passed === count) box.inbox = entry;
    pool[box.inbox + COUNT] = count + 1;
  }

  /** Empties `outgoing`, but for its name. */
  compose(name: number): Float64Array {
    const { outgoing } = this;
    for (let field = 0; field <= IS_OWN; field++) outgoing[field] = 0;
    outgoing[EVENT.name] = name;
    return outgoing;
  }

  cancel(box: Mailbox, name: number): void {
    for (let entry = box.inbox, left = this.countOf(box); left > 0; left--) {
      const next = this.pool[entry + NEXT]! | 0;
      if (this.pool[entry + IS_OWN] === 1 && this.pool[entry + EVENT.name] === name) this.drop(box, entry);
      entry = next;
    }
  }

  drop(box: Mailbox, entry: number): void {
    const { pool } = this;
    const left = pool[box.inbox + COUNT]! - 1;
    const next = pool[entry + NEXT]! | 0;
    this.join(pool[entry + PREVIOUS]! | 0, next);
    if (entry === box.inbox) box.inbox = left === 0 ? 0 : next;
    pool[box.inbox + COUNT] = left;
    pool[entry + NEXT] = this.firstFree;
    this.firstFree = entry;
    if (--this.waiting === 0 && pool.length > LARGEST_KEPT) this.shrink();
  }

  clear(box: Mailbox): void {
    while (box.inbox !== 0) this.drop(box, box.inbox);
  }

  /** A copy of each event's fields and time due, in order. */
  list(box: Mailbox): Float64Array[] {
    const events = [];
    for (let entry = box.inbox; events.length < this.countOf(box); entry = this.pool[entry + NEXT]!) {
      events.push(this.pool.slice(entry, entry + IS_OWN + 1));
    }
    return events;
  }

  private join(earlier: number, later: number): void {
    this.pool[earlier + NEXT] = later;
    this.pool[later + PREVIOUS] = earlier;
  }

  private shrink(): void {
    this.pool = new Float64Array(FIRST_SIZE);
    this.used = ENTRY_SIZE;
    this.firstFree = 0;
  }

  private claim(): number {
    const entry = this.firstFree;
    this.waiting++;
    if (entry !== 0) {
      this.firstFree = this.pool[entry + NEXT]! | 0;
      return entry;
    }
    if (this.used === this.pool.length) {
      const larger = new Float64Array(this.used * 2);
      larger.set(this.pool);
      this.pool = larger;
    }
    this.used += ENTRY_SIZE;
    return this.used - ENTRY_SIZE;
  }
}
