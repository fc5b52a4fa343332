import { forwardSpeed, fullLock } from "../../../runtime/car.ts";
import {
  atan2,
  clamp,
  cos,
  isInPolygon,
  length,
  RADIANS_PER_DEGREE,
  sin,
  wrapDegrees,
} from "../../../runtime/maths.ts";
import { count } from "../../stage/actor.ts";
import { DT } from "../../stage/frame.ts";
import type { Stage } from "../../stage/stage.ts";
import { moveAmongWalls } from "../common/collisions.ts";
import { type Car, countCrash, wreck } from "./car.ts";

/** From straight to full lock takes 1 / this many seconds. */
const WHEEL_SPEED = 7;
/** Per second: how fast tyres take up a sideways speed, and how fast a sliding car straightens. */
const TYRE_STIFFNESS = 16;
const STRAIGHTENING = 2;
const WALL_BOUNCE = 0.15;
const WALL_FRICTION = 0.5;
/** The share of its speed lost each second along a wall, so that riding one is never the quick way round. */
const SCRAPE = 1.2;
const CAR_BOUNCE = 0.2;
/** An impact that changes its speed by more than this, in m/s, is a crash. */
const CRASH_SPEED = 10;
/** How fast a wreck comes to rest, in m/s². */
const WRECK_SLOWING = 60;
/** Touches closer together than this are one contact. */
const TICKS_BETWEEN_CONTACTS = 30;

function slowed(speed: number, by: number): number {
  return speed - clamp(speed, -by, by);
}

function slowDown(car: Car, by: number): void {
  const speed = length(car.vx, car.vy);
  const kept = speed > by ? 1 - by / speed : 0;
  car.vx *= kept;
  car.vy *= kept;
}

function pedalled({ controls, limits }: Car, speed: number): number {
  const gas = clamp(controls.gas, -1, 1);
  const top = gas < 0 ? -limits.reverseSpeed : limits.topSpeed;
  // The engine's pull fades towards top speed.
  const share = clamp(speed / top, 0, 1);
  const pull = gas * limits.acceleration * (1 - share * share);
  const resistance = clamp(controls.brake, 0, 1) * limits.braking + (gas === 0 ? limits.drag : 0);
  return slowed(speed + pull * DT, resistance * DT);
}

/** Steering turns only the body. The tyres then drag the velocity after it, as far as their grip goes. */
function roll(car: Car): void {
  car.wheel += clamp(clamp(car.controls.steering, -1, 1) - car.wheel, -WHEEL_SPEED * DT, WHEEL_SPEED * DT);
  const rolling = forwardSpeed(car);
  const slip = rolling > 2 ? wrapDegrees(atan2(car.vy, car.vx) - car.heading) : 0;
  const turn = (rolling * car.wheel * fullLock(car, rolling)) / RADIANS_PER_DEGREE + slip * STRAIGHTENING;
  car.heading = wrapDegrees(car.heading + turn * DT);
  const [forwardX, forwardY] = [cos(car.heading), sin(car.heading)];
  const forward = pedalled(car, car.vx * forwardX + car.vy * forwardY);
  const sliding = car.vy * forwardX - car.vx * forwardY;
  const sideways = slowed(sliding, Math.min(car.limits.grip, Math.abs(sliding) * TYRE_STIFFNESS) * DT);
  car.vx = forward * forwardX - sideways * forwardY;
  car.vy = forward * forwardY + sideways * forwardX;
}

function feelGround(car: Car, stage: Stage): void {
  for (const { effect, points, strength = 10, heading = 0 } of car.world.level.all("zone")) {
    if ((effect !== "slope" && effect !== "drop") || !isInPolygon(car.x, car.y, points)) continue;
    if (effect === "drop") wreck(car, stage, "Fell");
    else {
      car.vx += strength * cos(heading) * DT;
      car.vy += strength * sin(heading) * DT;
    }
  }
}

export function driveOneTick(car: Car, stage: Stage): void {
  feelGround(car, stage);
  if (car.wrecked) slowDown(car, WRECK_SLOWING * DT);
  else roll(car);
  const { vx, vy } = car;
  const isNewContact = moveAmongWalls(car, stage, WALL_BOUNCE);
  const impact = length(car.vx - vx, car.vy - vy);
  if (impact > 0) slowDown(car, impact * WALL_FRICTION + length(vx, vy) * SCRAPE * DT);
  if (!isNewContact) return;
  stage.agentOf(car)?.send("bump");
  if (impact > CRASH_SPEED) countCrash(car, stage);
}

function bump(car: Car, stage: Stage, changeX: number, changeY: number): void {
  car.vx += changeX;
  car.vy += changeY;
  const isNew = car.touchedCarAt < 0 || stage.tick - car.touchedCarAt > TICKS_BETWEEN_CONTACTS;
  car.touchedCarAt = stage.tick;
  if (!isNew) return;
  count(car, "carHits");
  if (length(changeX, changeY) > CRASH_SPEED) countCrash(car, stage);
  stage.agentOf(car)?.send("bump");
}

/** Cars part by their speed and are never moved outright, so that one cannot push another through a wall. */
export function collide(a: Car, b: Car, stage: Stage, towardsX: number, towardsY: number, depth: number): void {
  const closing = (a.vx - b.vx) * towardsX + (a.vy - b.vy) * towardsY;
  const parting = Math.max(closing * CAR_BOUNCE, Math.min(4, depth * 10));
  const change = Math.max(0, closing + parting) / 2;
  bump(a, stage, -change * towardsX, -change * towardsY);
  bump(b, stage, change * towardsX, change * towardsY);
}
