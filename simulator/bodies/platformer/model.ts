import { length } from "../../../runtime/maths.ts";
import {
  groundClearance,
  isInPit,
  knockBack,
  movePlatformer,
  type PlatformerBody,
  platformer,
} from "../../../runtime/platformer.ts";
import { type Actor, count } from "../../stage/actor.ts";
import { roamingFigures } from "../../stage/figures.ts";
import { DT } from "../../stage/frame.ts";
import { noteWallContact } from "../common/collisions.ts";
import type { BodyModel } from "../common/model.ts";
import { hurtOnTouch, type Stinger, touchMetrics } from "../common/touch.ts";

type Platformer = Stinger & PlatformerBody;

/** In m/s: how hard a touch that hurts throws its victim. */
const TOUCH_KNOCKBACK = 8;

function throwClear(victim: Actor, body: Actor): void {
  if (victim.kind !== platformer.type) return;
  knockBack(victim as Platformer, { x: victim.x < body.x ? -TOUCH_KNOCKBACK : TOUCH_KNOCKBACK, y: 0 });
}

export const platformerModel: BodyModel<Platformer> = {
  definition: platformer,
  metrics: { ...touchMetrics, jumps: { label: "Jumps" }, falls: { label: "Falls into a pit" } },
  equip: (actor) => Object.assign(platformer.equip(actor), { stingIn: 0 }),
  drive({ controls, limits, onGround }, { x, y }) {
    controls.vx = x * limits.topSpeed;
    controls.vy = y * limits.topSpeed;
    controls.jump = y > 0;
    controls.drop = y < 0;
    controls.crouch = y < 0 && onGround;
  },
  move(body, stage) {
    const { onGround, vy, stunnedFor } = body;
    if (movePlatformer(body, DT) && noteWallContact(body, stage)) stage.agentOf(body)?.send("bump");
    if (body.limits.gravity > 0) {
      if (vy <= 0 && body.vy > 0 && stunnedFor === 0) count(body, "jumps");
      if (body.onGround && !onGround) stage.agentOf(body)?.send("land");
    }
    hurtOnTouch(body, body.limits.touchDamage, stage, throwClear);
    if (!isInPit(body)) return;
    count(body, "falls");
    stage.damage(body, body.health, 0);
  },
  wantsToMove: ({ controls, limits }) => length(controls.vx, limits.gravity > 0 ? 0 : controls.vy) > 0.5,
  figures: roamingFigures,
  view: (body) => ({
    details: {
      flies: Number(body.limits.gravity === 0),
      onGround: Number(body.onGround),
      ducks: Number(body.controls.crouch),
      isStunned: Number(body.stunnedFor > 0),
      clearance: groundClearance(body),
    },
  }),
};
