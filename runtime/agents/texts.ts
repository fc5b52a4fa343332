import type { TextTable } from "../../schemas/formats/values.ts";

/** So many are never worth a sweep. */
const FEWEST_SWEPT = 4096;

/** Numbers for text, so that it fits in a typed array. The numbers never leave the runtime that gave them out. */
export class Texts implements TextTable {
  private readonly numbers = new Map<string, number>([["", 0]]);
  /** By number. One that is free is empty. */
  readonly texts = [""];
  /** A recorder's. */
  onAdded: ((number: number) => void) | undefined = undefined;
  /** For each text, the number of what comes before its last dot, or -1: "hit.missile" leads to "hit". */
  private readonly stems = [-1];
  private readonly free: number[] = [];
  private sweepAt = FEWEST_SWEPT;

  /** `onCrowded` is told when enough texts have come that it is time to `sweep`. */
  constructor(private readonly onCrowded: () => void) {}

  numberOf(text: string): number {
    return this.numbers.get(text) ?? this.add(text);
  }

  textOf(number: number): string {
    return this.texts[number] ?? "";
  }

  /** Whether `name` is `event`, or what comes before one of its dots. */
  isStemOf(name: number, event: number): boolean {
    for (let stem = event; stem >= 0; stem = this.stems[stem] ?? -1) if (stem === name) return true;
    return false;
  }

  /** Forgets every text whose number `findAll` does not pass to `keep`. A number that is no text's does no harm. */
  sweep(findAll: (keep: (number: number) => void) => void): void {
    const kept = new Set([0]);
    let found = 0;
    findAll((number) => {
      found++;
      for (let stem = number; stem > 0; stem = this.stems[stem] ?? -1) kept.add(stem);
    });
    for (const [text, number] of this.numbers) {
      if (kept.has(number)) continue;
      this.numbers.delete(text);
      this.texts[number] = "";
      this.stems[number] = -1;
      this.free.push(number);
    }
    // The next sweep waits for as many new texts as this one had places to look at, so sweeping costs little for each.
    this.sweepAt = this.numbers.size + Math.max(FEWEST_SWEPT, found);
  }

  private add(text: string): number {
    let stem = -1;
    for (let end = text.indexOf(".", 1); ; end = text.indexOf(".", end + 1)) {
      const part = end < 0 ? text : text.slice(0, end);
      if (!this.numbers.has(part)) {
        const number = this.free.pop() ?? this.texts.length;
        this.texts[number] = part;
        this.stems[number] = stem;
        this.onAdded?.(number);
        if (this.numbers.set(part, number).size === this.sweepAt) this.onCrowded();
      }
      stem = this.numbers.get(part)!;
      if (end < 0) return stem;
    }
  }
}
