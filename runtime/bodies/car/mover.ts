import { BRAKING_SHARE } from "../../toolbox/steering/calculations.ts";
import type { Mover } from "../../toolbox/world/embodiment.ts";
import type { CarBody } from "./body.ts";
import { driveAt, steerToHeading } from "./driving.ts";

export const carMover: Mover<CarBody> = {
  moveAt: driveAt,
  turnTo: steerToHeading,
  topSpeed: ({ limits }) => limits.topSpeed,
  braking: ({ limits }) => BRAKING_SHARE * limits.braking,
  turnRadius: ({ limits }, speed) => Math.max(limits.turnRadius, (speed * speed) / limits.grip),
  restingSpeed: 0.5,
  stopsOncePast: true,
};
