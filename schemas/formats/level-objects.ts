import { z } from "zod";
import { caveObjects } from "./level-objects/cave.ts";
import { generalObjects } from "./level-objects/general.ts";
import { skyObjects } from "./level-objects/sky.ts";
import { trackObjects } from "./level-objects/track.ts";

export const levelObjectSchema = z.discriminatedUnion("type", [
  ...generalObjects,
  ...caveObjects,
  ...skyObjects,
  ...trackObjects,
]);

export type LevelObject = z.input<typeof levelObjectSchema>;
export type LevelObjectType = LevelObject["type"];
export type LevelObjectOf<Type extends LevelObjectType> = Extract<LevelObject, { type: Type }>;
