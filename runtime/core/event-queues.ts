import { LIMITS } from "../../schemas/problems/limits.ts";
import { TIME_TOLERANCE } from "./program.ts";

const NAME = 0;
const DUE = 1;
const NEXT = 2;
const ENTRY_SIZE = 3;

/**
 * The waiting events of many agents, as linked lists in one pool, so that an agent with none pays for one slot.
 * That slot, `memory[head]`, holds its first entry, or 0.
 */
export class EventQueues {
  private pool = new Float64Array(ENTRY_SIZE * 64);
  private used = ENTRY_SIZE;
  private firstFree = 0;

  /** Keeps the list in order of time due, then of sending. False if it is full. */
  add(memory: Float64Array, head: number, name: number, due: number): boolean {
    let previous = 0;
    let count = 0;
    for (let entry = memory[head]!; entry !== 0; entry = this.pool[entry + NEXT]!) {
      if (this.pool[entry + DUE]! <= due + TIME_TOLERANCE) previous = entry;
      count++;
    }
    if (count >= LIMITS.waitingEvents) return false;
    const entry = this.claim();
    const { pool } = this;
    pool[entry + NAME] = name;
    pool[entry + DUE] = due;
    pool[entry + NEXT] = previous === 0 ? memory[head]! : pool[previous + NEXT]!;
    if (previous === 0) memory[head] = entry;
    else pool[previous + NEXT] = entry;
    return true;
  }

  /** Moves the names of the events that are due by `memory[clock]` into `names`, and counts them. */
  takeDue(memory: Float64Array, head: number, clock: number, names: Int32Array): number {
    let count = 0;
    while (memory[head] !== 0 && this.pool[memory[head]! + DUE]! <= memory[clock]! + TIME_TOLERANCE) {
      names[count++] = this.pool[memory[head]! + NAME]!;
      this.dropFirst(memory, head);
    }
    return count;
  }

  clear(memory: Float64Array, head: number): void {
    while (memory[head] !== 0) this.dropFirst(memory, head);
  }

  list(memory: Float64Array, head: number): { name: number; due: number }[] {
    const events = [];
    for (let entry = memory[head]!; entry !== 0; entry = this.pool[entry + NEXT]!) {
      events.push({ name: this.pool[entry + NAME]!, due: this.pool[entry + DUE]! });
    }
    return events;
  }

  private dropFirst(memory: Float64Array, head: number): void {
    const entry = memory[head]! | 0;
    memory[head] = this.pool[entry + NEXT]!;
    this.pool[entry + NEXT] = this.firstFree;
    this.firstFree = entry;
  }

  private claim(): number {
    const entry = this.firstFree;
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
