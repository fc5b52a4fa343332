import { z } from "zod";
import { FILE_LIMITS } from "../problems/limits.ts";
import { TICKS_PER_SECOND } from "./debugging.ts";
import { id, point, value } from "./fields.ts";
import { keysSchema } from "./scenario.ts";

/** Version 2 has the same fields as 1. Its checksum is of agents saved by id, where that of 1 was of their slots. */
export const RECORDING_VERSION = 2;

const tick = z.int().min(0);

/** Each is checked and migrated as the file of that path would be. */
const files = z.array(z.looseObject({ path: id, document: z.record(z.string(), z.unknown()) }));

/** Something done to a run from outside, just before the tick of that number. */
const intervention = z.discriminatedUnion("type", [
  keysSchema.extend({ type: z.literal("keys") }),
  z.looseObject({ tick, type: z.literal("set"), agent: id, variable: z.string(), value }),
  z.looseObject({ tick, type: z.literal("send"), agent: id, event: id }),
  z.looseObject({ tick, type: z.literal("damage"), agent: id, amount: z.number().min(0) }),
  z.looseObject({ tick, type: z.literal("move"), agent: id, to: point }),
  z.looseObject({
    tick,
    type: z.literal("answer"),
    agent: id,
    node: id,
    element: z.object({ behaviour: id, id }).optional(),
    result: z.enum(["success", "failure"]),
  }),
  z.looseObject({ tick, type: z.literal("edit"), write: files, remove: z.array(id) }),
]);

export const recordingSchema = z.looseObject({
  format: z.literal("sortie.recording"),
  version: z.literal([1, RECORDING_VERSION]),
  scenario: id,
  level: id.optional(),
  seed: z.int().min(0),
  ticks: tick.max(FILE_LIMITS.seconds * TICKS_PER_SECOND),
  checksum: id,
  interventions: z.array(intervention),
  files,
});

export type RecordingFile = z.input<typeof recordingSchema>;
export type StoredIntervention = z.input<typeof intervention>;
