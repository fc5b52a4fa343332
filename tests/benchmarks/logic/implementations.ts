import { behavior3js } from "./behavior3js.ts";
import { hand } from "./hand.ts";
import { mistreevous } from "./mistreevous.ts";
import { sortie } from "./sortie.ts";
import { xstate } from "./xstate.ts";
import { yuka } from "./yuka.ts";

/** By workload, those that can express it. */
export const IMPLEMENTATIONS = {
  fsm: { hand, sortie, xstate, yuka },
  hsm: { hand, sortie, xstate },
  bt: { hand, sortie, behavior3js, mistreevous },
};
