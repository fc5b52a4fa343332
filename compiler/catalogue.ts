import type { BodySpec, Catalogue, FunctionSpec, NodeSpec } from "../schemas/catalogue/specs.ts";
import { coreFunctions } from "./core/functions.ts";
import { isRule } from "./core/rule.ts";
import { coreNodes } from "./nodes/registry.ts";

/** A supplied node beats a character verb of its type, in either order: wholly, or on the bodies that it names. */
function winner(earlier: NodeSpec | undefined, later: NodeSpec): NodeSpec {
  const verb = [later, earlier].find((spec) => spec?.asksWorld && isRule(spec));
  const supplied = [later, earlier].find((spec) => spec && !isRule(spec)) ?? earlier?.supplied;
  if (!verb || !supplied || (verb !== later && supplied !== later)) return later;
  return supplied.bodies?.length ? { ...verb, supplied } : supplied;
}

/** The core, and what is added to it. A later entry replaces an earlier one, so a game's own node beats a built-in one. */
export function catalogueWith(
  nodes: Iterable<NodeSpec>,
  bodies: Iterable<BodySpec>,
  functions: Iterable<FunctionSpec>,
): Catalogue {
  const byType = new Map<string, NodeSpec>();
  for (const node of [...coreNodes, ...nodes]) byType.set(node.type, winner(byType.get(node.type), node));
  return {
    nodes: byType,
    bodies: new Map(Array.from(bodies, (body) => [body.type, body])),
    functions: new Map([...coreFunctions, ...functions].map((each) => [each.name, each])),
  };
}
