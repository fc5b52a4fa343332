import { atan2 } from "../../maths/elementary.ts";
import { clamp } from "../../maths/plane.ts";
import { fail } from "../../toolbox/world/failures.ts";
import { facingOf, GEAR, takeOffRoll } from "./aerodynamics.ts";
import { definePlaneNode, flying, type PlaneBody } from "./body.ts";
import { type Airstrip, halfLengthOf, homeStrip, stripUnder } from "./ground.ts";
import { steerToPitch, throttleTo } from "./piloting.ts";

const atAirfield = { ...flying, needs: "airstrip" } as const;

const TAXI_SPEED = 10;
/** Metres of strip to spare, beyond the take-off roll. */
const SPARE = 12;
const FIRST_CLIMB = 14;
const AIRBORNE_HEIGHT = 8;
/** The last metres, over which a glide flattens out, and the pitch that it ends with. */
const FLARE_HEIGHT = 1.5;
const FLARE_PITCH = -5;

/** Rolls towards the middle of the level. With too little strip left that way, it first taxis back. */
function rollForTakeOff(body: PlaneBody, strip: Airstrip): void {
  const { controls, limits, airspeed } = body;
  const { left, right } = body.world.level.box;
  const way = strip.at[0] <= (left + right) / 2 ? 1 : -1;
  const ahead = halfLengthOf(strip) - way * (body.x - strip.at[0]);
  const isLinedUp = facingOf(body) === way;
  const needed = takeOffRoll(limits, isLinedUp ? airspeed : 0) + (isLinedUp ? 0 : SPARE);
  const hasRoom = ahead >= Math.min(needed, 2 * halfLengthOf(strip) - (isLinedUp ? 2 : 1) * SPARE);
  if (isLinedUp && (hasRoom || airspeed > TAXI_SPEED)) {
    controls.throttle = 1;
    if (airspeed >= limits.landingSpeed) steerToPitch(body, FIRST_CLIMB);
  } else if (isLinedUp || hasRoom) {
    controls.brake = true;
    controls.swing = true;
  } else throttleTo(body, TAXI_SPEED);
}

export const takeOff = definePlaneNode({
  ...atAirfield,
  type: "take-off",
  label: "Take off",
  icon: "plane-takeoff",
  description: "Lines up towards the middle of the level, rolls and lifts off. Succeeds once clear of the strip.",
  params: {},
  caption: () => "Roll and lift off",
  tick({ body }) {
    const strip = stripUnder(body.world.level, body.x, body.y);
    if (body.onGround && strip) {
      rollForTakeOff(body, strip);
      return "running";
    }
    body.controls.throttle = 1;
    steerToPitch(body, FIRST_CLIMB);
    return !strip || body.y - strip.at[1] >= AIRBORNE_HEIGHT ? "success" : "running";
  },
});

export const coast = definePlaneNode({
  ...atAirfield,
  type: "coast",
  label: "Coast",
  icon: "plane-landing",
  description:
    "Glides to its strip with the engine off, and flattens out just above it. Succeeds on touching down. Fails with no strip of its own.",
  params: {
    pitch: { type: "number", label: "Pitch", unit: "°", min: -45, max: 0, default: -12 },
    trim: {
      type: "number",
      label: "Trim",
      unit: "°",
      min: 0,
      default: 4,
      description: "How far it may leave that pitch to reach the middle of the strip.",
    },
  },
  caption: ({ pitch }) => `Engine off, nose at ${pitch}`,
  tick(run, node) {
    const { body } = run;
    const { params } = node;
    const strip = homeStrip(body);
    if (!strip) return fail(run, node, "its team has no strip to land on");
    if (body.onGround) return "success";
    const height = body.y - GEAR - strip.at[1];
    const pitch = run.number(params.pitch);
    const trim = run.number(params.trim);
    const direct = atan2(-height, facingOf(body) * (strip.at[0] - body.x));
    steerToPitch(body, height < FLARE_HEIGHT ? FLARE_PITCH : clamp(direct, pitch - trim, pitch + trim));
    body.pathAhead?.push(strip.at[0], strip.at[1]);
    return "running";
  },
});

export const wheelBrakes = definePlaneNode({
  ...flying,
  type: "wheel-brakes",
  label: "Wheel brakes",
  icon: "circle-parking",
  description:
    "Brakes to a stop. Standing on its own strip, a plane is refuelled, rearmed and mended. Fails in the air.",
  params: {},
  caption: () => "Brake to a stop",
  tick(run, node) {
    const { body } = run;
    if (!body.onGround) return fail(run, node, "it is in the air");
    body.controls.brake = true;
    return body.airspeed > 0 ? "running" : "success";
  },
});
