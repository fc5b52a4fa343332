import type { Kit } from "../common/kit.ts";
import { walkerModel } from "./model.ts";

export const walkerKit: Kit = { models: [walkerModel], features: [] };
