import type { Kit } from "../kit.ts";
import { walkerModel } from "./model.ts";

export const walkerKit: Kit = { models: [walkerModel], features: [] };
