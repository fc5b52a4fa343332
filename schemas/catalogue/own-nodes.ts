import type { CatalogueFile, Declarations, OwnNode, OwnParam, OwnQuery, OwnSense } from "../formats/catalogue.ts";
import { VARIABLE_TYPES } from "../formats/shapes.ts";
import { emptyValue } from "../formats/values.ts";
import type { Catalogue, FunctionSpec, NodeSpec, ParamSpec, SenseSpec } from "./specs.ts";

type Catalogues = { readonly catalogue: ReadonlyMap<string, CatalogueFile> };
type Manifest = { readonly project?: ReadonlyMap<string, { dimensions?: number }> };

const SHAPES = {
  action: { category: "actions" },
  condition: { category: "conditions", lookAhead: "check" },
  decorator: { category: "decorators", children: "one" },
  composite: { category: "flow", children: "many" },
} as const satisfies Record<string, Partial<NodeSpec>>;

/** The compiler gives these their insides by their type, so no other definition can take their place. */
export const RESERVED_TYPES: readonly string[] = ["machine", "subtree"];

function suggestionFor({ type, choices, min, max }: OwnParam): ParamSpec["suggestion"] {
  if (type === "number") return Math.min(Math.max(0, min ?? 0), max ?? Infinity);
  if (type === "choice") return choices?.[0];
  return type === "variable" || type === "event" ? undefined : emptyValue(type);
}

function paramSpecOf(name: string, param: OwnParam): ParamSpec {
  const { type, label, unit, min, max, choices, default: usual } = param;
  const optional = param.optional && usual === undefined;
  return {
    type,
    label: label || name,
    description: param.description,
    unit,
    default: usual,
    optional,
    suggestion: optional || usual !== undefined ? undefined : suggestionFor(param),
    min,
    max,
    choices,
    holds: type === "variable" ? VARIABLE_TYPES : undefined,
  };
}

export function specOfOwnNode(own: OwnNode): NodeSpec {
  return { ...plainSpecOf(own), ...SHAPES[own.kind ?? "action"] };
}

/** As an action, whatever its kind. */
export function plainSpecOf(own: OwnNode): NodeSpec {
  const { type, label, params = {} } = own;
  return {
    category: "actions",
    type,
    label: label || type,
    description: own.description || `The game's own ${own.kind ?? "action"}.`,
    icon: "puzzle",
    caption: (words) =>
      Object.entries(words)
        .map(([name, value]) => `${params[name]?.label || name} ${value}`)
        .join(", "),
    params: Object.fromEntries(Object.entries(params).map(([name, param]) => [name, paramSpecOf(name, param)])),
  };
}

/** By type. Of two declarations the first counts. */
export function ownNodesOf({ catalogue }: Catalogues): Map<string, OwnNode> {
  const own = new Map<string, OwnNode>();
  for (const node of [...catalogue.values()].flatMap(({ nodes = [] }) => nodes)) {
    if (!own.has(node.type) && !RESERVED_TYPES.includes(node.type)) own.set(node.type, node);
  }
  return own;
}

export function specOfOwnSense({ type, unit, note }: OwnSense): SenseSpec {
  return { type, unit, description: note || "The game's own sense." };
}

export function specOfQuery(name: string, { params = {}, result, note }: OwnQuery): FunctionSpec {
  const types = Object.values(params).map(({ type }) => type);
  return { name, params: types, returns: result, spatial: true, description: note || "The game's own query." };
}

/** What all of a project's catalogues declare. Of two declarations the first counts. */
export function declarationsOf({ catalogue }: Catalogues): Required<Declarations> {
  const all = <Kind extends keyof Declarations>(kind: Kind) =>
    Object.fromEntries(
      [...catalogue.values()].reverse().flatMap((file) => Object.entries(file[kind] ?? {})),
    ) as Required<Declarations>[Kind];
  return { senses: all("senses"), queries: all("queries"), events: all("events"), cues: all("cues") };
}

export function dimensionsOf({ project }: Manifest): 2 | 3 {
  return project?.get("sortie")?.dimensions === 3 ? 3 : 2;
}

/** What a game declares takes the place of what is built in, so that a later Sortie cannot change what a project means. */
export function catalogueOf(project: Catalogues & Manifest, builtIn: Catalogue): Catalogue {
  const dimensions = builtIn.dimensions === 3 ? 3 : dimensionsOf(project);
  if (project.catalogue.size === 0 && dimensions === (builtIn.dimensions ?? 2)) return builtIn;
  const declared = declarationsOf(project);
  const nodes = Array.from(ownNodesOf(project), ([type, node]) => [type, specOfOwnNode(node)] as const);
  const queries = Object.entries(declared.queries).map(([name, query]) => [name, specOfQuery(name, query)] as const);
  return {
    bodies: builtIn.bodies,
    nodes: new Map([...builtIn.nodes, ...nodes]),
    functions: new Map([...builtIn.functions, ...queries]),
    senses: new Map(Object.entries(declared.senses).map(([name, sense]) => [name, specOfOwnSense(sense)])),
    dimensions,
  };
}
