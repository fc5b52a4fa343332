import { coreFunctions } from "../code/functions.ts";
import { coreNodes } from "../nodes/registry.ts";
import type { BodyDefinition, FunctionDefinition, NodeDefinition } from "./definition.ts";

/** What a game adds to the core. */
export interface Extensions {
  nodes?: readonly NodeDefinition[];
  bodies?: readonly BodyDefinition<never>[];
  functions?: readonly FunctionDefinition[];
}

/** A catalogue whose entries can also run. */
export interface Library {
  nodes: ReadonlyMap<string, NodeDefinition>;
  bodies: ReadonlyMap<string, BodyDefinition>;
  functions: ReadonlyMap<string, FunctionDefinition>;
}

/** A later entry replaces an earlier one, so a new built-in node never takes the place of a game's own. */
export function libraryOf({ nodes = [], bodies = [], functions = [] }: Extensions): Library {
  const allNodes = [...coreNodes, ...bodies.flatMap((body) => body.nodes), ...nodes];
  const allFunctions = [...coreFunctions, ...bodies.flatMap((body) => body.functions ?? []), ...functions];
  return {
    nodes: new Map(allNodes.map((node) => [node.type, node])),
    bodies: new Map(bodies.map((body) => [body.type, body as BodyDefinition])),
    functions: new Map(allFunctions.map((each) => [each.name, each])),
  };
}
