import type { FunctionDefinition } from "../../agents/definition.ts";
import { cos, RADIANS_PER_DEGREE, sin } from "../../maths/elementary.ts";
import { wrapDegrees } from "../../maths/plane.ts";
import type { Entity } from "../../toolbox/world/entity.ts";
import { FAR } from "../../toolbox/world/senses.ts";
import type { PlaneBody } from "./body.ts";
import { groundAt } from "./ground.ts";

export const GRAVITY = 9.81;
/** From the middle of a plane down to its wheels, in metres. */
export const GEAR = 2;
/** The climb at which a pull-up levels its stick. */
export const PULL_UP_PITCH = 35;

type Limits = PlaneBody["limits"];

/** 1 for right, -1 for left. */
export function facingOf({ heading }: Entity): number {
  return Math.abs(wrapDegrees(heading)) <= 90 ? 1 : -1;
}

/** Degrees above the horizon, whichever way it faces. */
export function pitchOf(entity: Entity): number {
  return wrapDegrees(facingOf(entity) > 0 ? entity.heading : 180 - entity.heading);
}

/** The speed lost each second with the engine off. Gravity's share is in it, so in a steep dive it is negative. */
export function dragAt({ drag, pitchDrag }: Limits, pitch: number): number {
  const rise = sin(pitch);
  return drag + pitchDrag * Math.abs(rise) + GRAVITY * rise;
}

export function turnRadiusOf({ airspeed, limits }: PlaneBody): number {
  return airspeed / (limits.turnRate * RADIANS_PER_DEGREE);
}

/** The length of strip that it needs to get from `speed` to flying speed. */
export function takeOffRoll({ landingSpeed, thrust, drag }: Limits, speed: number): number {
  return thrust > drag ? Math.max(0, landingSpeed * landingSpeed - speed * speed) / (2 * (thrust - drag)) : FAR;
}

const LOOK_STEP = 0.15;
const STEPS_AFTER_ARC = 8;

/** How near the ground would come if it pulled up now. It allows for the speed that a dive adds, and for sinking. */
export function pullUpRoom(body: PlaneBody): number {
  const { limits, world } = body;
  const facing = facingOf(body);
  const sink = Math.min(0, body.vy - body.airspeed * sin(body.heading));
  let { x, y, airspeed } = body;
  let pitch = pitchOf(body);
  let least = y - groundAt(world.level, x);
  for (let stepsLeft = STEPS_AFTER_ARC; stepsLeft > 0; ) {
    const rise = sin(pitch);
    airspeed = Math.min(limits.topSpeed, airspeed + Math.max(0, limits.thrust - dragAt(limits, pitch)) * LOOK_STEP);
    x += facing * airspeed * cos(pitch) * LOOK_STEP;
    y += (airspeed * rise + sink) * LOOK_STEP;
    least = Math.min(least, y - groundAt(world.level, x));
    if (pitch < PULL_UP_PITCH) pitch += Math.max(limits.turnRate, 1) * LOOK_STEP;
    else stepsLeft--;
  }
  return least;
}

export const flightFunctions: readonly FunctionDefinition[] = [
  {
    name: "coastDistance",
    description: `coastDistance(speed, endSpeed, drag): the metres in which a steady drag slows one to the other; ${FAR} if it never does.`,
    params: ["number", "number", "number"],
    returns: "number",
    apply(values, at) {
      const speed = values[at]!;
      const excess = Math.max(0, speed - values[at + 1]!);
      const drag = values[at + 2]!;
      if (drag <= 0) values[at] = excess > 0 ? FAR : 0;
      else values[at] = (excess * speed) / drag - (excess * excess) / (2 * drag);
    },
  },
  {
    name: "dragAt",
    description:
      "The m/s² by which this plane slows at a pitch with its engine off, gravity included; 0 for any other body.",
    params: ["number"],
    returns: "number",
    apply(values, at, _count, run) {
      const body = run.body as PlaneBody | undefined;
      values[at] = body?.kind === "plane" ? dragAt(body.limits, values[at]!) : 0;
    },
  },
];
