import { getOwn, toList } from "../../common/records.ts";
import { type Row, rowsOf } from "../catalogue/param-values.ts";
import type { ParamSpecs } from "../catalogue/specs.ts";
import type { BehaviourNode, State, Transition } from "../formats/behaviour-types.ts";
import type { Visit } from "../walk.ts";
import { conditionChange, meaningOf, meaningOfExpression, shown, valueChange } from "./values.ts";
import type { Version } from "./version.ts";

/** A field as it is compared and as it is read. */
interface Fact {
  label: string;
  meaning: string | undefined;
  words: string | undefined;
  isCondition?: boolean;
}

type Facts = Map<string, Fact>;

/** Fields that hold other elements, or that have a sentence of their own. */
const ELSEWHERE = [
  "id",
  "name",
  "note",
  "disabled",
  "committed",
  "forced",
  "children",
  "states",
  "transitions",
  "enter",
  "exit",
  "do",
  "actions",
];

function plain(label: string, value: unknown, unit?: string): Fact {
  return { label, meaning: meaningOf(value), words: value === undefined ? undefined : shown(value, unit) };
}

function expression(label: string, source: string | undefined, isCondition: boolean): Fact {
  return { label, meaning: source === undefined ? undefined : meaningOfExpression(source), words: source, isCondition };
}

function names(label: string, ids: readonly string[], nameOf: (id: string) => string): Fact {
  return ids.length === 0
    ? plain(label, undefined)
    : { label, meaning: meaningOf(ids.toSorted()), words: ids.map(nameOf).join(", ") };
}

/** A table is compared cell by cell, each named by its row: "rule 2’s then". */
function paramFacts(row: Row | undefined, specs: ParamSpecs, owner = ""): [string, Fact][] {
  return [...new Set([...Object.keys(specs), ...Object.keys(row ?? {})])].flatMap((name): [string, Fact][] => {
    const spec = getOwn(specs, name);
    const value = getOwn(row, name) ?? spec?.default;
    const columns = spec?.columns;
    if (columns)
      return rowsOf(value).flatMap((inner, at) => paramFacts(inner, columns, `${owner}${spec.row} ${at + 1}’s `));
    const label = owner + name;
    const isSource = typeof value === "string" && (spec?.type === "condition" || spec?.type === "value");
    const fact = isSource ? expression(label, value, spec?.type === "condition") : plain(label, value, spec?.unit);
    return [[`params.${label}`, fact]];
  });
}

function nodeFacts(node: BehaviourNode, version: Version): Facts {
  const specs = version.catalogue.nodes.get(node.type)?.params ?? {};
  const facts: Facts = new Map([
    ["type", plain("type", node.type)],
    ["params", plain("", undefined)],
    ...paramFacts(node.params, specs),
  ]);
  return facts.set(
    "initial",
    names("initial state", version.initialOf(node), (id) => version.nameOf(id)),
  );
}

function stateFacts(state: State, version: Version): Facts {
  return new Map([
    ["kind", plain("kind", state.kind ?? "ordinary")],
    ["result", plain("result", state.result ?? "success")],
    ["deep", plain("deep history", state.deep ?? false)],
    ["initial", names("initial state", version.initialOf(state), (id) => version.nameOf(id))],
  ]);
}

function transitionFacts(transition: Transition, version: Version): Facts {
  return new Map([
    ["to", names("target", toList(transition.to), (id) => version.nameOf(id))],
    ["on", names("event", toList(transition.on), (event) => `"${event}"`)],
    ["when", expression("condition", transition.when, true)],
    ["for", plain("for", transition.for, "s")],
    ["after", plain("after", transition.after, "s")],
    ["done", plain("when done", transition.done)],
    ["internal", plain("internal", transition.internal ?? false)],
  ]);
}

function factsOf(visit: Visit, version: Version): Facts {
  const { kind, element } = visit;
  const facts =
    kind === "node"
      ? nodeFacts(element, version)
      : kind === "state"
        ? stateFacts(element, version)
        : transitionFacts(element, version);
  for (const [key, value] of Object.entries(element))
    if (!facts.has(key) && !ELSEWHERE.includes(key)) facts.set(key, plain(key, value));
  return facts;
}

/** What sets a new transition off, or what a new node is. */
export function summaryOf(visit: Visit, version: Version): string {
  if (visit.kind !== "transition") return visit.kind === "node" ? `${visit.element.type} node` : "state";
  const facts = transitionFacts(visit.element, version);
  const triggers = ["on", "when", "for", "after", "done"].flatMap((key) => {
    const words = facts.get(key)?.words;
    return words === undefined ? [] : `${key} ${words}`;
  });
  return ["transition", ...triggers].join(" ");
}

/** Clauses for what differs in an element's own fields. */
export function ownChanges(old: Visit, before: Version, now: Visit, after: Version): string[] {
  const [was, is] = [old.element, now.element];
  const clauses: string[] = [];
  if ((was.name || "") !== (is.name || ""))
    clauses.push(valueChange("name", was.name ? shown(was.name) : undefined, is.name ? shown(is.name) : undefined));
  if (!was.disabled !== !is.disabled) clauses.push(is.disabled ? "disabled" : "enabled");
  for (const flag of ["committed", "forced"] as const) {
    const [before, now] = [was, is].map((element) => (element as BehaviourNode)[flag] ?? false);
    if (before !== now) clauses.push(now ? `now ${flag}` : `no longer ${flag}`);
  }
  const [oldFacts, facts] = [factsOf(old, before), factsOf(now, after)];
  for (const key of new Set([...oldFacts.keys(), ...facts.keys()])) {
    const [a, b] = [oldFacts.get(key), facts.get(key)];
    if (a?.meaning === b?.meaning) continue;
    const isRewritten = b?.isCondition && a?.words !== undefined && b.words !== undefined;
    clauses.push(
      isRewritten
        ? conditionChange(a.words ?? "", b.words ?? "")
        : valueChange((b ?? a)?.label ?? key, a?.words, b?.words),
    );
  }
  if ((was.note || "") !== (is.note || "")) clauses.push("note changed");
  return clauses;
}
