import { behavior3js } from "./behavior3js.ts";
import { sortieGuards } from "./guard.ts";
import { hand } from "./hand.ts";
import { handGuards } from "./hand-guard.ts";
import { mistreevous } from "./mistreevous.ts";
import { sortie, sortieByHandlers } from "./sortie.ts";
import { xstate } from "./xstate.ts";
import { yuka } from "./yuka.ts";

export const BY_HANDLERS = "sortie, by handlers";

/** By workload, those that can express it. */
export const IMPLEMENTATIONS = {
  fsm: { [BY_HANDLERS]: sortieByHandlers, hand, sortie, xstate, yuka },
  hsm: { [BY_HANDLERS]: sortieByHandlers, hand, sortie, xstate },
  bt: { [BY_HANDLERS]: sortieByHandlers, hand, sortie, behavior3js, mistreevous },
  events: { hand: handGuards, sortie: sortieGuards },
};
