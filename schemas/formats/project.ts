import { z } from "zod";
import { ENGINES } from "./engines.ts";
import { fileName, header } from "./fields.ts";

export function projectSchema(version: number) {
  return z.looseObject({
    ...header("project", version),
    engine: z
      .enum(ENGINES)
      .default("js")
      .meta({ title: "Engine", description: "The language of the game, which Export writes bindings for." }),
    dimensions: z
      .literal([2, 3])
      .default(2)
      .meta({ title: "Dimensions", description: "With 3, a point also has a height: z, upwards." }),
    scenarios: z
      .array(fileName("scenario", "Scenario"))
      .default([])
      .meta({ title: "Scenario order", description: "Scenarios not listed follow, by name." }),
  });
}
