// Entry point: sight, hearing and memory, for any body in a World.
import type { FunctionDefinition, NodeDefinition } from "./agents/definition.ts";
import { listen, makeNoise } from "./toolbox/senses/hearing.ts";
import { lineOfSight } from "./toolbox/senses/line-of-sight.ts";
import { certainty, lastKnown, remembers } from "./toolbox/senses/memory.ts";
import { canSee, look } from "./toolbox/senses/sight.ts";

export const senseNodes: readonly NodeDefinition[] = [look, listen, canSee, remembers, makeNoise];
export const senseFunctions: readonly FunctionDefinition[] = [lastKnown, certainty, lineOfSight];
