import type { BodyDefinition } from "../../core/definition.ts";
import { type CarBody, carLimits } from "./body.ts";
import { takeBranch } from "./branches.ts";
import { steerRoundTraffic } from "./passing.ts";
import { pressBrake, pressGas, reverseOut, warpToCheckpoint } from "./pedals.ts";
import { carSenses } from "./senses.ts";
import { steerAlongRoute, steerTowards } from "./steering.ts";

export const car: BodyDefinition<CarBody> = {
  type: "car",
  label: "Car",
  description: "Seen from above. It has gas, a brake and steering, and slides when its grip runs out.",
  limits: carLimits,
  senses: carSenses,
  events: {
    hit: "It took damage.",
    bump: "It ran into a wall or a car.",
    lap: "It completed a lap.",
  },
  nodes: [
    steerAlongRoute,
    steerRoundTraffic,
    steerTowards,
    pressGas,
    pressBrake,
    reverseOut,
    takeBranch,
    warpToCheckpoint,
  ],
};
