import { commander } from "../../../runtime/drone.ts";
import type { BodyModel } from "../common/model.ts";

/** With no limits its radius is 0, so nothing can hit it. */
export const commanderModel: BodyModel = {
  definition: commander,
  metrics: {},
  equip: (actor) => actor,
  drive() {},
  move() {},
  view: () => ({}),
};
