import type { Mover } from "../../toolbox/world/embodiment.ts";
import type { DroneBody } from "./body.ts";
import { brakingOf, thrustTowards, topSpeedOf } from "./thrust.ts";

export const droneMover: Mover<DroneBody> = {
  moveAt: (body, { x, y }) => thrustTowards(body, x, y),
  turnTo({ controls }, heading) {
    if (controls.fire) return;
    controls.aim = heading;
    controls.look = true;
  },
  topSpeed: topSpeedOf,
  braking: brakingOf,
  turnRadius: () => 0,
  restingSpeed: 0.05,
};
