import type { Tick } from "../../agents/definition.ts";
import type { Operand } from "../../agents/elements.ts";
import { atan2 } from "../../maths/elementary.ts";
import { clamp } from "../../maths/plane.ts";
import { fail } from "../../toolbox/world/failures.ts";
import { facingOf, PULL_UP_PITCH, pitchOf, pullUpRoom } from "./aerodynamics.ts";
import { definePlaneNode, flying, type PlaneBody } from "./body.ts";
import { groundAt } from "./ground.ts";
import { steepestClimb, steerTo, steerToPitch, throttleTo } from "./piloting.ts";
import { aimHeading, targetOf } from "./sighting.ts";

const STEEPEST_CLIMB = 28;
const STEEPEST_DESCENT = -35;
/** It aims to close a gap in altitude in about this long. */
const SETTLING_SECONDS = 0.9;

const speedParam = {
  type: "number",
  label: "Speed",
  unit: "m/s",
  min: 0,
  description: "With none, full throttle.",
  optional: true,
} as const;

function setThrottle(run: Tick<PlaneBody>, speed: Operand<"number"> | undefined): void {
  if (speed) throttleTo(run.body, run.number(speed));
  else run.body.controls.throttle = 1;
}

/** The least slope that keeps `clearance` over the ground of the next few seconds. */
function slopeOverGround(body: PlaneBody, clearance: number): number {
  const step = Math.max(body.airspeed, 1) * 0.5;
  const facing = facingOf(body);
  let slope = -Infinity;
  for (let i = 1; i <= 5; i++) {
    const rise = groundAt(body.world.level, body.x + facing * step * i) + clearance - body.y;
    slope = Math.max(slope, rise / (step * Math.max(i, 2)));
  }
  return slope;
}

/** Near the stall it climbs less steeply. */
function steerToAltitude(body: PlaneBody, altitude: number, clearance: number): void {
  const { airspeed } = body;
  const slope = Math.max(
    (altitude - body.y) / (Math.max(airspeed, 1) * SETTLING_SECONDS),
    slopeOverGround(body, clearance),
  );
  const steepest = Math.min(steepestClimb(body), STEEPEST_CLIMB);
  steerToPitch(body, clamp(atan2(slope, 1), STEEPEST_DESCENT, steepest));
}

export const holdPitch = definePlaneNode({
  ...flying,
  type: "hold-pitch",
  label: "Hold pitch",
  icon: "move-up-right",
  description: "Flies on with the nose at an angle to the horizon, whatever lies ahead. Never ends.",
  params: {
    pitch: { type: "number", label: "Pitch", unit: "°", min: -85, max: 85, default: 0, description: "Up is positive." },
    speed: speedParam,
  },
  caption: ({ pitch }) => `Nose at ${pitch}`,
  tick(run, { params }) {
    steerToPitch(run.body, clamp(run.number(params.pitch), -85, 85));
    setThrottle(run, params.speed);
    return "running";
  },
});

export const holdAltitude = definePlaneNode({
  ...flying,
  type: "hold-altitude",
  label: "Hold altitude",
  icon: "move-horizontal",
  description: "Flies on, climbing or descending to an altitude, and over any hill in the way.",
  params: {
    altitude: { type: "number", label: "Altitude", unit: "m", suggestion: 150 },
    clearance: { type: "number", label: "Over hills by", unit: "m", min: 0, default: 30 },
    speed: speedParam,
    within: {
      type: "number",
      label: "Succeeds within",
      unit: "m",
      min: 0,
      description: "With none, it never ends.",
      optional: true,
    },
  },
  caption: ({ altitude, within }) => `${within ? "Go to" : "Stay at"} ${altitude ?? "…"}`,
  tick(run, { params }) {
    const altitude = run.number(params.altitude);
    steerToAltitude(run.body, altitude, run.number(params.clearance));
    setThrottle(run, params.speed);
    return params.within && Math.abs(altitude - run.body.y) <= run.number(params.within) ? "success" : "running";
  },
});

export const gainSpeed = definePlaneNode({
  ...flying,
  type: "gain-speed",
  label: "Gain speed",
  icon: "gauge",
  description:
    "Opens the throttle and lowers the nose as far as the ground allows. Succeeds at the speed, or its top speed.",
  params: { speed: { type: "number", label: "Speed", unit: "m/s", min: 0, suggestion: 35 } },
  caption: ({ speed }) => `Up to ${speed ?? "…"}`,
  tick(run, { params }) {
    const { body } = run;
    steerToPitch(body, clamp(atan2(slopeOverGround(body, 25), 1), -15, 15));
    body.controls.throttle = 1;
    return body.airspeed >= Math.min(run.number(params.speed), 0.98 * body.limits.topSpeed) ? "success" : "running";
  },
});

export const pullUp = definePlaneNode({
  ...flying,
  type: "pull-up",
  label: "Pull up",
  icon: "trending-up",
  description: "Pulls into a climb at full throttle. Succeeds once it no longer descends and has room again.",
  params: { room: { type: "number", label: "Until it has", unit: "m", min: 0, default: 25 } },
  caption: ({ room }) => `Until ${room} clear`,
  tick(run, { params }) {
    const { body } = run;
    steerToPitch(body, PULL_UP_PITCH);
    body.controls.throttle = 1;
    return body.vy >= 0 && pullUpRoom(body) >= run.number(params.room) ? "success" : "running";
  },
});

/** A half loop hands over this far short of level, which the next verb makes up without a jolt. */
const NEARLY_LEVEL = 20;

export const halfLoop = definePlaneNode({
  ...flying,
  type: "half-loop",
  label: "Half loop",
  icon: "iteration-ccw",
  description: "Turns round, over the top or under. Succeeds when it faces the other way, nearly level.",
  params: { way: { type: "choice", label: "Way round", choices: ["over", "under"], default: "over" } },
  memory: 1,
  caption: ({ way }) => (way === "over" ? "Over the top" : "Under"),
  enter: (run, node) => run.set(node, 0, facingOf(run.body)),
  tick(run, node) {
    const { body } = run;
    const from = run.get(node, 0);
    const way = node.params.way === "over" ? 1 : -1;
    body.controls.stick = from * way;
    body.controls.throttle = 1;
    return facingOf(body) !== from && way * pitchOf(body) < NEARLY_LEVEL ? "success" : "running";
  },
});

export const aimNose = definePlaneNode({
  ...flying,
  type: "aim-nose",
  label: "Aim at target",
  icon: "locate-fixed",
  description: "Turns the nose the shorter way to where Track target says to aim. Fails with no target.",
  params: { speed: speedParam },
  caption: () => "Nose on the target",
  tick(run, node) {
    const { body } = run;
    setThrottle(run, node.params.speed);
    if (!targetOf(body)) return fail(run, node, "no Track target has a target for it");
    steerTo(body, aimHeading(body));
    body.pathAhead?.push(body.sighting.x, body.sighting.y);
    return "running";
  },
});
