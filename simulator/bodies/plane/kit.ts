import type { Kit } from "../kit.ts";

export const planeKit: Kit = { models: [], features: [] };
