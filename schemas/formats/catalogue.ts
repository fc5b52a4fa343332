import { z } from "zod";
import { header, id, value } from "./fields.ts";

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
});

export const ownNodeSchema = z.looseObject({
  type: id,
  label,
  kind: z.enum(OWN_NODE_KINDS).default("action").meta({ title: "Kind" }),
  description,
  params: z.record(z.string().min(1), ownParamSchema).default({}),
  standIn: standInSchema.default({ result: "success", seconds: 1 }),
});

export function catalogueSchema(version: number) {
  return z.looseObject({ ...header("catalogue", version), nodes: z.array(ownNodeSchema).default([]) });
}

/** A node that the game supplies. As stored: a field at its default may be missing. */
export type OwnNode = z.input<typeof ownNodeSchema>;
export type OwnParam = z.input<typeof ownParamSchema>;
export type CatalogueFile = z.input<ReturnType<typeof catalogueSchema>>;
