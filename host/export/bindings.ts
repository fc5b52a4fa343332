import { compareText, sortedEntries, toList } from "../../common/records.ts";
import type { Catalogue } from "../../schemas/catalogue/specs.ts";
import type { Variable } from "../../schemas/formats/behaviour-types.ts";
import type { Bundle } from "../../schemas/formats/bundle-types.ts";
import type { OwnNode, OwnParam } from "../../schemas/formats/catalogue.ts";
import type { ValueType } from "../../schemas/formats/values.ts";
import { walkBehaviour } from "../../schemas/walk.ts";

export const BINDINGS_HEADING = '// Written by "sortie export". Changes made here are lost at the next export.';

const TYPES: Record<ValueType, string> = {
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

function variableType({ type, choices }: Variable): string {
  return type === "text" && choices?.length ? union(choices.map(quoted)) : TYPES[type];
}

function paramType({ type, choices = [], optional, default: usual }: OwnParam): string {
  const named = { choice: union(choices.map(quoted)), variable: 'keyof Project["variables"]', event: "EventName" };
  const own = { ...TYPES, ...named }[type];
  return optional && usual === undefined ? `${own} | undefined` : own;
}

function handlersOf(nodes: readonly OwnNode[], wanted: OwnNode["kind"]): string {
  const ofKind = nodes.filter(({ kind = "action" }) => kind === wanted);
  return block(
    ofKind.map(({ type, params }) => [
      type,
      block(sortedEntries(params).map(([name, each]) => [name, paramType(each)])),
    ]),
  );
}

/** Those that a behaviour hears or sends, and those of the bodies in use. */
function eventsOf({ behaviours }: Bundle, catalogue: Catalogue): Set<string> {
  const names = Object.values(behaviours).flatMap(({ body = "", root }) => [
    ...Object.keys(catalogue.bodies.get(body)?.events ?? {}),
    ...walkBehaviour(root).flatMap(({ kind, element }) => {
      if (kind !== "node") return kind === "transition" ? toList(element.on) : [];
      const specs = Object.entries(catalogue.nodes.get(element.type)?.params ?? {});
      const values = specs.map(([name, spec]) => spec.type === "event" && (element.params?.[name] ?? spec.default));
      return values.filter((value) => typeof value === "string");
    }),
  ]);
  return new Set(names.map((name) => name.replace(/\.\*?$/, "")));
}

/** Types that make a misspelt name a compile error in the game. */
export function bindingsOf(bundle: Bundle, catalogue: Catalogue): string {
  const everyVariable = new Map<string, string[]>();
  const behaviours = sortedEntries(bundle.behaviours).map(([name, { variables }]) => {
    const fields = sortedEntries(variables).map(([each, variable]) => [each, variableType(variable)] as const);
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
    ["actions", handlersOf(bundle.nodes, "action")],
    ["conditions", handlersOf(bundle.nodes, "condition")],
    ["events", `EventName | \`\${EventName}.\${string}\``],
    ["levels", union(Object.keys(bundle.levels).map(quoted))],
  ]);
  const events = eventsOf(bundle, catalogue);
  return `${BINDINGS_HEADING}
import { type LoadedProject, type LoadOptions, load as loadBundle } from "@sortie/runtime";

/** A transition on "hit" also hears "hit.missile", so any name may go on after a dot. */
export type EventName = ${events.has("*") ? "string" : union([...events].map(quoted))};

export interface Project ${project}

/** Give it the content of bundle.json. \`Body\` is the type of what your game passes as an agent's body. */
export function load<Body = unknown>(bundle: unknown, options?: LoadOptions<Project, Body>): LoadedProject<Project, Body> {
  return loadBundle(bundle, options);
}
`;
}
