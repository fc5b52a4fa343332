import { z } from "zod";
import { fileName, header } from "./fields.ts";

export function projectSchema(version: number) {
  return z.looseObject({
    ...header("project", version),
    scenarios: z
      .array(fileName("scenario", "Scenario"))
      .default([])
      .meta({ title: "Scenario order", description: "Scenarios not listed follow, by name." }),
  });
}
