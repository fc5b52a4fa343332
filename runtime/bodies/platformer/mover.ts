import { BRAKING_SHARE } from "../../toolbox/steering/calculations.ts";
import type { Mover } from "../../toolbox/world/embodiment.ts";
import { flies, type PlatformerBody, sideOf } from "./body.ts";
import { followWay, wayLength } from "./following.ts";
import { jumpOnto } from "./leaps.ts";
import { knockBack } from "./motion.ts";
import { Terrain } from "./terrain.ts";

export const platformerMover: Mover<PlatformerBody> = {
  moveAt({ controls }, { x, y }, isDash = false) {
    controls.vx = x;
    controls.vy = y;
    controls.dash = isDash;
    controls.stopsAt = null;
  },
  turnTo({ controls }, heading) {
    controls.face = sideOf(heading);
  },
  jumpTo(body, place) {
    if (!body.onGround || body.stunnedFor > 0 || flies(body)) return false;
    body.controls.leap = jumpOnto(Terrain.of(body.world.level), body.limits, body, place) ?? null;
    return body.controls.leap !== null;
  },
  followWay: (body, place, speed, within) => (flies(body) ? undefined : followWay(body, place, speed, within)),
  wayLength: (body, from, to) => (flies(body) ? undefined : wayLength(body, from, to)),
  knockBack,
  topSpeed: ({ limits }) => limits.topSpeed,
  braking: ({ limits }) => BRAKING_SHARE * limits.acceleration,
  turnRadius: () => 0,
  restingSpeed: 0.5,
};
