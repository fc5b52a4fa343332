import { z } from "zod";
import { fileName, overrides, team } from "./fields.ts";
import { at, health, object } from "./object-parts.ts";

export const caveObjects = [
  object("objective", "Something to defend, attack or carry off.", {
    at,
    team,
    health,
    portable: z.boolean().default(false).meta({
      title: "Can be carried",
      description: "An enemy drone picks it up by touch. It returns when that one dies.",
    }),
  }),
  object("spawner", "Replaces losses until it is destroyed.", {
    at,
    team,
    health,
    agentType: fileName("agent", "Agent type").optional(),
    cap: z.int().min(1).max(1000).default(3).meta({ title: "Most alive" }),
    every: z.number().positive().default(2).meta({ title: "Every", unit: "s" }),
    formation: fileName("formation", "Gives them slots in").optional(),
    variables: overrides,
  }),
] as const;
