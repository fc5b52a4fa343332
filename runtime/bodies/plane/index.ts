import type { BodyDefinition } from "../../core/definition.ts";
import { flightFunctions } from "./aerodynamics.ts";
import { coast, takeOff, wheelBrakes } from "./airfield.ts";
import { type PlaneBody, planeLimits } from "./body.ts";
import { dropBomb } from "./bombing.ts";
import { aimNose, gainSpeed, halfLoop, holdAltitude, holdPitch, pullUp } from "./flying.ts";
import { planeSenses } from "./senses.ts";
import { fireGuns, trackTarget } from "./sighting.ts";

export const plane: BodyDefinition<PlaneBody> = {
  type: "plane",
  label: "Plane",
  description: "A warplane seen from the side. It needs speed to fly, and carries fuel, a gun and bombs.",
  limits: planeLimits,
  senses: planeSenses,
  events: { hit: "It took damage.", stall: "It became too slow to fly.", touchdown: "It landed on a strip." },
  nodes: [
    holdAltitude,
    holdPitch,
    halfLoop,
    gainSpeed,
    pullUp,
    aimNose,
    takeOff,
    coast,
    wheelBrakes,
    trackTarget,
    fireGuns,
    dropBomb,
  ],
  functions: flightFunctions,
};
