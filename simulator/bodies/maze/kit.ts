import type { Kit } from "../kit.ts";

export const mazeKit: Kit = { models: [], features: [] };
