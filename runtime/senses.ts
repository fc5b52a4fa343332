// Entry point: sight, hearing and memory, for a body in any world.
import { senseFunctionRules, senseRules } from "../compiler/characters/registry.ts";
import type { FunctionType, NodeType } from "./agents/definition.ts";
import { supported } from "./toolbox/adapter/support.ts";

export const senseNodes: readonly NodeType[] = senseRules.map(supported);
export const senseFunctions: readonly FunctionType[] = senseFunctionRules.map(supported);
