/** Above all numbers that a game gives out. */
const FIRST_OWN = 1 << 30;

/** Stands in for a runtime's texts in a replay, where the recording says which number each has. */
export class RecordedTexts {
  private texts = new Map<number, string>();
  /** A keyframe holds `texts` too, so the next change goes to a copy. */
  private isShared = false;
  /** Those that a program has and the recording lacks. */
  private readonly own: string[] = [];

  define(number: number, text: string): void {
    if (this.isShared) this.texts = new Map(this.texts);
    this.isShared = false;
    this.texts.set(number, text);
  }

  clear(): void {
    this.texts = new Map();
    this.isShared = false;
  }

  save(): ReadonlyMap<number, string> {
    this.isShared = true;
    return this.texts;
  }

  restore(saved: ReadonlyMap<number, string>): void {
    this.texts = saved as Map<number, string>;
    this.isShared = true;
  }

  /** Slow, and asked only as a program is loaded. */
  numberOf(text: string): number {
    if (text === "") return 0;
    for (const [number, each] of this.texts) if (each === text) return number;
    return FIRST_OWN + (this.own.includes(text) ? this.own.indexOf(text) : this.own.push(text) - 1);
  }

  textOf(number: number): string {
    return this.texts.get(number) ?? this.own[number - FIRST_OWN] ?? "";
  }

  isStemOf(name: number, event: number): boolean {
    return name === event || (name !== 0 && this.textOf(event).startsWith(`${this.textOf(name)}.`));
  }
}
