import type { SenseDefinition } from "../../agents/definition.ts";
import type { Entity } from "../../toolbox/world/entity.ts";
import { commonSenses, countLiving, distanceTo, FAR, isEnemy } from "../../toolbox/world/senses.ts";
import { facingOf, pitchOf, pullUpRoom, turnRadiusOf } from "./aerodynamics.ts";
import type { PlaneBody } from "./body.ts";
import { bombMiss } from "./bombing.ts";
import { groundAt, homeStrip } from "./ground.ts";
import { isOnGround, sightingSenses, targetOf } from "./sighting.ts";

type Sense = SenseDefinition<PlaneBody>;

function number(unit: string | undefined, description: string, read: (body: PlaneBody) => number): Sense {
  return { type: "number", unit, description, read };
}

function flag(description: string, read: (body: PlaneBody) => boolean): Sense {
  return { type: "boolean", description, read };
}

function isGunAhead(other: Entity, from: Entity): boolean {
  return other.kind === "gun" && isEnemy(other, from) && facingOf(from) * (other.x - from.x) > 0;
}

function edgeDistance(body: PlaneBody): number {
  const { left, right } = body.world.level.box;
  return facingOf(body) > 0 ? right - body.x : body.x - left;
}

function stripAhead(body: PlaneBody): number {
  const strip = homeStrip(body);
  return strip ? facingOf(body) * (strip.at[0] - body.x) : FAR;
}

export const planeSenses: Readonly<Record<string, Sense>> = {
  ...commonSenses,
  speed: number("m/s", "How fast it moves along its nose.", (body) => body.airspeed),
  altitude: number("m", "Its y in the level.", (body) => body.y),
  height: number("m", "How far it is above the ground.", ({ world, x, y }) => y - groundAt(world.level, x)),
  pitch: number("°", "Its nose above the horizon, whichever way it faces.", pitchOf),
  facingRight: flag("Whether its nose points to the right.", (body) => facingOf(body) > 0),
  onGround: flag("Whether its wheels are on a strip.", (body) => body.onGround),
  throttle: number("%", "How far the throttle is open.", (body) => 100 * body.power),
  fuel: number("%", "What is left in the tank.", ({ fuel, limits }) => (100 * fuel) / limits.fuel),
  ammo: number(undefined, "Rounds left.", (body) => Math.floor(body.ammo)),
  bombs: number(undefined, "Bombs left.", (body) => Math.floor(body.bombs)),
  rearmed: flag(
    "Whether it is full of fuel, rounds and bombs.",
    ({ fuel, ammo, bombs, limits }) => fuel >= limits.fuel && ammo >= limits.ammo && bombs >= limits.bombs,
  ),
  ...sightingSenses,
  targetAbove: number(
    "m",
    "How far its target is above it; below is negative.",
    (body) => (targetOf(body)?.y ?? body.y) - body.y,
  ),
  targetAhead: number(
    "m",
    "How far along the level its target is ahead of it; behind is negative.",
    (body) => facingOf(body) * ((targetOf(body)?.x ?? body.x) - body.x),
  ),
  targetOnGround: flag("Whether its target is a gun, or a plane on a strip.", (body) => {
    const target = targetOf(body);
    return target !== undefined && isOnGround(target);
  }),
  bombMiss: number("m", "How far beyond its target a bomb let go now would fall; short is negative.", bombMiss),
  enemies: number(undefined, "How many enemies are alive.", (body) => countLiving(body, isEnemy)),
  gunAhead: number("m", `How far away the nearest live enemy gun ahead is; ${FAR} with none.`, (body) =>
    distanceTo(body, body.world.nearest(body, isGunAhead)),
  ),
  pullUpRoom: number("m", "How near the ground would come if it pulled up now.", pullUpRoom),
  edgeDistance: number("m", "How far ahead the level ends.", edgeDistance),
  stripAhead: number(
    "m",
    `How far ahead the middle of its own strip is; behind is negative, and with none it is ${FAR}.`,
    stripAhead,
  ),
  stripAltitude: number(
    "m",
    "The altitude of its own strip.",
    (body) => homeStrip(body)?.at[1] ?? body.world.level.box.bottom,
  ),
  turnRadius: number("m", "Of its tightest turn at this speed.", turnRadiusOf),
  stallSpeed: number("m/s", "Any slower, and the nose drops.", ({ limits }) => limits.stallSpeed),
  landingSpeed: number("m/s", "The speed at which to touch down.", ({ limits }) => limits.landingSpeed),
  topSpeed: number("m/s", "The fastest that it flies.", ({ limits }) => limits.topSpeed),
  gameTime: number("s", "Since the game began. A death does not reset it.", (body) => body.gameTime),
};
