import { z } from "zod";
import { caveObjects } from "./cave-objects.ts";
import { generalObjects } from "./general-objects.ts";
import { skyObjects } from "./sky-objects.ts";
import { trackObjects } from "./track-objects.ts";

export const levelObjectSchema = z.discriminatedUnion("type", [
  ...generalObjects,
  ...caveObjects,
  ...skyObjects,
  ...trackObjects,
]);

export type LevelObject = z.input<typeof levelObjectSchema>;
export type LevelObjectType = LevelObject["type"];
export type LevelObjectOf<Type extends LevelObjectType> = Extract<LevelObject, { type: Type }>;
