// What typed bindings for a port must say, in no language. A generator turns it into source files.
import { compareText, getOwn, sortedEntries } from "../../common/records.ts";
import { isPortedSense, PORTED_NODES } from "../../schemas/catalogue/ports.ts";
import type { Catalogue, FunctionSpec, NodeSpec, ParamSpec } from "../../schemas/catalogue/specs.ts";
import type { Bundle } from "../../schemas/formats/bundle-types.ts";
import type { ValueType } from "../../schemas/formats/values.ts";
import type { ProgramVariable } from "../../schemas/program/program.ts";
import type { ProgramFile, Supplied } from "../../schemas/program/program-file.ts";
import { eventsOf } from "./events.ts";

export interface BoundNode {
  type: string;
  /** An action or a condition is given plain values. A `whole` node has children or tables, and needs all that a node can do. */
  form: "action" | "condition" | "whole";
  params: (ParamSpec & { name: string })[];
}

export interface BoundQuery {
  name: string;
  params: { name: string; type: ValueType }[];
  result: ValueType;
  /** Its points have a z, in a project that has. The others are given only x and y. */
  isSpatial: boolean;
}

/** All lists are in a fixed order. Names are as users typed them. */
export interface PortBindings {
  dimensions: number;
  /** With the variables that a game can get and set, and the senses that it can get. */
  behaviours: { name: string; variables: ProgramVariable[] }[];
  agentTypes: { name: string; behaviour: string }[];
  events: string[];
  cues: string[];
  levels: string[];
  formations: string[];
  // What the game must supply: what the project declares, and what the port lacks.
  nodes: BoundNode[];
  /** The game's own have no body. */
  senses: { name: string; body?: string; type: ValueType }[];
  queries: BoundQuery[];
}

export interface ExportedFile {
  path: string;
  text: string;
  /** What every earlier version of it holds, which tells it from a file of the user's that has the same name. */
  mark: string;
}

export type Generator = (bindings: PortBindings) => ExportedFile[];

function boundNode({ type, params, children, lookAhead }: NodeSpec): BoundNode {
  const listed = Object.entries(params).map(([name, spec]) => ({ ...spec, name }));
  const isWhole = children !== undefined || listed.some((param) => param.type === "table");
  return { type, form: isWhole ? "whole" : lookAhead === "check" ? "condition" : "action", params: listed };
}

/** The parameters of Sortie's own functions have no names, and are called after their types. */
function boundQuery({ name, params, returns, spatial = false }: FunctionSpec, { queries }: Bundle): BoundQuery {
  const names = Object.keys(getOwn(queries, name)?.params ?? {});
  const named = params.map((type, at) => ({
    type,
    name: names[at] ?? (params.length > 1 ? `${type}${at + 1}` : type),
  }));
  return { name, params: named, result: returns, isSpatial: spatial };
}

/** Where a variable and a sense have one name, the game gets the variable. */
function reachable(variables: readonly ProgramVariable[]): ProgramVariable[] {
  const own = variables.filter(({ owner, scope }) => owner === 0 && scope !== "sense");
  const senses = variables.filter(({ scope, name }) => scope === "sense" && !own.some((each) => each.name === name));
  return [...new Map([...senses, ...own].map((each) => [each.name, each])).values()].sort((a, b) =>
    compareText(a.name, b.name),
  );
}

export function portBindingsOf(
  bundle: Bundle,
  { programs, supplied }: ProgramFile & { supplied: Supplied },
  catalogue: Catalogue,
): PortBindings {
  const namesIn = (record: object = {}) => Object.keys(record).sort(compareText);
  const isDeclared = (type: string) => bundle.nodes.some((node) => node.type === type);
  return {
    dimensions: bundle.dimensions ?? 2,
    behaviours: sortedEntries(programs).map(([name, { variables }]) => ({ name, variables: reachable(variables) })),
    agentTypes: sortedEntries(bundle.agentTypes).flatMap(([name, { behaviour }]) =>
      behaviour ? { name, behaviour } : [],
    ),
    events: [...eventsOf(bundle, catalogue)].filter((name) => name !== "*").sort(compareText),
    cues: namesIn(bundle.cues),
    levels: namesIn(bundle.levels),
    formations: namesIn(bundle.formations),
    nodes: supplied.nodes.filter(({ type }) => isDeclared(type) || !PORTED_NODES.includes(type)).map(boundNode),
    senses: [
      ...sortedEntries(supplied.senses).map(([name, { type }]) => ({ name, type })),
      ...supplied.bodies.flatMap(({ type: body, senses }) =>
        sortedEntries(senses).flatMap(([name, { type }]) => (isPortedSense(body, name) ? [] : { name, body, type })),
      ),
    ],
    queries: supplied.functions.map((spec) => boundQuery(spec, bundle)),
  };
}
