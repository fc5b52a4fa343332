import type { Kit } from "../kit.ts";
import { reviewLinks } from "./links.ts";
import { droneModel } from "./model.ts";
import { objectives } from "./objectives.ts";

export const droneKit: Kit = { models: [droneModel], features: [objectives], reviewLevel: reviewLinks };
