// What a port of the runtime has, and so what it leaves to the game.
import type { Engine } from "../formats/engines.ts";
import type { FunctionSpec, NodeSpec } from "./specs.ts";

/** The nodes that are not compiled, and that every port has a copy of. */
export const PORTED_NODES: readonly string[] = ["plan", "plan-action", "go-to", "follow-route"];

/** Every port works these senses out from the game's world adapter, for these bodies. */
export const PORTED_BODIES: readonly string[] = ["walker", "platformer"];
export const PORTED_SENSES: readonly string[] = [
  ...["self", "position", "speed", "heading", "facing", "health", "post"],
  ...["player", "playerDistance", "enemy", "enemyDistance", "onGround", "wallAhead", "ledgeAhead"],
];

export function isPortedSense(body: string | undefined, name: string): boolean {
  return PORTED_BODIES.includes(body ?? "") && PORTED_SENSES.includes(name);
}

export function engineOf({ project }: { readonly project: ReadonlyMap<string, { engine?: Engine }> }): Engine {
  return project.get("sortie")?.engine ?? "js";
}

/** What the compiler writes out is in the program itself. */
export function isInEveryPort(spec: NodeSpec | FunctionSpec): boolean {
  return "lower" in spec || ("type" in spec && PORTED_NODES.includes(spec.type));
}
