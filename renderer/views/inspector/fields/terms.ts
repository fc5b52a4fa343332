import { getOwn } from "../../../../common/records.ts";
import { declarationsOf } from "../../../../schemas/catalogue/own-nodes.ts";
import { nameInExpression } from "../../../../schemas/expression/tokens.ts";
import type { Behaviour } from "../../../../schemas/formats/behaviour-types.ts";
import type { OwnMessage } from "../../../../schemas/formats/catalogue.ts";
import { EVENT_FIELDS } from "../../../../schemas/formats/events.ts";
import { isCollection, itemTypeOf, type Shape } from "../../../../schemas/formats/shapes.ts";
import { emptyValue, type ValueType } from "../../../../schemas/formats/values.ts";
import type { Project } from "../../../../schemas/project.ts";
import { walkFile } from "../../../../schemas/walk.ts";
import { catalogue } from "../../../model/document/index.ts";
import { indexOf, nameOf } from "../../../model/graph/scene/behaviour-index.ts";
import { readablesOf } from "../../../model/graph/scene/wording.ts";
import type { Option } from "../../../ui/index.ts";
import { isWrittenOut, parsed, valueAsText } from "./value-text.ts";

/** An argument that is left for the user to pick. */
export interface Blank {
  label: string;
  type: ValueType;
  unit?: string;
  /** The texts that it must be one of. */
  among?: Option[];
}

/** Something that a picker offers: a variable, a sense, an event's field or a call. */
export interface Term extends Option {
  type: ValueType;
  unit?: string;
  choices?: readonly string[];
  /** `given` is the list or tally that it asks about, which comes before the blanks. */
  call?: { name: string; given?: string; blanks: Blank[] };
}

export const [VARIABLES, SENSES] = ["Variables", "Senses"];

/** An entity stands for its position wherever a point is wanted. */
export const standsFor = (term: Term, type: ValueType | undefined): boolean =>
  term.type === type || (term.type === "entity" && type === "point");

function callTerm(group: string, type: ValueType, name: string, blanks: Blank[] = [], given?: string): Term {
  const parts = [...(given === undefined ? [] : [nameInExpression(given)]), ...(blanks.length > 0 ? ["…"] : [])];
  const value = `${name}(${parts.join(", ")})`;
  return { value, label: value, group, type, call: { name, given, blanks } };
}

const DISTANCE: Term = {
  ...callTerm("Places", "number", "distance", [
    { label: "From", type: "point" },
    { label: "To", type: "point" },
  ]),
  unit: "m",
};

function listTerms(name: string, shape: Shape): Term[] {
  const about = (type: ValueType, call: string, ...blanks: Blank[]) =>
    callTerm("Lists and tallies", type, call, blanks, name);
  const type = itemTypeOf(shape);
  const common = [about("number", "count"), about("boolean", "contains", { label: "Item", type })];
  return shape.type === "list"
    ? [...common, about(type, "item", { label: "Number", type: "number" })]
    : [...common, about("entity", "highest"), about("number", "amountOf", { label: "Whose", type })];
}

/** A declared event fills only the fields that it lists. Any other may fill them all. */
function eventTerms(events: readonly string[], declared: Record<string, OwnMessage>): Term[] {
  const fills = (event: string, field: string) => {
    const message = getOwn(declared, event);
    return !message || field === "name" || message.fields?.some((each) => each === field);
  };
  return Object.entries(EVENT_FIELDS)
    .filter(([field]) => events.some((event) => fills(event, field)))
    .map(([field, type]) => ({ value: `event.${field}`, label: `event.${field}`, group: "The event", type }));
}

const tokensByFile = new WeakMap<Behaviour, string[]>();

function tokensIn(behaviour: Behaviour): string[] {
  const names =
    tokensByFile.get(behaviour) ??
    walkFile(behaviour).flatMap(({ kind, element }) =>
      kind === "node" && element.type === "token" && typeof element.params?.name === "string"
        ? element.params.name
        : [],
    );
  tokensByFile.set(behaviour, names);
  return names;
}

function stateAndTokenTerms(behaviour: Behaviour, project: Project): Term[] {
  const states = [...indexOf(behaviour).values()].flatMap(({ kind, element, path }) =>
    kind === "state" && path[0] !== "editor" ? { value: element.id, label: nameOf(element) } : [],
  );
  const tokens = [...new Set([...project.behaviour.values()].flatMap(tokensIn))].map((value) => ({
    value,
    label: value,
  }));
  const about = (name: string, label: string, among: Option[], unit?: string): Term[] =>
    among.length > 0 ? [{ ...callTerm("Time and turns", "number", name, [{ label, type: "text", among }]), unit }] : [];
  const isIn = callTerm("Time and turns", "boolean", "in", [{ label: "State", type: "text", among: states }]);
  return [
    ...(states.length > 0 ? [isIn] : []),
    ...about("elapsed", "State", states, "s"),
    ...about("holders", "Token", tokens),
  ];
}

/** All that can be picked in a behaviour, at a place where `event` can be one of `events`. */
export function termsOf(behaviour: Behaviour, project: Project, events: readonly string[]): Term[] {
  const declared = declarationsOf(project);
  const readables = readablesOf(behaviour);
  const names = [...readables].flatMap(([name, { type, unit, choices, isSense }]): Term[] =>
    isCollection(type) ? [] : [{ value: name, label: name, group: isSense ? SENSES : VARIABLES, type, unit, choices }],
  );
  const bare = [...catalogue.functions.values()].flatMap(({ name, params, impure, returns }): Term[] => {
    if (name === "time" || name === "dt") return [{ ...callTerm("Time and turns", returns, name), unit: "s" }];
    return behaviour.body !== undefined && params.length === 0 && !impure
      ? [callTerm("What it knows", returns, name)]
      : [];
  });
  const builtIn = [
    ...[...readables].flatMap(([name, shape]) => (isCollection(shape.type) ? listTerms(name, shape) : [])),
    ...stateAndTokenTerms(behaviour, project),
    ...bare,
    DISTANCE,
  ].filter(({ call }) => !getOwn(declared.queries, call?.name ?? ""));
  const queries = Object.entries(declared.queries).map(([name, { params = {}, result }]) =>
    callTerm(
      "The game's queries",
      result,
      name,
      Object.entries(params).map(([label, { type, unit }]) => ({ label, type, unit })),
    ),
  );
  return [...(readables.has("event") ? [] : eventTerms(events, declared.events)), ...names, ...queries, ...builtIn];
}

/** The term that a subject is, with the text of what is in its blanks. */
export function readTerm(subject: string, terms: readonly Term[]): { term: Term; filled: string[] } | undefined {
  const expr = isWrittenOut(subject) ? parsed(subject) : undefined;
  if (expr?.kind !== "call") {
    const term = terms.find(({ value }) => value === subject);
    return term && { term, filled: [] };
  }
  const [first] = expr.args;
  for (const term of terms) {
    if (term.call?.name !== expr.name) continue;
    const { given, blanks } = term.call;
    const rest = given === undefined ? expr.args : expr.args.slice(1);
    const isAboutIt = given === undefined || (first?.kind === "variable" && first.name === given);
    const filled = rest.map(({ start, end }) => subject.slice(start, end));
    if (isAboutIt && rest.length === blanks.length && filled.every(parsed)) return { term, filled };
  }
  return undefined;
}

/** A variable that is gone can still be shown in a picker, as missing. */
export const canPick = (subject: string, terms: readonly Term[]): boolean =>
  !isWrittenOut(subject) || readTerm(subject, terms) !== undefined;

export function writeTerm({ value, call }: Term, filled?: readonly string[]): string {
  if (!call) return value;
  const atFirst = ({ among, type }: Blank) =>
    valueAsText(among?.[0]?.value ?? (type === "number" ? 1 : emptyValue(type)));
  const given = call.given === undefined ? [] : [nameInExpression(call.given)];
  return `${call.name}(${[...given, ...(filled ?? call.blanks.map(atFirst))].join(", ")})`;
}

/** What a picker starts on: a variable or sense that has `unit`, or a variable with none, or else the first there is. */
export function likeliestOf(fitting: readonly Term[], unit: string | undefined): string | undefined {
  const own = fitting.filter(({ group }) => group === VARIABLES);
  const named = fitting.filter(({ value }) => !isWrittenOut(value));
  // Variables come before senses: a Speed set to the sense `speed` would never start moving.
  const term =
    own.find((each) => each.unit === unit) ??
    own.find((each) => !each.unit) ??
    named.find((each) => each.unit === unit) ??
    named[0] ??
    fitting[0];
  return term && writeTerm(term);
}
