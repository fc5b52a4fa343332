import { z } from "zod";
import { fileName, header, id, overrides } from "./fields.ts";
import { thinkingSchema } from "./thinking.ts";

export function agentTypeSchema(version: number) {
  return z.looseObject({
    ...header("agent", version),
    body: id.meta({ title: "Body" }),
    behaviour: fileName("behaviour", "Behaviour").optional(),
    colour: z
      .string()
      .regex(/^#[0-9a-fA-F]{6}$/, 'must be a colour such as "#ff7a7a"')
      .optional()
      .meta({ title: "Colour" }),
    limits: z.record(z.string(), z.number()).default({}).meta({ title: "Body limits" }),
    variables: overrides,
    thinking: thinkingSchema.optional(),
  });
}

export type AgentType = z.input<ReturnType<typeof agentTypeSchema>>;
