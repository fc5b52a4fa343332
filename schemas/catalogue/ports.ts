// What a port of the runtime has, and so what it leaves to the game.
import type { Engine } from "../formats/engines.ts";
import type { FunctionSpec, NodeSpec } from "./specs.ts";

/** The nodes that are not compiled, and that every port has a copy of. */
export const PORTED_NODES: readonly string[] = ["plan", "plan-action"];

export function engineOf({ project }: { readonly project: ReadonlyMap<string, { engine?: Engine }> }): Engine {
  return project.get("sortie")?.engine ?? "js";
}

/** What the compiler writes out is in the program itself. */
export function isInEveryPort(spec: NodeSpec | FunctionSpec): boolean {
  return "lower" in spec || ("type" in spec && PORTED_NODES.includes(spec.type));
}
