import { type BodyKind, defineBody } from "../../toolbox/world/embodiment.ts";
import { type CarBody, carLimits } from "./body.ts";
import { takeBranch } from "./branches.ts";
import { carMover } from "./mover.ts";
import { steerRoundTraffic } from "./passing.ts";
import { pressBrake, pressGas, reverseOut, warpToCheckpoint } from "./pedals.ts";
import { newCarMemory } from "./progress.ts";
import { carSenses } from "./senses.ts";
import { steerAlongRoute, steerTowards } from "./steering.ts";

export const car: BodyKind<CarBody> = defineBody<CarBody>({
  type: "car",
  label: "Car",
  description: "Seen from above. It has gas, a brake and steering, and slides when its grip runs out.",
  capabilities: ["senses", "tactics"],
  mover: carMover,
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
  remembersLevel: true,
  equip: (bare) =>
    Object.assign(bare as typeof bare & Pick<CarBody, "limits">, {
      controls: { gas: 0, brake: 0, steering: 0, warp: false },
      memory: newCarMemory(bare.world.level, bare),
      pedal: 0,
      wrecked: false,
      controlPoint: -1,
    }),
  clearControls({ controls }) {
    controls.gas = 0;
    controls.brake = 0;
    controls.steering = 0;
    controls.warp = false;
  },
});
