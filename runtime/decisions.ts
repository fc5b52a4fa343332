// Entry point: decorators that make any behaviour less than perfect.
import type { NodeDefinition } from "./core/definition.ts";
import { chance, thinkEvery } from "./nodes/decisions.ts";

export const decisionNodes: readonly NodeDefinition[] = [thinkEvery, chance];
