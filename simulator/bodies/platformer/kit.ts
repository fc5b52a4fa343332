import type { Kit } from "../common/kit.ts";
import { platformerModel } from "./model.ts";

export const platformerKit: Kit = { models: [platformerModel], features: [] };
