import type { Kit } from "../common/kit.ts";
import { commanderModel } from "./commander.ts";
import { healingZones } from "./healing.ts";
import { droneModel } from "./model.ts";
import { objectives } from "./objectives.ts";
import { spawners } from "./spawners.ts";

export const droneKit: Kit = {
  models: [droneModel, commanderModel],
  features: [objectives, spawners, healingZones],
};
