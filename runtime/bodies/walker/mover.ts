import { BRAKING_SHARE } from "../../toolbox/steering/calculations.ts";
import type { Mover } from "../../toolbox/world/embodiment.ts";
import type { WalkerBody } from "./body.ts";
import { knockBack } from "./motion.ts";

export const walkerMover: Mover<WalkerBody> = {
  moveAt(body, { x, y }, isDash) {
    const { controls } = body;
    body.stopsFacing = isDash !== undefined;
    controls.dash = isDash ?? false;
    controls.vx = x;
    controls.vy = y;
  },
  turnTo({ controls }, heading) {
    controls.aim = heading;
    controls.look = true;
  },
  knockBack,
  topSpeed: ({ limits }) => limits.topSpeed,
  braking: ({ limits }) => (limits.kinematic > 0 ? Infinity : BRAKING_SHARE * limits.acceleration),
  turnRadius: () => 0,
  restingSpeed: 0.5,
};
