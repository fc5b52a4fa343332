import { clamp, cos, sin, wrapDegrees } from "../../../runtime/maths.ts";
import {
  type Airstrip,
  dragAt,
  facingOf,
  GEAR,
  GRAVITY,
  groundAt,
  halfLengthOf,
  type PlaneBody,
  pitchOf,
  stripUnder,
} from "../../../runtime/plane.ts";
import { type Actor, count } from "../../stage/actor.ts";
import { DT } from "../../stage/frame.ts";
import type { Stage } from "../../stage/stage.ts";

export type Plane = Actor &
  PlaneBody & {
    /** m/s downwards, from lack of lift. */
    sink: number;
    /** Degrees a second by which the air pushes the nose about. */
    gust: number;
    reloading: number;
    bombReloading: number;
  };

/** The share of its sinking that the air takes away each second. */
const SINK_DAMPING = 1.2;
const NOSE_DROP_DEGREES_PER_SECOND = 70;
/** The engine fades over this many metres below the ceiling. */
const THIN_AIR = 30;
const GUSTINESS = 0.5;
const BRAKING = 6;

// What the wheels can take.
const HARDEST_TOUCHDOWN = 9;
const STEEPEST_TOUCHDOWN = 20;
const FASTEST_TOUCHDOWN = 1.4;
const FASTEST_OVERRUN = 12;

function crash(body: Plane, stage: Stage, how: string): void {
  count(body, "crashes");
  stage.mark("crash", body);
  stage.say(body, `Crashed: ${how}`);
  stage.damage(body, body.health, 0);
}

function accelerate(body: Plane, braking: number): void {
  const { controls, limits } = body;
  body.power = body.fuel > 0 ? clamp(controls.throttle, 0, 1) : 0;
  const air = clamp((limits.ceiling - body.y) / THIN_AIR, 0, 1);
  const gain = body.power * air * limits.thrust - dragAt(limits, pitchOf(body)) - braking;
  body.fuel = Math.max(0, body.fuel - body.power * DT);
  body.airspeed = clamp(body.airspeed + gain * DT, 0, limits.topSpeed);
}

/** Below the stall speed the stick loses its grip, and the nose falls towards straight down. */
function turn(body: Plane, stage: Stage): void {
  const { controls, limits, airspeed } = body;
  const stall = airspeed < limits.stallSpeed ? Math.min(1, 0.5 + 2 * (1 - airspeed / limits.stallSpeed)) : 0;
  body.gust += (2 * stage.random() - 1) * GUSTINESS - body.gust * 2 * DT;
  const steered = clamp(controls.stick, -1, 1) * limits.turnRate * (1 - stall);
  const dropped = stall * NOSE_DROP_DEGREES_PER_SECOND * clamp(wrapDegrees(-90 - body.heading) / 20, -1, 1);
  body.heading = wrapDegrees(body.heading + (steered + dropped + body.gust) * DT);
}

function whyNoLanding(body: Plane): string | undefined {
  if (Math.abs(pitchOf(body)) > STEEPEST_TOUCHDOWN) return "came down too steeply";
  if (-body.vy > HARDEST_TOUCHDOWN) return "came down too hard";
  return body.airspeed > body.limits.landingSpeed * FASTEST_TOUCHDOWN ? "came down too fast" : undefined;
}

export function standOn(body: Plane, strip: Airstrip): void {
  body.heading = facingOf(body) > 0 ? 0 : -180;
  body.y = strip.at[1] + GEAR;
  body.vy = 0;
  body.sink = 0;
  body.onGround = true;
}

function touchDown(body: Plane, strip: Airstrip, stage: Stage): void {
  const fault = whyNoLanding(body);
  if (fault) {
    crash(body, stage, fault);
    return;
  }
  standOn(body, strip);
  count(body, "landings");
  stage.say(body, `Landed at ${body.airspeed.toFixed(0)} m/s`);
  stage.agentOf(body)?.send("touchdown");
}

/** The sides and top of the level hold a plane in without hurting it. */
function advance(body: Plane, stage: Stage): void {
  const { level } = body.world;
  const { left, right, top } = level.box;
  const { x, y } = body;
  body.x = clamp(x + body.vx * DT, left + GEAR, right - GEAR);
  body.y = Math.min(y + body.vy * DT, top - GEAR);
  const wheels = body.y - GEAR;
  const strip = stripUnder(level, body.x, y);
  if (strip && wheels <= strip.at[1] && body.vy < 0) touchDown(body, strip, stage);
  else if (body.y < groundAt(level, body.x) + GEAR) {
    if (level.isSolid(body.x, body.y) || !level.walls.isClear(x, y, body.x, body.y, 0))
      crash(body, stage, "flew into the ground");
  }
}

export function fly(body: Plane, stage: Stage): void {
  const { limits } = body;
  const wasFlying = body.airspeed >= limits.stallSpeed;
  turn(body, stage);
  accelerate(body, 0);
  if (wasFlying && body.airspeed < limits.stallSpeed) {
    count(body, "stalls");
    stage.agentOf(body)?.send("stall");
  }
  const share = Math.min(1, body.airspeed / limits.liftSpeed);
  body.sink += (GRAVITY * (1 - share * share) - body.sink * SINK_DAMPING) * DT;
  body.vx = body.airspeed * cos(body.heading);
  body.vy = body.airspeed * sin(body.heading) - body.sink;
  advance(body, stage);
}

/** With flying speed, pulling the stick lifts it off. */
export function rollAlong(body: Plane, strip: Airstrip, stage: Stage): void {
  const { controls, limits } = body;
  accelerate(body, controls.brake ? BRAKING : 0);
  if (controls.swing && body.airspeed === 0) body.heading = wrapDegrees(body.heading + 180);
  const facing = facingOf(body);
  body.vx = facing * body.airspeed;
  const x = body.x + body.vx * DT;
  const isOnStrip = Math.abs(x - strip.at[0]) <= halfLengthOf(strip);
  if (body.airspeed >= limits.landingSpeed && (controls.stick * facing > 0 || !isOnStrip)) {
    body.onGround = false;
    // The hop of the wheels leaving the ground, without which the first gust would land it again.
    body.heading = wrapDegrees(body.heading + 4 * facing);
    body.x = x;
  } else if (isOnStrip) body.x = x;
  else if (body.airspeed > FASTEST_OVERRUN) crash(body, stage, "ran off the strip");
  else body.airspeed = body.vx = 0;
}
