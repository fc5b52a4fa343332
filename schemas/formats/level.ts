import { z } from "zod";
import { header, point } from "./fields.ts";
import { levelObjectSchema } from "./level-objects.ts";
import { properties } from "./object-parts.ts";
import { originSchema } from "./origin.ts";

const editorData = z.looseObject({
  grid: z.number().positive().default(1).meta({ title: "Grid", unit: "m" }),
  hidden: z.array(z.string()).default([]).describe("Layers that are not drawn."),
  locked: z.array(z.string()).default([]).describe("Layers that cannot be selected."),
  background: z
    .looseObject({
      image: z.string().min(1).describe("A data: URL."),
      at: point.meta({ title: "Bottom left", unit: "m" }),
      width: z.number().positive().meta({ title: "Width", unit: "m" }),
      opacity: z.number().min(0).max(1).default(0.5).meta({ title: "Opacity" }),
    })
    .optional(),
  fittings: z
    .record(z.string(), z.string())
    .optional()
    .describe('By id, a fingerprint of each object as "Make a race track" made it.'),
  origin: originSchema.optional(),
});

export function levelSchema(version: number) {
  return z.looseObject({
    ...header("level", version),
    look: z.enum(["cave", "sky", "track", "maze", "floor"]).default("cave").meta({ title: "Look" }),
    bounds: z
      .looseObject({
        min: point.meta({ title: "Bottom left", unit: "m" }),
        max: point.meta({ title: "Top right", unit: "m" }),
      })
      .meta({ title: "Bounds", description: "The edges of the world." }),
    properties,
    objects: z.array(levelObjectSchema).default([]),
    editor: editorData.default({ grid: 1, hidden: [], locked: [] }),
  });
}

/** As stored: a field at its default may be missing. */
export type Level = z.input<ReturnType<typeof levelSchema>>;
