import { z } from "zod";
import { FILE_LIMITS } from "../problems/limits.ts";
import { fileName, header, id, overrides, point, team } from "./fields.ts";
import { scenarioCheckSchema } from "./scenario-checks.ts";

const cast = z.looseObject({
  id: id.meta({ title: "Name", description: "With a count above 1, each agent's id is this and a number." }),
  agentType: fileName("agent", "Agent type"),
  count: z.int().min(1).max(FILE_LIMITS.agentsInScenario).default(1).meta({ title: "Count" }),
  team: team.meta({ title: "Team", description: 'By default "player" for the player and "enemy" for the rest.' }),
  player: z
    .boolean()
    .default(false)
    .meta({ title: "Player", description: "The keyboard takes over from its behaviour at the first key." }),
  start: id.optional().meta({
    title: "Starts at",
    description: "By default the next free start of its team.",
    refersTo: { object: "start" },
  }),
  respawn: z.number().positive().optional().meta({
    title: "Comes back after",
    unit: "s",
    description: "With none, it stays dead.",
  }),
  variables: overrides,
});

/** An agent's id, or the name of a group of them. */
const agentName = id.meta({ title: "Agent" });

const happening = z.looseObject({
  at: z.number().min(0).meta({ title: "At", unit: "s" }),
  agent: agentName,
  damage: z.number().min(0).default(0).meta({ title: "Damage" }),
  send: id.optional().meta({ title: "Send event" }),
  moveTo: point.optional().meta({ title: "Move to", unit: "m" }),
  variables: overrides,
});

const axis = z.number().min(-1).max(1).default(0);

/** The keys that the player holds from that tick on. */
export const keysSchema = z.looseObject({
  tick: z.int().min(0),
  x: axis,
  y: axis,
  fire: z.boolean().default(false),
  special: z.boolean().default(false),
});

export function scenarioSchema(version: number) {
  return z.looseObject({
    ...header("scenario", version),
    level: fileName("level", "Level"),
    seconds: z.number().positive().max(FILE_LIMITS.seconds).default(60).meta({ title: "Length", unit: "s" }),
    agents: z.array(cast).default([]).meta({ title: "Agents" }),
    script: z.array(happening).default([]).meta({ title: "Things that happen" }),
    input: z.array(keysSchema).default([]).describe("Recorded keys, which play the player in place of its behaviour."),
    checks: z.array(scenarioCheckSchema).default([]).meta({ title: "Checks" }),
  });
}

export type Scenario = z.input<ReturnType<typeof scenarioSchema>>;
export type ScenarioAgent = z.input<typeof cast>;
