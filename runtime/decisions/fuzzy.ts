import { defineNode, type LoadedNode, type Tick } from "../core/definition.ts";
import { clamp } from "../maths/plane.ts";
import { short, showOnBody } from "./branches.ts";
import { type Connective, defuzzify, type FuzzyRange, membership, strengthOf } from "./fuzzy-logic.ts";
import { fuzzyParams, fuzzyWarnings } from "./fuzzy-params.ts";

type Fuzzy = LoadedNode<typeof fuzzyParams>;
type SetRow = Fuzzy["params"]["inputs"][number]["sets"][number];

/** A node's tables with names turned into places in `degrees`. All agents share it: it keeps nothing between ticks. */
interface RuleBase {
  inputs: FuzzyRange[];
  outputs: FuzzyRange[];
  rules: { connective: Connective; terms: number[]; result: number }[];
  names: string[];
  degrees: Float64Array;
}

const ruleBases = new WeakMap<Fuzzy, RuleBase>();

function prepare(run: Tick, node: Fuzzy): RuleBase {
  const names: string[] = [];
  const rangeOf = (row: { sets: readonly SetRow[] }): FuzzyRange => {
    const first = names.length;
    names.push(...row.sets.map(({ name }) => name));
    const sets = row.sets.map(({ from, fullFrom, fullTo, to }) => ({
      from: run.number(from),
      fullFrom: run.number(fullFrom),
      fullTo: run.number(fullTo),
      to: run.number(to),
    }));
    return {
      sets,
      first,
      least: Math.min(...sets.map(({ from }) => from)),
      most: Math.max(...sets.map(({ to }) => to)),
    };
  };
  const placeOf = (name: string, from = 0) => {
    if (!names.includes(name, from)) throw new Error(`a rule names the set "${name}", which it does not have.`);
    return names.indexOf(name, from);
  };
  const inputs = node.params.inputs.map(rangeOf);
  const firstOutput = names.length;
  const outputs = node.params.outputs.map(rangeOf);
  const rules = node.params.rules.map(({ first, connective, second, third, result }) => {
    const terms = connective === "is" || connective === "not" ? [first] : [first, second, third];
    return {
      connective,
      terms: terms.flatMap((name) => (name === undefined ? [] : placeOf(name))),
      result: placeOf(result, firstOutput),
    };
  });
  const base = { inputs, outputs, rules, names, degrees: new Float64Array(names.length) };
  ruleBases.set(node, base);
  return base;
}

/** Fills in every set's degree. */
function infer(run: Tick, node: Fuzzy): RuleBase {
  const base = ruleBases.get(node) ?? prepare(run, node);
  const { inputs, rules, degrees } = base;
  degrees.fill(0);
  for (let i = 0; i < inputs.length; i++) {
    const { sets, first, least, most } = inputs[i]!;
    const value = clamp(run.number(node.params.inputs[i]!.value) || 0, least, most);
    for (let set = 0; set < sets.length; set++) degrees[first + set] = membership(sets[set]!, value);
  }
  for (let i = 0; i < rules.length; i++) {
    const { connective, terms, result } = rules[i]!;
    degrees[result] = Math.max(degrees[result]!, strengthOf(connective, terms, degrees));
  }
  return base;
}

function ruleInWords({ connective, terms, result }: RuleBase["rules"][number], names: string[]): string {
  const sets = terms.map((term) => names[term]).join(` ${connective} `);
  return `${connective === "not" ? "not " : ""}${sets} → ${names[result]}`;
}

export const fuzzy = defineNode({
  type: "fuzzy",
  label: "Fuzzy rules",
  category: "decisions",
  icon: "blend",
  description:
    "Turns numbers into degrees of “near” or “fast”, weighs them by rules, and writes the outcome to variables on every tick. Run it in a Parallel beside what uses them.",
  params: fuzzyParams,
  caption: ({ inputs, outputs }) => (inputs && outputs ? `${inputs} → ${outputs}` : "No rules yet"),
  warnings: ({ params }) => fuzzyWarnings(params),
  tick(run, node) {
    const { outputs, degrees } = infer(run, node);
    for (let i = 0; i < outputs.length; i++) {
      const { variable, method, sets } = node.params.outputs[i]!;
      const value = defuzzify(method, outputs[i]!, degrees);
      if (variable !== undefined && !Number.isNaN(value)) run.write(variable, value);
      for (let set = 0; set < sets.length; set++) {
        const own = sets[set]!.variable;
        if (own !== undefined) run.write(own, degrees[outputs[i]!.first + set]!);
      }
    }
    return run.boolean(node.params.once) ? "success" : "running";
  },
  show(run, node, working) {
    const { names, degrees, rules, outputs } = infer(run, node);
    const degree = (label: string, value: number) => ({ label, value, bar: value });
    const firstOutput = outputs[0]?.first ?? names.length;
    for (let at = 0; at < firstOutput; at++) working.row(degree(names[at]!, degrees[at]!));
    for (const rule of rules)
      working.row({
        ...degree(ruleInWords(rule, names), strengthOf(rule.connective, rule.terms, degrees)),
        tone: "muted",
      });
    for (let at = firstOutput; at < names.length; at++)
      working.row({ ...degree(names[at]!, degrees[at]!), tone: "good" });
    for (const { variable } of node.params.outputs) {
      if (!variable) continue;
      showOnBody(run, working, `${variable.name} ${short(run.read(variable))}`);
      working.row({ label: variable.name, value: run.read(variable), unit: variable.unit, marked: "output" });
    }
  },
});
