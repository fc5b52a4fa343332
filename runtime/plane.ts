// Entry point: the verbs and senses of the plane and the anti-aircraft gun.

import type { BodyDefinition } from "./agents/definition.ts";
import { gun } from "./bodies/plane/gun.ts";
import { plane } from "./bodies/plane/index.ts";

export { dragAt, facingOf, GEAR, GRAVITY, pitchOf, takeOffRoll } from "./bodies/plane/aerodynamics.ts";
export type { PlaneBody, PlaneControls } from "./bodies/plane/body.ts";
export { type Airstrip, groundAt, halfLengthOf, serves, stripUnder } from "./bodies/plane/ground.ts";
export type { GunBody } from "./bodies/plane/gun.ts";
export { gun, plane };

export const planeBodies: readonly BodyDefinition<never>[] = [plane, gun];
