import { clamp } from "../../../runtime/maths.ts";
import { gun } from "../../../runtime/plane.ts";
import { nameOfObject } from "../../../schemas/level-names.ts";
import { DT } from "../../stage/frame.ts";
import type { Feature } from "../common/feature.ts";
import type { BodyModel } from "../common/model.ts";
import { type Armed, workGun } from "./weapons.ts";

/** The barrel's pivot above the gun's place, in metres. */
const MOUNT = 3;
const LOWEST_ELEVATION = 5;

export const gunModel: BodyModel<Armed> = {
  definition: gun,
  metrics: {},
  equip: (actor) => Object.assign(gun.equip(actor), { reloading: 0 }),
  drive({ controls }, { x, fire }) {
    controls.stick = -x;
    controls.fire = fire;
  },
  move(body, stage) {
    const turned = body.heading + clamp(body.controls.stick, -1, 1) * body.limits.turnRate * DT;
    body.heading = clamp(turned, LOWEST_ELEVATION, 180 - LOWEST_ELEVATION);
    workGun(body, true, stage);
  },
  view: ({ limits }) => ({ weaponRange: limits.gunRange }),
};

/** Each gun of the level that has an agent type becomes an agent of the gun's name. */
export const emplacements: Feature = {
  setUp(stage) {
    for (const object of stage.world.level.all("gun")) {
      const { at, agentType, team = "enemy" } = object;
      if (agentType === undefined) continue;
      const group = nameOfObject(object);
      const namesakes = stage.actors.filter(({ casting }) => casting.group === group).length;
      const name = namesakes === 0 ? group : `${group}-${namesakes + 1}`;
      const place = { x: at[0], y: at[1] + MOUNT, heading: 90 };
      stage.spawn({ name, group, agentType, team, isPlayer: false, ...place, respawn: 0, variables: {} });
    }
  },
};
