import { z } from "zod";
import { FILE_LIMITS } from "../problems/limits.ts";
import { id, value } from "./fields.ts";

const entity = z.int().min(1).nullable().optional();
const position = z.array(z.number()).min(2).max(3);

const event = z.union([
  id,
  z.looseObject({
    event: id,
    sender: entity,
    subject: entity,
    amount: z.number().optional(),
    place: position.optional(),
    text: z.string().optional(),
    delay: z.number().min(0).optional(),
  }),
]);

export const traceScriptSchema = z.looseObject({
  ticks: z.int().min(0),
  dt: z.number().min(0).optional(),
  agents: z.int().min(1).max(FILE_LIMITS.agentsInScenario).optional(),
  dimensions: z.literal([2, 3]).optional(),
  /** Where entities are, by number. The others are nowhere. */
  entities: z.record(z.string(), position).optional(),
  steps: z
    .array(
      z.looseObject({
        tick: z.int().min(0),
        agent: z.int().min(1).optional(),
        set: z.record(z.string(), value).optional(),
        send: z
          .union([event, z.array(event)], { error: 'must be an event\'s name, { "event": … } or a list of them' })
          .optional(),
      }),
    )
    .optional(),
});

export type TraceScript = z.input<typeof traceScriptSchema>;
