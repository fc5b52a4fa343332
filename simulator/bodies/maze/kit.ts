import type { Kit } from "../common/kit.ts";
import { ghostModel, tankModel } from "./models.ts";

export const mazeKit: Kit = { models: [tankModel, ghostModel], features: [] };
