import type { Kit } from "../kit.ts";

export const carKit: Kit = { models: [], features: [] };
