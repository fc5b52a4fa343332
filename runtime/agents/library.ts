import type {
  BodyDefinition,
  FunctionType,
  NodeDefinition,
  NodeType,
  SenseDefinition,
  Supported,
} from "./definition.ts";
import type { WorldSupport } from "./world-support.ts";

/** What a game adds to the core. */
export interface Extensions {
  nodes?: readonly NodeType[];
  bodies?: readonly BodyDefinition<never>[];
  functions?: readonly FunctionType[];
  /** @internal Those that any behaviour can read. `load` makes them from its `senses`. */
  ownSenses?: ReadonlyMap<string, SenseDefinition<unknown>>;
  /** With 3, a point has a height. `load` takes this from the bundle. */
  dimensions?: number;
}

/** All that a program can ask the game for, by name. */
export interface Library {
  nodes: ReadonlyMap<string, NodeDefinition>;
  bodies: ReadonlyMap<string, BodyDefinition>;
  functions: ReadonlyMap<string, FunctionType>;
  senses: ReadonlyMap<string, SenseDefinition<unknown>>;
  dimensions: number;
  /** @internal If any of those asks a world. */
  support?: WorldSupport;
}

/** A later entry replaces an earlier one, so a new built-in node never takes the place of a game's own. */
export function nodeTypesOf({ nodes = [], bodies = [] }: Extensions): NodeType[] {
  return [...bodies.flatMap((body) => body.nodes), ...nodes];
}

export function libraryOf(extensions: Extensions): Library {
  const { bodies = [], functions = [], ownSenses = new Map(), dimensions = 2 } = extensions;
  const allFunctions = [...bodies.flatMap((body) => body.functions ?? []), ...functions];
  const allNodes = nodeTypesOf(extensions);
  const supplied = allNodes.filter((node) => "tick" in node);
  return {
    nodes: new Map(supplied.map((node) => [node.type, node])),
    bodies: new Map(bodies.map((body) => [body.type, body as BodyDefinition])),
    functions: new Map(allFunctions.map((each) => [each.name, each])),
    senses: ownSenses,
    dimensions,
    support: ([...allNodes, ...allFunctions] as Supported[]).find(({ support }) => support)?.support,
  };
}
