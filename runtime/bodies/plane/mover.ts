import { BRAKING_SHARE } from "../../toolbox/steering/calculations.ts";
import type { Mover } from "../../toolbox/world/embodiment.ts";
import { turnRadiusOf } from "./aerodynamics.ts";
import type { PlaneBody } from "./body.ts";
import { flyAt, steerTo } from "./piloting.ts";

export const planeMover: Mover<PlaneBody> = {
  moveAt: flyAt,
  turnTo: steerTo,
  topSpeed: ({ limits }) => limits.topSpeed,
  braking: ({ limits }) => BRAKING_SHARE * limits.drag,
  turnRadius: turnRadiusOf,
  restingSpeed: Infinity,
};
