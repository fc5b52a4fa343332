import { cos, sin } from "../../../runtime/maths.ts";
import { facingOf, GEAR, plane, serves, stripUnder } from "../../../runtime/plane.ts";
import { count } from "../../stage/actor.ts";
import { counter, gauge, healthOf, speedOf } from "../../stage/figures.ts";
import { DT } from "../../stage/frame.ts";
import type { Stage } from "../../stage/stage.ts";
import type { BodyModel } from "../common/model.ts";
import { fly, type Plane, rollAlong, standOn } from "./flight.ts";
import { workBombRack, workGun } from "./weapons.ts";

/** A start this many radii above a strip, or less, is on it. */
const PARKING_REACH = 3;
const SIGHT_DEGREES = 14;

function service(body: Plane): void {
  const { limits } = body;
  const share = DT / Math.max(DT, limits.serviceTime);
  body.fuel = Math.min(limits.fuel, body.fuel + share * limits.fuel);
  body.ammo = Math.min(limits.ammo, body.ammo + share * limits.ammo);
  body.bombs = Math.min(limits.bombs, body.bombs + share * limits.bombs);
  body.health = Math.min(body.maxHealth, body.health + share * body.maxHealth);
}

/** On a strip it starts parked, and anywhere else in flight. */
function launch(body: Plane, stage: Stage): Plane {
  const strip = stripUnder(body.world.level, body.x, body.y + GEAR);
  if (strip && body.y - strip.at[1] <= PARKING_REACH * body.radius) standOn(body, strip);
  else body.airspeed = body.limits.topSpeed * (0.8 + 0.15 * stage.random());
  body.vx = body.airspeed * cos(body.heading);
  body.vy = body.airspeed * sin(body.heading);
  return body;
}

export const planeModel: BodyModel<Plane> = {
  definition: plane,
  metrics: {
    score: { label: "Score" },
    crashes: { label: "Crashes" },
    landings: { label: "Landings" },
    stalls: { label: "Stalls" },
    bombsDropped: { label: "Bombs dropped" },
  },
  equip(actor, stage) {
    const own = { sink: 0, gust: 0, reloading: 0, bombReloading: 0, gameTime: stage.tick * DT };
    return launch(Object.assign(plane.equip(actor), own), stage);
  },
  drive(body, { x, y, fire, special }) {
    const { controls, limits, onGround } = body;
    // With neither key held, the engine just makes up for the drag of level flight.
    const cruise = onGround ? 0 : limits.drag / (limits.thrust || 1);
    controls.throttle = y > 0 ? 1 : y < 0 ? 0 : cruise;
    controls.stick = -x;
    controls.brake = y < 0;
    controls.swing = y <= 0 && x * facingOf(body) < 0;
    controls.fire = fire;
    controls.bomb = special;
  },
  move(body, stage) {
    body.gameTime = (stage.tick + 1) * DT;
    // First, so that a bomb leaves with the place and velocity from which it was aimed.
    if (workGun(body, body.ammo >= 1, stage)) body.ammo--;
    if (workBombRack(body, stage)) {
      body.bombs--;
      count(body, "bombsDropped");
    }
    const strip = body.onGround ? stripUnder(body.world.level, body.x, body.y) : undefined;
    if (strip) rollAlong(body, strip, stage);
    else fly(body, stage);
    if (strip && body.alive && body.airspeed === 0 && serves(strip, body)) service(body);
  },
  figures(body) {
    const fuel = gauge("Fuel", body.fuel / body.limits.fuel);
    return [
      { ...fuel, brief: `Fuel ${fuel.text}` },
      healthOf(body),
      speedOf(body),
      counter("Rounds", body.ammo),
      counter("Bombs", body.bombs),
      counter("Kills", body.metrics.kills),
    ];
  },
  view: ({ limits }) => ({
    sight: { range: limits.gunRange, degrees: SIGHT_DEGREES },
    weaponRange: limits.gunRange,
  }),
};
