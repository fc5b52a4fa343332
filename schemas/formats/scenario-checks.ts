import { z } from "zod";
import { id, note } from "./fields.ts";

const seconds = (title: string) => z.number().min(0).optional().meta({ title, unit: "s" });
const state = id.meta({ title: "State" });
const metric = id.meta({ title: "Metric" });
const WHICH = { title: "Of a group", description: "Which of the group it must be true of." };
const which = z.enum(["every", "any"]).default("every").meta(WHICH);

function checkOfRun<Type extends string, Shape extends z.ZodRawShape>(type: Type, title: string, shape: Shape) {
  return z
    .looseObject({
      name: id.meta({ title: "Name" }),
      note,
      type: z.literal(type),
      ...shape,
      share: z.number().min(0).max(1).default(1).meta({ title: "Share of seeds", description: "1 means all." }),
    })
    .meta({ title });
}

function check<Type extends string, Shape extends z.ZodRawShape>(type: Type, title: string, shape: Shape) {
  const agent = id.meta({ title: "Agent", description: "One agent, or the name of a group." });
  return checkOfRun(type, title, { agent, ...shape });
}

export const scenarioCheckSchema = z.discriminatedUnion("type", [
  check("reaches", "Reaches a state", {
    which,
    state,
    times: z.int().min(1).default(1).meta({ title: "Times, at least" }),
    from: seconds("From"),
    until: seconds("By"),
  }),
  check("never", "Never enters a state", { which, state, from: seconds("From"), until: seconds("Until") }),
  check("holds", "A condition holds", {
    which,
    when: z.string().meta({ title: "Condition", description: "On the agent's variables and senses." }),
    during: z.enum(["always", "sometime", "end"]).default("always").meta({ title: "Holds" }),
    state: state.optional().meta({ title: "While in", description: "It fails if that state is never active." }),
    from: seconds("From"),
    until: seconds("Until"),
  }),
  check("metric", "A metric is within bounds", {
    which: z.enum(["every", "any", "total"]).default("every").meta(WHICH),
    metric,
    min: z.number().optional().meta({ title: "At least" }),
    max: z.number().optional().meta({ title: "At most" }),
  }),
  check("beats", "One beats another", {
    other: id.meta({ title: "Beats", description: "Groups are compared by their means." }),
    metric,
    better: z.enum(["higher", "lower"]).default("higher").meta({ title: "Better is" }),
    margin: z.number().min(0).default(0).meta({ title: "By more than" }),
  }),
  checkOfRun("no-trouble", "There is no trouble", {}),
]);

export type ScenarioCheck = z.input<typeof scenarioCheckSchema>;
export type AgentCheck = Exclude<ScenarioCheck, { type: "no-trouble" }>;
export type ScenarioCheckOf<Type extends ScenarioCheck["type"]> = Extract<ScenarioCheck, { type: Type }>;
