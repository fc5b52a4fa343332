import type { Feature } from "./feature.ts";
import { objectives } from "./objectives.ts";

export const features: readonly Feature[] = [objectives];
