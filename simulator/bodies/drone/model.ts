import { boostOf, type DroneBody, drone } from "../../../runtime/drone.ts";
import { atan2, clamp, cos, length, sin, wrapDegrees } from "../../../runtime/maths.ts";
import { DT } from "../../stage/frame.ts";
import type { Stage } from "../../stage/stage.ts";
import { forEachTouch, moveAmongWalls } from "../common/collisions.ts";
import type { BodyModel } from "../common/model.ts";
import { hurtOnTouch, type Stinger, touchMetrics } from "../common/touch.ts";

type Drone = Stinger & DroneBody & { reloading: number };

const BOUNCE = 0.3;
const TURN_DEGREES_PER_SECOND = 540;
/** m/s² for each metre by which two drones overlap. They jostle rather than block, so that a passage never jams. */
const JOSTLE = 60;
/** In radii. */
const BACK_TO_WALL = 4;

function accelerate(body: Drone): void {
  const { controls, limits } = body;
  const boost = boostOf(body);
  // Speed that is left over from a boost wears off, rather than vanishing.
  const mostSpeed = Math.max(limits.topSpeed * boost, length(body.vx, body.vy) - limits.acceleration * DT);
  const push = (limits.acceleration * boost) / Math.max(1, length(controls.thrustX, controls.thrustY));
  body.vx += (controls.thrustX * push - body.vx * limits.drag) * DT;
  body.vy += (controls.thrustY * push - body.vy * limits.drag) * DT;
  const excess = Math.max(1, length(body.vx, body.vy) / mostSpeed);
  body.vx /= excess;
  body.vy /= excess;
}

/** It looks where it fires or is told to, or else where it goes. The laser swivels, so this does not limit its aim. */
function turn(body: Drone): void {
  const isMoving = length(body.vx, body.vy) > 1;
  const wanted =
    body.controls.fire || body.controls.look ? body.controls.aim : isMoving ? atan2(body.vy, body.vx) : body.heading;
  const most = TURN_DEGREES_PER_SECOND * DT;
  body.heading = wrapDegrees(body.heading + clamp(wrapDegrees(wanted - body.heading) * 0.25, -most, most));
}

function shoot(body: Drone, stage: Stage): void {
  const { controls, limits } = body;
  body.reloading = Math.max(0, body.reloading - DT);
  if (!controls.fire || body.reloading > 0) return;
  body.reloading = limits.reload;
  stage.fire(body, {
    kind: "laser",
    x: body.x,
    y: body.y,
    vx: cos(controls.aim) * limits.laserSpeed,
    vy: sin(controls.aim) * limits.laserSpeed,
    gravity: 0,
    secondsLeft: limits.laserRange / limits.laserSpeed,
    damage: limits.laserDamage,
    blast: 0,
  });
}

/** One with its back to a wall holds its ground, and the other gives way. */
function shove(body: Drone, pushX: number, pushY: number): void {
  const reach = (BACK_TO_WALL * body.radius) / (length(pushX, pushY) || 1);
  if (!body.world.level.walls.isClear(body.x, body.y, body.x + pushX * reach, body.y + pushY * reach, 0)) return;
  body.vx += pushX;
  body.vy += pushY;
}

/** The push is a little to one side, so that two which meet head-on slip past each other. */
function jostle(a: Drone, b: Drone, towardsX: number, towardsY: number, depth: number): void {
  const pushX = (towardsX - 0.3 * towardsY) * depth * JOSTLE * DT;
  const pushY = (towardsY + 0.3 * towardsX) * depth * JOSTLE * DT;
  const shareOfA = (2 * b.limits.mass) / (a.limits.mass + b.limits.mass);
  shove(a, -pushX * shareOfA, -pushY * shareOfA);
  shove(b, pushX * (2 - shareOfA), pushY * (2 - shareOfA));
}

export const droneModel: BodyModel<Drone> = {
  definition: drone,
  metrics: { ...touchMetrics, thefts: { label: "Objectives picked up" } },
  equip: (actor) => Object.assign(drone.equip(actor), { reloading: 0, stingIn: 0 }),
  drive({ controls }, { x, y, fire, special }) {
    controls.thrustX = x;
    controls.thrustY = y;
    controls.fire = fire;
    controls.boost = special;
    if (x !== 0 || y !== 0) controls.aim = atan2(y, x);
  },
  move(body, stage) {
    accelerate(body);
    if (moveAmongWalls(body, stage, BOUNCE)) stage.agentOf(body)?.send("bump");
    turn(body);
    shoot(body, stage);
    hurtOnTouch(body, body.limits.touchDamage, stage);
  },
  interact: (drones) => forEachTouch(drones, jostle),
  remembers: "level",
  wantsToMove: ({ controls }) => length(controls.thrustX, controls.thrustY) > 0.5,
  view: ({ controls, limits }) => ({
    sight: { range: limits.sightRange, degrees: 360 },
    weaponRange: limits.laserRange,
    steering: [controls.thrustX * limits.acceleration, controls.thrustY * limits.acceleration],
  }),
};
