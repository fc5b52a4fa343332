import { z } from "zod";
import { heading, id, overrides } from "./fields.ts";
import { at, metres, object, points } from "./object-parts.ts";

export const trackObjects = [
  object("route", "A line to follow, or the middle of a road.", {
    looped: z.boolean().default(false).meta({ title: "Looped" }),
    smooth: z.boolean().default(true).meta({ title: "Smooth" }),
    width: z.number().min(0).default(0).meta({ title: "Width", unit: "m", description: "Above 0, it is a road." }),
    branchOf: id.optional().meta({
      title: "Branch of",
      description: "It leaves that route at its first point and joins it again at its last.",
      refersTo: { object: "route" },
    }),
    points: points(2),
  }),
  object("control-point", "Sets variables of a car that passes it.", {
    at,
    radius: metres("Radius", 8),
    variables: overrides,
  }),
  object("checkpoint", "Passed in turn along the route; the first listed is the finish line.", {
    at,
    heading,
    radius: metres("Radius", 10),
  }),
  object("railway", "A train runs along it at intervals.", {
    every: z.number().positive().default(20).meta({ title: "Every", unit: "s" }),
    speed: z.number().positive().default(20).meta({ title: "Speed", unit: "m/s" }),
    length: metres("Train length", 60),
    points: points(2),
  }),
] as const;
