import { ghost, STEP_X, STEP_Y, tank } from "../../../runtime/maze.ts";
import { roamingFigures } from "../../stage/figures.ts";
import { DT } from "../../stage/frame.ts";
import type { Stage } from "../../stage/stage.ts";
import type { BodyModel } from "../common/model.ts";
import { hurtOnTouch, type Stinger, touchMetrics } from "../common/touch.ts";
import { drive, equipWalker, type Walker, walk, walkerMetrics } from "./walker.ts";

type Tank = Walker & { reloading: number };

function shoot(body: Tank, stage: Stage): void {
  const { reload = 0, shellSpeed = 1, shellDamage: damage = 0, cannonRange = 0 } = body.limits;
  body.reloading = Math.max(0, body.reloading - DT);
  if (!body.controls.fire || body.reloading > 0) return;
  body.reloading = reload;
  const { x, y, facing } = body;
  const [vx, vy] = [STEP_X[facing]! * shellSpeed, STEP_Y[facing]! * shellSpeed];
  stage.fire(body, {
    kind: "bullet",
    x,
    y,
    vx,
    vy,
    gravity: 0,
    secondsLeft: cannonRange / shellSpeed,
    damage,
    blast: 0,
  });
}

export const tankModel: BodyModel<Tank> = {
  definition: tank,
  metrics: walkerMetrics,
  equip: (actor) => Object.assign(equipWalker(actor), { reloading: 0 }),
  remembers: "place",
  drive,
  move(body, stage) {
    walk(body);
    shoot(body, stage);
  },
  view: ({ limits }) => ({ weaponRange: limits.cannonRange }),
};

export const ghostModel: BodyModel<Walker & Stinger> = {
  definition: ghost,
  metrics: { ...walkerMetrics, ...touchMetrics },
  equip: (actor) => Object.assign(equipWalker(actor), { stingIn: 0 }),
  remembers: "place",
  drive,
  move(body, stage) {
    walk(body);
    hurtOnTouch(body, body.limits.touchDamage!, stage);
  },
  figures: roamingFigures,
  view: () => ({}),
};
