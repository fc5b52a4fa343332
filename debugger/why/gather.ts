import type { Compilation } from "../../compiler/compile.ts";
import type { Element, Node, State, Transition } from "../../compiler/core/elements.ts";
import type { Fact, Probe } from "../../compiler/core/facts.ts";
import { rowOf } from "../../schemas/formats/shapes.ts";
import type { Value } from "../../schemas/formats/values.ts";
import { FACT, type Facts } from "../../schemas/program/facts.ts";
import { OUTCOMES, type Outcome, TRACED } from "../../schemas/program/instructions.ts";
import { FactReader } from "../../simulator/game/fact-reader.ts";
import { namingTarget } from "../../simulator/trouble/words.ts";
import { causesInWords } from "./causes.ts";
import { type AgentNames, Evidence, type Reading } from "./evidence.ts";
import { standingOf } from "./standing.ts";

/** The two values that a comparison reported, one after the other. */
function sidesOf({ comparison }: Probe, values: Facts): (Value | undefined)[] {
  if (!comparison) return [];
  if (comparison.type === "text") return values;
  const numbers = Float64Array.from(values, Number);
  const noTexts = { numberOf: () => 0, textOf: () => "" };
  return [0, numbers.length / 2].map((at) => rowOf(comparison, numbers.length / 2).load(numbers, at, noTexts));
}

class Gatherer {
  /** The nodes that are being ticked, the innermost last. */
  private readonly ticking: Node[] = [];
  private readings: Reading[] = [];
  private round = { event: undefined as string | undefined, picks: [] as Transition[] };

  constructor(
    private readonly compilation: Compilation,
    readonly evidence: Evidence,
  ) {}

  readonly take = (fact: Fact | number, values: Facts): void => {
    if (typeof fact === "number") this.takeOwn(fact, values);
    else this.takeCompiled(fact, values);
  };

  readonly takeUnsure = (fact: Fact, values: Facts): void => {
    const { standings, evaluations } = this.evidence;
    if (fact.kind !== "standing") return;
    evaluations.delete(fact.element);
    this.takeCompiled(fact, values);
    Object.assign(standings.get(fact.element)!.at(-1)!, { isEnabled: false, isUntested: true });
  };

  private takeOwn(fact: number, [first, second]: Facts): void {
    const { evidence, compilation } = this;
    const [variable, by] = [compilation.variables[Number(first)], this.ticking.at(-1)];
    const element = compilation.elements[Number(first) - 1];
    if (fact === FACT.heard) evidence.events.push(String(first));
    else if (fact === FACT.wrote && variable && by) evidence.writes.push({ variable, by });
    if (!element) return;
    if (fact === FACT.wasActive) evidence.activeBefore.add(element);
    else if (fact === FACT.said) evidence.causes.set(element, namingTarget(element, String(second)));
    else if (fact === FACT.threw) evidence.causes.set(element, `it threw “${second}”`);
    else if (fact === FACT.traced) this.takeTrace(element, Number(second));
  }

  private takeTrace(element: Element, what: number): void {
    const { evidence } = this;
    if (element.kind === "transition") {
      const standing = evidence.standings.get(element)?.at(-1);
      standing?.picks.push(element);
      // Taken again, it moves to the end.
      evidence.taken.delete(element);
      evidence.taken.set(element, standing);
      return;
    }
    const by = element.kind === "state" ? this.lastTakenRound(element) : undefined;
    if (by) (what === TRACED.enter ? evidence.enteredBy : evidence.leftBy).set(element, by);
    if (what === TRACED.enter) evidence.entered.add(element);
    else evidence.exited.set(element, OUTCOMES[what] as Outcome | undefined);
  }

  private lastTakenRound(state: State): Transition | undefined {
    const { taken, domains } = this.evidence;
    return ([...taken.keys()] as Transition[]).findLast((transition) => domains.get(transition)?.contains(state));
  }

  private takeCompiled(fact: Fact, values: Facts): void {
    const { evidence } = this;
    const { element } = fact;
    switch (fact.kind) {
      case "ticking":
        this.ticking.push(element as Node);
        break;
      case "answered":
        this.ticking.pop();
        evidence.ticked.set(element, fact.status);
        break;
      case "refused":
        evidence.refusals.add(element);
        break;
      case "cause":
        for (const [about, words] of causesInWords(fact.cause, element as Node, values, evidence))
          evidence.causes.set(about, namingTarget(about, words));
        break;
      case "asking":
        this.readings = [];
        break;
      case "test": {
        const [left, right] = sidesOf(fact.probe, values);
        const reading = { probe: fact.probe, holds: fact.holds, left, right };
        this.readings.push(reading);
        evidence.readings.push({ owner: element, reading });
        break;
      }
      case "found":
        evidence.evaluations.set(element, { holds: fact.holds, readings: this.readings });
        break;
      case "round":
        this.round = { event: values[0] as string | undefined, picks: [] };
        break;
      case "standing": {
        const standing = {
          ...this.round,
          when: evidence.evaluations.get(element),
          ...standingOf(element as Transition, values.map(Number)),
        };
        // A machine that goes round can have thousands in one tick.
        if (evidence.standings.has(element)) evidence.standings.get(element)!.push(standing);
        else evidence.standings.set(element, [standing]);
        break;
      }
      case "domain":
        evidence.domains.set(element as Transition, fact.domain);
    }
  }
}

export function gatherEvidence(compilation: Compilation, facts: Facts, names: AgentNames = () => undefined): Evidence {
  const gatherer = new Gatherer(compilation, new Evidence(names));
  new FactReader(compilation, gatherer.take, gatherer.takeUnsure).readAll(facts);
  return gatherer.evidence;
}
