import type { CatalogueFile, OwnNode, OwnParam } from "../formats/catalogue.ts";
import { emptyValue } from "../formats/values.ts";
import type { Catalogue, NodeSpec, ParamSpec } from "./specs.ts";

type Catalogues = { readonly catalogue: ReadonlyMap<string, CatalogueFile> };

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

/** A game's node takes the place of a built-in one, so that a later Sortie cannot change what a project means. */
export function catalogueOf(project: Catalogues, builtIn: Catalogue): Catalogue {
  const own = Array.from(ownNodesOf(project), ([type, node]) => [type, specOfOwnNode(node)] as const);
  return own.length === 0 ? builtIn : { ...builtIn, nodes: new Map([...builtIn.nodes, ...own]) };
}
