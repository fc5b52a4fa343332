import { LoadError } from "../../schemas/program/program.ts";
import type { Place, Value } from "../code/values.ts";
import type { Builder } from "../core/builder.ts";
import type { Node } from "../core/elements.ts";
import { defineRule } from "../core/rule.ts";
import { defuzzify, type FuzzyRange, membership, strengthOf } from "./fuzzy-logic.ts";
import { fuzzyParams, fuzzyWarnings } from "./fuzzy-params.ts";

export type Fuzzy = Node<typeof fuzzyParams>;

/** A node's tables, with a register for each set's degree. */
interface RuleBase {
  inputs: FuzzyRange[];
  outputs: FuzzyRange[];
  rules: { strength: Value; result: Place }[];
}

/** The input sets that a rule joins. */
export function termsOf({ first, connective, second, third }: Fuzzy["params"]["rules"][number]): string[] {
  const terms = connective === "is" || connective === "not" ? [first] : [first, second, third];
  return terms.filter((name) => name !== undefined);
}

function ruleBaseOf(code: Builder, node: Fuzzy): RuleBase {
  function refuse(reason: string): never {
    throw new LoadError(node.behaviour, node.id, reason);
  }
  const corner = ({ constant }: Value) => constant ?? refuse("The corners of a set must be plain numbers.");
  const rangeOf = (row: Pick<Fuzzy["params"]["inputs"][number], "sets">): FuzzyRange => {
    const sets = row.sets.map(({ name, from, fullFrom, fullTo, to }) => {
      const corners = { from: corner(from), fullFrom: corner(fullFrom), fullTo: corner(fullTo), to: corner(to) };
      return { name, ...corners, degree: code.register() };
    });
    return { sets, least: Math.min(...sets.map(({ from }) => from)), most: Math.max(...sets.map(({ to }) => to)) };
  };
  const degreeOf = (name: string, ranges: readonly FuzzyRange[]) =>
    ranges.flatMap(({ sets }) => sets).find((set) => set.name === name)?.degree ??
    refuse(`A rule names the set "${name}", which it does not have.`);
  const [inputs, outputs] = [node.params.inputs.map(rangeOf), node.params.outputs.map(rangeOf)];
  const rules = node.params.rules.map((rule) => {
    const degrees = termsOf(rule).map((name) => degreeOf(name, [...inputs, ...outputs]));
    return { strength: strengthOf(rule.connective, degrees), result: degreeOf(rule.result, outputs) };
  });
  return { inputs, outputs, rules };
}

/** Fills in every set's degree. */
function infer(code: Builder, node: Fuzzy): RuleBase {
  const base = code.once(node, "rule base", () => ruleBaseOf(code, node));
  code.call(node, "infer", () => {
    for (const [place, { sets, least, most }] of base.inputs.entries()) {
      const value = code.keep(node.params.inputs[place]!.value.orZero.min(most).max(least));
      for (const set of sets) code.set(set.degree, membership(set, value));
    }
    for (const { degree } of base.outputs.flatMap(({ sets }) => sets)) code.set(degree, 0);
    for (const { strength, result } of base.rules) code.set(result, result.max(strength));
  });
  return base;
}

export const fuzzy = defineRule({
  type: "fuzzy",
  label: "Fuzzy rules",
  category: "decisions",
  icon: "blend",
  description:
    "Turns numbers into degrees of “near” or “fast”, weighs them by rules, and writes the outcome to variables on every tick. Run it in a Parallel beside what uses them.",
  params: fuzzyParams,
  caption: ({ inputs, outputs }) => (inputs && outputs ? `${inputs} → ${outputs}` : "No rules yet"),
  warnings: ({ params }) => fuzzyWarnings(params),
  lower(code, node) {
    const { outputs } = infer(code, node);
    for (const [place, { variable, method, sets }] of node.params.outputs.entries()) {
      const range = outputs[place]!;
      if (variable) {
        const value = defuzzify(code, method, range);
        code.if(value.isNumber, () => code.assign(variable, value));
      }
      for (const [at, set] of sets.entries()) if (set.variable) code.assign(set.variable, range.sets[at]!.degree);
    }
    code.if(node.params.once.isTrue, () => code.answer("success"));
    code.answer("running");
  },
  show(code, node) {
    const { inputs, outputs, rules } = infer(code, node);
    const degrees = (ranges: FuzzyRange[]) => ranges.flatMap(({ sets }) => sets.map(({ degree }) => degree));
    const written = node.params.outputs.flatMap(({ variable }) => variable ?? []);
    code.show(node, ...degrees(inputs), ...rules.map(({ strength }) => strength), ...degrees(outputs), ...written);
  },
});
