import type { Compilation } from "../../compiler/compile.ts";
import type { Fact } from "../../compiler/core/facts.ts";
import { FACT, type Facts } from "../../schemas/program/facts.ts";

const OWN_COUNTS: ReadonlyMap<number, number> = new Map([
  [FACT.wasActive, 1],
  [FACT.traced, 2],
  [FACT.heard, 1],
  [FACT.said, 2],
  [FACT.threw, 2],
  [FACT.wrote, 1],
]);

const NO_VALUES: Facts = [];

/** Takes a program's numbers as they come, and passes on each whole fact: a compiled one, or the number of the runtime's own. */
export class FactReader {
  private fact: Fact | number | undefined;
  private count = 0;
  private values: Facts = [];
  private isUnsure = false;

  constructor(
    private readonly compilation: Compilation,
    private readonly onFact: (fact: Fact | number, values: Facts) => void,
    /** Takes the causes and standings that rest on an answer which a recording lacks. The tests behind those are dropped. */
    private readonly onUnsure: (fact: Fact, values: Facts) => void = () => {},
  ) {}

  push(...facts: Facts): number {
    for (let i = 0; i < facts.length; i++) this.read(facts[i]!);
    return 0;
  }

  private read(value: Facts[number]): void {
    if (this.fact === undefined) {
      const number = Number(value);
      const compiled = number < 0 ? undefined : this.compilation.facts[number];
      this.fact = compiled ?? number;
      this.count = compiled ? compiled.count : (OWN_COUNTS.get(number) ?? 0);
      this.values = this.count === 0 ? NO_VALUES : [];
    } else this.values.push(value);
    const { fact, values } = this;
    if (values.length < this.count) return;
    this.fact = undefined;
    if (fact === FACT.unrecorded) this.isUnsure = true;
    else if (!this.isUnsure || typeof fact === "number") this.onFact(fact, values);
    else if (fact.kind === "cause" || fact.kind === "standing") {
      this.isUnsure = false;
      this.onUnsure(fact, values);
    } else if (fact.kind !== "asking" && fact.kind !== "test" && fact.kind !== "found") this.onFact(fact, values);
  }

  readAll(facts: Facts): void {
    for (const value of facts) this.read(value);
  }
}
