import { z } from "zod";
import { fileName, header, id, note, value } from "./fields.ts";
import { VALUE_TYPES } from "./values.ts";

export const OWN_NODE_KINDS = ["action", "condition", "decorator", "composite"] as const;
const OWN_PARAM_TYPES = ["number", "boolean", "text", "point", "entity", "choice", "variable", "event"] as const;

const label = z.string().optional().meta({ title: "Name" });
const description = z.string().optional().meta({ title: "Help text" });

export const ownParamSchema = z.looseObject({
  type: z.enum(OWN_PARAM_TYPES).meta({ title: "Type" }),
  label,
  description,
  unit: z.string().optional().meta({ title: "Unit" }),
  default: value.optional(),
  optional: z.boolean().default(false).meta({ title: "Optional", description: "It may be left unset." }),
  min: z.number().optional().meta({ title: "Lowest" }),
  max: z.number().optional().meta({ title: "Highest" }),
  choices: z.array(z.string()).optional(),
});

const standInSchema = z.looseObject({
  result: z.enum(["success", "failure", "manual"]).default("success"),
  seconds: z.number().min(0).default(1).meta({ title: "After", unit: "s" }),
  behaviour: fileName("behaviour", "Behaviour")
    .optional()
    .describe("Plays the node instead. Its inputs are the parameters."),
});

export const ownNodeSchema = z.looseObject({
  type: id,
  label,
  kind: z.enum(OWN_NODE_KINDS).default("action").meta({ title: "Kind" }),
  description,
  params: z.record(z.string().min(1), ownParamSchema).default({}),
  standIn: standInSchema.default({ result: "success", seconds: 1 }),
});

const valueType = z.enum(VALUE_TYPES).meta({ title: "Type" });
const unit = z.string().optional().meta({ title: "Unit" });
const expression = z
  .looseObject({ expr: z.string() })
  .optional()
  .describe("What the preview uses in place of the game's answer.");

export const ownSenseSchema = z.looseObject({
  type: valueType,
  default: value.optional(),
  unit,
  note,
  standIn: expression,
});

export const ownQuerySchema = z.looseObject({
  params: z
    .record(z.string().min(1), z.looseObject({ type: valueType, unit }))
    .meta({ isOrdered: true })
    .default({}),
  result: valueType,
  note,
  standIn: expression,
});

/** An event or a cue. */
export const ownMessageSchema = z.looseObject({
  note,
  fields: z
    .array(z.enum(["sender", "subject", "amount", "place", "text"]))
    .default([])
    .describe("Those that it fills."),
});

export const declarationsShape = {
  senses: z.record(id, ownSenseSchema).default({}),
  queries: z.record(id, ownQuerySchema).default({}),
  events: z.record(id, ownMessageSchema).default({}),
  cues: z.record(id, ownMessageSchema).default({}),
};

export function catalogueSchema(version: number) {
  return z.looseObject({
    ...header("catalogue", version),
    nodes: z.array(ownNodeSchema).default([]),
    ...declarationsShape,
  });
}

/** A node that the game supplies. As stored: a field at its default may be missing. */
export type OwnNode = z.input<typeof ownNodeSchema>;
export type OwnParam = z.input<typeof ownParamSchema>;
export type OwnSense = z.input<typeof ownSenseSchema>;
export type OwnQuery = z.input<typeof ownQuerySchema>;
export type OwnMessage = z.input<typeof ownMessageSchema>;

/** What a game has beside its nodes, by name. */
export interface Declarations {
  senses?: Record<string, OwnSense>;
  queries?: Record<string, OwnQuery>;
  events?: Record<string, OwnMessage>;
  cues?: Record<string, OwnMessage>;
}

export type CatalogueFile = z.input<ReturnType<typeof catalogueSchema>>;
