import { isInPolygon } from "../../../runtime/maths.ts";
import { DT } from "../../stage/frame.ts";
import type { Feature } from "../common/feature.ts";

export const healingZones: Feature = {
  step({ world, actors }) {
    for (const { effect, strength = 10, points } of world.level.all("zone")) {
      if (effect !== "heal" || strength <= 0) continue;
      for (const actor of actors) {
        if (!actor.alive || actor.health >= actor.maxHealth || !isInPolygon(actor.x, actor.y, points)) continue;
        actor.health = Math.min(actor.maxHealth, actor.health + strength * DT);
      }
    }
  },
};
