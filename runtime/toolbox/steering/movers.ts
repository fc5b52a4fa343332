import type { CarBody } from "../../bodies/car/body.ts";
import { driveAt, steerToHeading } from "../../bodies/car/driving.ts";
import type { DroneBody } from "../../bodies/drone/body.ts";
import { brakingOf, thrustTowards, topSpeedOf } from "../../bodies/drone/thrust.ts";
import { turnRadiusOf } from "../../bodies/plane/aerodynamics.ts";
import type { PlaneBody } from "../../bodies/plane/body.ts";
import { flyAt, steerTo } from "../../bodies/plane/piloting.ts";
import type { WalkerBody } from "../../bodies/walker/body.ts";
import { distance, type Vector } from "../../maths/plane.ts";
import type { Body } from "../world/world.ts";
import { BRAKING_SHARE, safeSpeed, velocityTowards } from "./calculations.ts";

/** How a wish becomes one kind of body's own controls, for this tick. */
export interface Mover<Own extends Body = Body> {
  moveAt(body: Own, velocity: Readonly<Vector>): void;
  /** A car or a plane faces only the way that it goes, so there a later `moveAt` wins. */
  turnTo(body: Own, heading: number): void;
  topSpeed(body: Own): number;
  /** The m/s² that it can count on for stopping. */
  braking(body: Own): number;
  /** Of its tightest turn at a speed; 0 if it can move sideways. */
  turnRadius(body: Own, speed: number): number;
  /** Any slower, in m/s, and it has stopped: left alone, it stays where it is. */
  restingSpeed: number;
}

function aimAt({ controls }: WalkerBody | DroneBody, heading: number): void {
  controls.aim = heading;
  controls.look = true;
}

const walker: Mover<WalkerBody> = {
  moveAt({ controls }, { x, y }) {
    controls.vx = x;
    controls.vy = y;
  },
  turnTo: aimAt,
  topSpeed: ({ limits }) => limits.topSpeed,
  braking: ({ limits }) => (limits.kinematic > 0 ? Infinity : BRAKING_SHARE * limits.acceleration),
  turnRadius: () => 0,
  restingSpeed: 0.5,
};

const drone: Mover<DroneBody> = {
  moveAt: (body, { x, y }) => thrustTowards(body, x, y),
  turnTo(body, heading) {
    if (!body.controls.fire) aimAt(body, heading);
  },
  topSpeed: topSpeedOf,
  braking: brakingOf,
  turnRadius: () => 0,
  restingSpeed: 0.05,
};

const car: Mover<CarBody> = {
  moveAt: driveAt,
  turnTo: steerToHeading,
  topSpeed: ({ limits }) => limits.topSpeed,
  braking: ({ limits }) => BRAKING_SHARE * limits.braking,
  turnRadius: ({ limits }, speed) => Math.max(limits.turnRadius, (speed * speed) / limits.grip),
  restingSpeed: 0.5,
};

const plane: Mover<PlaneBody> = {
  moveAt: flyAt,
  turnTo: steerTo,
  topSpeed: ({ limits }) => limits.topSpeed,
  braking: ({ limits }) => BRAKING_SHARE * limits.drag,
  turnRadius: turnRadiusOf,
  restingSpeed: Infinity,
};

const MOVERS = new Map<string, Mover>(Object.entries({ walker, drone, car, plane }));

export const STEERED_BODIES: readonly string[] = ["walker", "drone", "car", "plane"];

export function moverOf({ kind }: Body): Mover {
  const mover = MOVERS.get(kind);
  if (!mover) throw new Error(`a body of the kind "${kind}" cannot be steered.`);
  return mover;
}

/** The velocity that takes a body to a place at up to `speed`, braking in time to be down to `endSpeed` there. */
export function arrivalVelocity(
  body: Body,
  place: Readonly<Vector>,
  speed: number,
  endSpeed: number,
  result: Vector,
): Vector {
  const room = distance(body, place);
  const safe = room === 0 ? 0 : safeSpeed(moverOf(body).braking(body), room, endSpeed);
  return velocityTowards(body, place, Math.min(speed, safe), result);
}
