import { z } from "zod";
import { id, name, note, point, value } from "./fields.ts";

// An object lies at one point (`at`) or along several (`points`), so the canvas can move any of them alike.
export const at = point.meta({ title: "Position", unit: "m" });
export const points = (least: number) => z.array(point).min(least);
export const metres = (title: string, byDefault: number) =>
  z.number().positive().default(byDefault).meta({ title, unit: "m" });
export const health = z.number().positive().default(100).meta({ title: "Health" });
export const properties = z
  .record(z.string(), value)
  .optional()
  .meta({ title: "Custom properties", description: "For the game to read. Sortie gives them no meaning." });

export function object<Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  description: string,
  shape: Shape,
) {
  return z.looseObject({ id, type: z.literal(type), name, note, ...shape, properties }).meta({ description });
}
