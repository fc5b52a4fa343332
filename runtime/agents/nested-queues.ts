/** Whole numbers that wait within one tick. Whatever takes them opens a queue of its own, inside any that is open. */
export class NestedQueues {
  // The lists keep their storage: setting an array's length to 0 frees it, and the next push allocates again.
  private readonly items: number[] = [];
  /** For each queue round the innermost one, its `start` and its `read`. */
  private readonly outer: number[] = [];
  private depth = 0;
  private start = 0;
  private read = 0;
  private end = 0;

  get isOpen(): boolean {
    return this.depth > 0;
  }

  get hasNext(): boolean {
    return this.read < this.end;
  }

  open(): void {
    this.outer[2 * this.depth] = this.start;
    this.outer[2 * this.depth++ + 1] = this.read;
    this.start = this.read = this.end;
  }

  close(): void {
    if (!this.isOpen) return;
    this.end = this.start;
    this.start = this.outer[2 * --this.depth]!;
    this.read = this.outer[2 * this.depth + 1]!;
  }

  push(item: number): void {
    this.items[this.end++] = item | 0;
  }

  next(): number {
    return this.hasNext ? this.items[this.read++]! : 0;
  }

  /** Empties the innermost queue. */
  drop(): void {
    this.read = this.end = this.start;
  }
}
