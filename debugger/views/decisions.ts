// The tables of the compiled decisions. Each takes the values in the order in which its rule's `show` gives them.

import type { Compilation } from "../../compiler/compile.ts";
import type { Node } from "../../compiler/core/elements.ts";
import { type Fuzzy, termsOf } from "../../compiler/decisions/fuzzy.ts";
import { IMPOSSIBLE } from "../../compiler/decisions/goals.ts";
import { type NodeWorking, recorder, short, showOnBody } from "../../runtime/debug.ts";
import type { WorkingRow } from "../../runtime/index.ts";
import { FactReader } from "../../simulator/game/fact-reader.ts";
import { needsOf, scoresOf } from "../why/causes.ts";
import { showCharacter } from "./characters.ts";

/** Its rows, and what to write under the agent in the preview. */
type View = (node: Node, values: number[]) => { rows: WorkingRow[]; captions?: string[] };

const decide: View = ({ name, children }, [running = -1]) => ({
  captions: [`${name} ${children[running]?.name ?? ""}`],
  rows: children.map((child, at) => ({ label: child.name, marked: at === running ? "taken" : undefined })),
});

const randomSelector: View = ({ children, params }, [running = -1, untilNextDraw = 0, ...weights]) => {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  const rows = children.map(({ name }, at): WorkingRow => {
    const share = weights[at]! / total || 0;
    return {
      label: name,
      value: Math.round(100 * share),
      unit: "%",
      bar: share,
      marked: at === running ? "drawn" : undefined,
    };
  });
  if (params.hold) rows.push({ label: "Next draw in", value: short(untilNextDraw), unit: "s" });
  return { rows, captions: children[running] ? [`Drew ${children[running].name}`] : [] };
};

const randomSequence: View = ({ children }, [running, ...keys]) => {
  const order = children.toSorted((a, b) => keys[a.position]! - keys[b.position]!);
  return {
    captions: [order.map(({ name }) => name).join(" → ")],
    rows: order.map(({ name, position }, at) => ({
      label: `${at + 1}. ${name}`,
      marked: position === running ? "now" : undefined,
    })),
  };
};

const option: View = (_node, [bid, ...rest]) => {
  const considerations = Array.from({ length: rest.length / 2 }, (_, at) => {
    const [response, input = 0] = rest.slice(2 * at);
    return { label: `Consideration ${at + 1}, at ${short(input)}`, value: response, bar: response };
  });
  return { rows: [{ label: "Bid", value: bid }, ...considerations] };
};

const utilitySelector: View = (node, [running = -1, ...rest]) => {
  const options = scoresOf(node, rest);
  const [chosen, highest] = [options[running], Math.max(1, ...options.map(({ score }) => score))];
  return {
    captions: chosen ? [`${chosen.child.name}: ${chosen.score.toFixed(2)}`] : [],
    rows: options.map(({ child, score, barredFor }, at) => {
      const marked = at === running ? "chosen" : barredFor > 0 ? "failed" : undefined;
      return { label: child.name, value: score, bar: score / highest, marked, tone: barredFor > 0 ? "bad" : undefined };
    }),
  };
};

const goals: View = (node, [running, ...rest]) => {
  const levels = rest.slice(2 * node.children.length);
  const needs = needsOf(node).map(({ about: { name } }, at) => ({ name, value: levels[at] ?? 0 }));
  const greatest = Math.max(1, ...levels);
  const verb = node.params.pick === "urgency" ? "changes it by" : "leaves";
  const actions = scoresOf(node, rest).flatMap(({ child: { name, position }, score, isBranch }): WorkingRow[] => {
    if (!isBranch) return [];
    if (score === IMPOSSIBLE) return [{ label: name, value: "not possible", tone: "muted" }];
    return [{ label: `${name} ${verb}`, value: score, marked: position === running ? "chosen" : undefined }];
  });
  return {
    captions: [needs.map(({ name, value }) => `${name} ${value.toFixed(1)}`).join(", ")],
    rows: [
      ...needs.map(
        ({ name, value }): WorkingRow => ({ label: `Need: ${name}`, value, bar: value / greatest, tone: "warning" }),
      ),
      ...actions,
    ],
  };
};

const fuzzy: View = (node, values) => {
  const { inputs, rules, outputs } = (node as Fuzzy).params;
  const left = [...values];
  const degrees = (labels: string[], tone?: WorkingRow["tone"]) =>
    labels.map((label): WorkingRow => {
      const value = left.shift();
      return { label, value, bar: value, ...(tone && { tone }) };
    });
  const setsOf = (rows: readonly { sets: readonly { name: string }[] }[]) =>
    rows.flatMap(({ sets }) => sets.map(({ name }) => name));
  const sentences = rules.map(
    (rule) =>
      `${rule.connective === "not" ? "not " : ""}${termsOf(rule).join(` ${rule.connective} `)} → ${rule.result}`,
  );
  const rows = [...degrees(setsOf(inputs)), ...degrees(sentences, "muted"), ...degrees(setsOf(outputs), "good")];
  const written = outputs
    .flatMap(({ variable }) => variable?.about ?? [])
    .map(({ name, unit }) => ({ label: name, value: left.shift() ?? 0, unit, marked: "output" }));
  return { rows: [...rows, ...written], captions: written.map(({ label, value }) => `${label} ${short(value)}`) };
};

const VIEWS: Record<string, View> = {
  ...{ decide, option, goals, fuzzy },
  "random-selector": randomSelector,
  "random-sequence": randomSequence,
  "utility-selector": utilitySelector,
};

/** Turns the facts that a compiled node showed into rows and marks. `body` is where to write, if it has a place. */
export function workingInWords(
  { facts = [], type: _type, ...shown }: NodeWorking,
  compilation: Compilation,
  body?: unknown,
): NodeWorking {
  new FactReader(compilation, (fact, values) => {
    if (typeof fact === "number" || fact.kind !== "working" || fact.element.kind !== "node") return;
    const { rows = [], captions = [] } = VIEWS[fact.element.spec.type]?.(fact.element, values.map(Number)) ?? {};
    shown.rows.push(...rows);
    showCharacter(fact.element, values, body, recorder(shown));
    for (const caption of captions) showOnBody(body, recorder(shown), caption);
  }).readAll(facts);
  return shown;
}
