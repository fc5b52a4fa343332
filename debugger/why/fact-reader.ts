import type { Compilation } from "../../compiler/compile.ts";
import type { Fact } from "../../compiler/core/facts.ts";
import { FACT, type Facts } from "../../schemas/program/facts.ts";

const OWN_COUNTS: Record<number, number> = {
  [FACT.wasActive]: 1,
  [FACT.traced]: 2,
  [FACT.heard]: 1,
  [FACT.said]: 2,
  [FACT.threw]: 2,
  [FACT.wrote]: 1,
};

/** Takes a program's numbers as they come, and passes on each whole fact: a compiled one, or the number of the runtime's own. */
export class FactReader {
  private fact: Fact | number | undefined;
  private values: Facts = [];

  constructor(
    private readonly compilation: Compilation,
    private readonly onFact: (fact: Fact | number, values: Facts) => void,
  ) {}

  push(...facts: Facts): number {
    for (const value of facts) {
      if (this.fact === undefined) this.fact = this.compilation.facts[Number(value)] ?? Number(value);
      else this.values.push(value);
      const { fact, values } = this;
      if (values.length < (typeof fact === "number" ? (OWN_COUNTS[fact] ?? 0) : fact.count)) continue;
      this.fact = undefined;
      this.values = [];
      this.onFact(fact, values);
    }
    return 0;
  }

  readAll(facts: Facts): void {
    for (const value of facts) this.push(value);
  }
}
