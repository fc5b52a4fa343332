import type { BodySpec, Catalogue, FunctionSpec, NodeSpec } from "../schemas/catalogue/specs.ts";
import { coreFunctions } from "./core/functions.ts";
import { coreNodes } from "./nodes/registry.ts";

/** The core, and what is added to it. A later entry replaces an earlier one, so a game's own node beats a built-in one. */
export function catalogueWith(
  nodes: Iterable<NodeSpec>,
  bodies: Iterable<BodySpec>,
  functions: Iterable<FunctionSpec>,
): Catalogue {
  return {
    nodes: new Map([...coreNodes, ...nodes].map((node) => [node.type, node])),
    bodies: new Map(Array.from(bodies, (body) => [body.type, body])),
    functions: new Map([...coreFunctions, ...functions].map((each) => [each.name, each])),
  };
}
