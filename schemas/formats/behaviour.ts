import { z } from "zod";
import { editorDataSchema } from "./behaviour-editor-data.ts";
import type { Behaviour, BehaviourNode, State, Transition } from "./behaviour-types.ts";
import { header, id, name, note, value } from "./fields.ts";
import { ITEM_TYPES, MOST_CAPACITY, VARIABLE_TYPES } from "./shapes.ts";
import { TROUBLE_KINDS } from "./trouble-kinds.ts";

const disabled = z.boolean().default(false).describe("Counts as absent.");
const intended = z.array(z.enum(TROUBLE_KINDS)).default([]).describe("The kinds of trouble that are meant here.");
const committed = z.boolean().default(false).describe("While it is active, only what is forced cuts it short.");
const forced = z.boolean().default(false).describe("It cuts short even what is committed.");
const oneOrMore = z.union([id, z.array(id)], { error: "must be a name or a list of names" });
const duration = z.union([z.number().min(0), z.looseObject({ expr: z.string() })], {
  error: 'must be a number of seconds, 0 or more, or { "expr": "…" }',
});

const variable = z.looseObject({
  type: z.enum(VARIABLE_TYPES),
  of: z.enum(ITEM_TYPES).optional().describe("What a list holds. By default numbers."),
  capacity: z.int().min(1).max(MOST_CAPACITY).optional().describe("Of a list or tally. By default 16."),
  default: value.optional(),
  min: z.number().optional(),
  max: z.number().optional(),
  unit: z.string().optional(),
  choices: z.array(z.string()).optional(),
  scope: z.enum(["agent", "input", "team", "world"]).default("agent"),
  note,
});

const nodes = z.lazy(() => z.array(nodeSchema)).default([]);
const transitions = z.lazy(() => z.array(transitionSchema)).default([]);
const states = z.lazy(() => z.array(stateSchema)).default([]);

export const nodeSchema: z.ZodType<BehaviourNode, BehaviourNode> = z
  .looseObject({
    id,
    type: id,
    name,
    note,
    disabled,
    intended,
    committed,
    forced,
    params: z.record(z.string(), z.unknown()).default({}),
    children: nodes,
    initial: oneOrMore.optional().describe("A machine's first state."),
    transitions: transitions.describe("A machine's transitions from any state."),
    states,
  })
  .meta({ id: "node" });

const transitionSchema: z.ZodType<Transition, Transition> = z
  .looseObject({
    id,
    name,
    note,
    disabled,
    intended,
    to: oneOrMore.optional().describe("The id of the state to enter. With none, only the actions run."),
    on: oneOrMore.optional().describe('An event. "hit" also matches "hit.missile"; "*" matches all.'),
    when: z.string().optional().describe("A condition."),
    for: duration.optional().describe("Seconds for which the condition must have held."),
    after: duration.optional().describe("Seconds since the source was entered."),
    done: z.enum(["success", "failure", "any"]).optional().describe("The result that the source must have."),
    internal: z.boolean().default(false).describe("Does not exit the source when the target is inside it."),
    forced,
    actions: nodes,
  })
  .meta({ id: "transition" });

const stateSchema: z.ZodType<State, State> = z
  .looseObject({
    id,
    name,
    note,
    disabled,
    intended,
    committed,
    kind: z.enum(["parallel", "final", "history"]).optional(),
    result: z.enum(["success", "failure"]).default("success").describe("Of a final state."),
    deep: z.boolean().default(false).describe("A history state that remembers all levels."),
    initial: oneOrMore.optional(),
    enter: nodes,
    do: nodeSchema.optional(),
    exit: nodes,
    transitions,
    states,
  })
  .meta({ id: "state" });

export function behaviourSchema(version: number): z.ZodType<Behaviour, Behaviour> {
  return z.looseObject({
    ...header("behaviour", version),
    body: id.optional().describe("The body whose senses and verbs it may use."),
    variables: z.record(z.string(), variable).default({}),
    background: nodes.describe("Ticked in order before the root, on every tick."),
    root: nodeSchema,
    editor: editorDataSchema(nodeSchema).default({ positions: {}, collapsed: [], loose: [], notes: [] }),
  });
}
