/** Numbers for text, so that it fits in a typed array. The numbers never leave the runtime that gave them out. */
export class Texts {
  private readonly numbers = new Map<string, number>([["", 0]]);
  private readonly texts = [""];
  /** For each text, the number of what comes before its last dot, or -1: "hit.missile" leads to "hit". */
  private readonly stems = [-1];
  readonly anyEvent = this.numberOf("*");

  numberOf(text: string): number {
    return this.numbers.get(text) ?? this.add(text);
  }

  textOf(number: number): string {
    return this.texts[number] ?? "";
  }

  /** Whether a transition that is `on` these names listens for `event`. */
  matches(names: readonly number[], event: number): boolean {
    for (let i = 0; i < names.length; i++) {
      const name = names[i];
      if (name === this.anyEvent) return true;
      for (let stem = event; stem >= 0; stem = this.stems[stem]!) if (stem === name) return true;
    }
    return false;
  }

  private add(text: string): number {
    let stem = -1;
    for (let end = text.indexOf(".", 1); ; end = text.indexOf(".", end + 1)) {
      const part = end < 0 ? text : text.slice(0, end);
      if (!this.numbers.has(part)) {
        this.numbers.set(part, this.texts.push(part) - 1);
        this.stems.push(stem);
      }
      stem = this.numbers.get(part)!;
      if (end < 0) return stem;
    }
  }
}
