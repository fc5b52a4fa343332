import type { FunctionRule } from "../core/functions.ts";
import type { NodeRule } from "../core/rule.ts";
import { attack } from "./attack.ts";
import { listen, makeNoise } from "./hearing.ts";
import { certainty, lastKnown, remembers } from "./memory.ts";
import { dash, jumpTo, keepDistance, turn, walk } from "./moves.ts";
import { claimSlot, holdSlot, patrol, releaseSlot } from "./rounds.ts";
import { shoot } from "./shoot.ts";
import { canSee, lineOfSight, look } from "./sight.ts";

// In the palette's order.

export const senseRules: readonly NodeRule[] = [look, listen, canSee, remembers, makeNoise];
export const senseFunctionRules: readonly FunctionRule[] = [lastKnown, certainty, lineOfSight];

export const verbRules: readonly NodeRule[] = [
  patrol,
  holdSlot,
  claimSlot,
  releaseSlot,
  walk,
  turn,
  jumpTo,
  dash,
  keepDistance,
  attack,
  shoot,
];
