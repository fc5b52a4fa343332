import { compareText, sortedEntries } from "../../common/records.ts";
import type { Catalogue } from "../../schemas/catalogue/specs.ts";
import type { Variable } from "../../schemas/formats/behaviour-types.ts";
import type { Bundle } from "../../schemas/formats/bundle-types.ts";
import type { OwnNode, OwnParam, OwnQuery } from "../../schemas/formats/catalogue.ts";
import { itemTypeOf } from "../../schemas/formats/shapes.ts";
import type { ValueType } from "../../schemas/formats/values.ts";
import { eventsOf } from "./events.ts";

export const BINDINGS_HEADING = '// Written by "sortie export". Changes made here are lost at the next export.';

type TypeNames = Record<ValueType, string>;

const TYPES: TypeNames = {
  number: "number",
  boolean: "boolean",
  text: "string",
  point: "[x: number, y: number]",
  entity: "number | null",
};

const quoted = (text: string) => JSON.stringify(text);

function union(members: Iterable<string>): string {
  return [...new Set(members)].sort(compareText).join(" | ") || "never";
}

function block(fields: readonly (readonly [name: string, type: string])[]): string {
  if (fields.length === 0) return "Record<never, never>";
  const lines = fields.map(([name, type]) => `${/^[a-z_$][\w$]*$/i.test(name) ? name : quoted(name)}: ${type};`);
  return `{\n${lines.join("\n").replace(/^/gm, "  ")}\n}`;
}

function variableType(variable: Variable, types: TypeNames): string {
  const { type, choices } = variable;
  if (type === "tally") return "[entity: number, amount: number][]";
  const item =
    itemTypeOf(variable) === "text" && choices?.length ? union(choices.map(quoted)) : types[itemTypeOf(variable)];
  return type === "list" ? `Array<${item}>` : item;
}

function paramType({ type, choices = [], optional, default: usual }: OwnParam, types: TypeNames): string {
  const named = { choice: union(choices.map(quoted)), variable: 'keyof Project["variables"]', event: "EventName" };
  const own = { ...types, ...named }[type];
  return optional && usual === undefined ? `${own} | undefined` : own;
}

function handlersOf(nodes: readonly OwnNode[], wanted: OwnNode["kind"], types: TypeNames): string {
  const ofKind = nodes.filter(({ kind = "action" }) => kind === wanted);
  return block(
    ofKind.map(({ type, params }) => [
      type,
      block(sortedEntries(params).map(([name, each]) => [name, paramType(each, types)])),
    ]),
  );
}

function queryType({ params = {}, result }: OwnQuery, types: TypeNames): string {
  return block([
    ["params", block(Object.entries(params).map(([name, { type }]) => [name, types[type]]))],
    ["result", types[result]],
  ]);
}

/** Types that make a misspelt name a compile error in the game. */
export function bindingsOf(bundle: Bundle, catalogue: Catalogue): string {
  const types = bundle.dimensions === 3 ? { ...TYPES, point: "[x: number, y: number, z: number]" } : TYPES;
  const everyVariable = new Map<string, string[]>();
  const behaviours = sortedEntries(bundle.behaviours).map(([name, { variables }]) => {
    const fields = sortedEntries(variables).map(([each, variable]) => [each, variableType(variable, types)] as const);
    for (const [each, type] of fields) everyVariable.set(each, [...(everyVariable.get(each) ?? []), type]);
    return [name, block(fields)] as const;
  });
  const project = block([
    ["behaviours", block(behaviours)],
    [
      "agentTypes",
      block(
        sortedEntries(bundle.agentTypes).map(([name, { behaviour }]) => [
          name,
          behaviour ? quoted(behaviour) : "never",
        ]),
      ),
    ],
    ["variables", block(sortedEntries(Object.fromEntries(everyVariable)).map(([name, types]) => [name, union(types)]))],
    ["actions", handlersOf(bundle.nodes, "action", types)],
    ["conditions", handlersOf(bundle.nodes, "condition", types)],
    ["senses", block(sortedEntries(bundle.senses).map(([name, { type }]) => [name, types[type]]))],
    ["queries", block(sortedEntries(bundle.queries).map(([name, query]) => [name, queryType(query, types)]))],
    ["cues", union(Object.keys(bundle.cues ?? {}).map(quoted))],
    ["events", `EventName | \`\${EventName}.\${string}\``],
    ["levels", union(Object.keys(bundle.levels).map(quoted))],
  ]);
  const events = eventsOf(bundle, catalogue);
  return `${BINDINGS_HEADING}
import { type LoadedProject, type LoadOptions, load as loadBundle } from "@sortie/runtime";

/** A transition on "hit" also hears "hit.missile", so any name may go on after a dot. */
export type EventName = ${events.has("*") ? "string" : union([...events].map(quoted))};

/** The cues that the catalogue declares. */
export type CueName = Project["cues"];

export interface Project ${project}

/** Give it the content of bundle.json. \`Body\` is the type of what your game passes as an agent's body. */
export function load<Body = unknown>(bundle: unknown, options?: LoadOptions<Project, Body>): LoadedProject<Project, Body> {
  return loadBundle(bundle, options);
}
`;
}
