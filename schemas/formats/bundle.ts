import { z } from "zod";
import { BUNDLE_FORMAT, BUNDLE_VERSION } from "./bundle-types.ts";
import { declarationsShape, ownNodeSchema } from "./catalogue.ts";
import { FORMATS } from "./kinds.ts";

export const bundleSchema = z.looseObject({
  format: z.literal(BUNDLE_FORMAT),
  version: z.literal(BUNDLE_VERSION),
  dimensions: z.literal([2, 3]).optional(),
  nodes: z.array(ownNodeSchema),
  ...declarationsShape,
  behaviours: z.record(z.string(), FORMATS.behaviour.schema),
  agentTypes: z.record(z.string(), FORMATS.agent.schema),
  levels: z.record(z.string(), FORMATS.level.schema),
  formations: z.record(z.string(), FORMATS.formation.schema),
});
