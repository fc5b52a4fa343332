import { z } from "zod";
import { id, value } from "./fields.ts";

export const traceScriptSchema = z.looseObject({
  ticks: z.int().min(0),
  dt: z.number().min(0).optional(),
  steps: z
    .array(
      z.looseObject({
        tick: z.int().min(0),
        set: z.record(z.string(), value).optional(),
        send: z.union([id, z.array(id)], { error: "must be an event's name or a list of them" }).optional(),
      }),
    )
    .optional(),
});

export type TraceScript = z.input<typeof traceScriptSchema>;
