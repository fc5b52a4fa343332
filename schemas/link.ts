import { z } from "zod";
import { isRecord } from "../common/records.ts";
import type { FunctionSpec, NodeSpec, SenseSpec } from "./catalogue/specs.ts";
import type { AgentType } from "./formats/agent-type.ts";
import type { Breakpoint, Inspection, LogEntry, Stop } from "./formats/debugging.ts";
import { value } from "./formats/fields.ts";
import type { Formation } from "./formats/formation.ts";
import type { Level } from "./formats/level.ts";
import { VALUE_TYPES } from "./formats/values.ts";
import { FILE_LIMITS } from "./problems/limits.ts";
import type { Program } from "./program/program.ts";

// The messages between a game and the editor, as JSON in WebSocket text frames. The game says hello, and from then on
// speaks only to answer: one report for each request. So an editor that falls behind makes no work and no backlog.

export const LINK_VERSION = 2;
export const DEFAULT_LINK_PORT = 7821;
/** The WebSocket close code of a refusal. Its reason is for people. */
export const REFUSED = 4000;

export const LINK_LIMITS = {
  /** Bytes in a message, either way. */
  size: 32 * 2 ** 20,
  /** Brackets open at once: those of a file, inside those of the order that carries it. */
  depth: FILE_LIMITS.jsonDepth + 5,
  requestsPerSecond: 200,
  /** After so long without a request, a game runs on and calls again. After half of it, a game that is silent gives way. */
  silenceSeconds: 10,
  orders: 100,
  breakpoints: 200,
  /** Listed in a report. */
  agents: 500,
  logEntries: 500,
  /** Characters in an event's name, a condition or a text value that the editor sends. */
  text: 10_000,
  /** Bytes of a recording in one answer, and characters of its sources after the first. */
  recording: 4 * 2 ** 20,
} as const;

export const OVER_SIZE = `it is over ${LINK_LIMITS.size / 2 ** 20} MB`;

const text = z.string().max(LINK_LIMITS.text);
const element = { behaviour: z.string(), id: z.string() };
const agent = { agent: text.optional() };

/** The game verifies each, so that a bad one is an answer and not the end of the link. */
const programs = z.array(z.custom<Program>());

/** The editor has checked each. */
const documents = <Document>() => z.record(z.string(), z.custom<Document>(isRecord)).optional();

/** A condition comes with a program that tests it, for each behaviour to which it makes sense. */
const breakpoint: z.ZodType<Breakpoint & { programs?: Program[] }> = z.discriminatedUnion("on", [
  z.object({ ...agent, on: z.enum(["enter", "exit", "take"]), ...element }),
  z.object({ ...agent, on: z.literal("event"), event: text }),
  z.object({ ...agent, on: z.literal("condition"), when: text, programs: programs.optional() }),
]);

const order = z.discriminatedUnion("type", [
  z.object({ type: z.enum(["play", "pause", "step", "describe"]) }),
  z.object({ type: z.literal("watch"), agent: text }),
  z.object({
    type: z.literal("set"),
    agent: text,
    variable: text,
    value: z.union([text, value.refine((each) => typeof each !== "string")]),
  }),
  z.object({ type: z.literal("send"), agent: text, event: text }),
  z.object({ type: z.literal("breakpoints"), list: z.array(breakpoint).max(LINK_LIMITS.breakpoints).readonly() }),
  z.object({
    type: z.literal("reload"),
    programs,
    agentTypes: documents<AgentType>(),
    levels: documents<Level>(),
    formations: documents<Formation>(),
    /** All of that again, with what it was made from, for the game's recordings to carry. */
    source: z.string(),
  }),
  z.object({ type: z.literal("recording"), from: z.number(), sources: z.number() }),
  z.object({ type: z.literal("facts"), agent: text }),
]);

export const ordersSchema = z.array(order).max(LINK_LIMITS.orders);
export const requestSchema = z.object({ orders: ordersSchema });
export const helloSchema = z.object({ sortie: z.int(), token: text.optional() });

const inspection: z.ZodType<Inspection> = z.object({
  agent: z.string(),
  behaviour: z.string(),
  active: z.array(z.object({ ...element, seconds: z.number(), progress: z.number().optional() })),
  recent: z.array(
    z.object({ ...element, tick: z.number(), outcome: z.enum(["success", "failure", "halted", "taken"]) }),
  ),
  variables: z.array(z.object({ name: z.string(), value, unit: z.string().optional(), isSense: z.boolean() })),
});

const logEntry: z.ZodType<LogEntry> = z.object({
  tick: z.number(),
  agent: z.string(),
  kind: z.enum(["transition", "cue", "world", "warning", "error"]),
  text: z.string(),
  by: z.string().optional(),
  element: z.object(element).optional(),
});

const stop: z.ZodType<Stop> = z.object({ breakpoint, agent: z.string(), name: z.string() });

/** A number that JSON lacks comes as its name, alone in a list. */
const facts = z.array(z.union([z.number(), z.string(), z.tuple([z.string()]).transform(Number)]));

const valueType = z.enum(VALUE_TYPES);
const params: z.ZodType<object> = z.record(
  z.string(),
  z.looseObject({
    type: z.enum([...VALUE_TYPES, "condition", "choice", "variable", "value", "event", "name", "table"]),
    choices: z.array(z.string()).optional(),
    columns: z.lazy(() => params).optional(),
  }),
);

/** What a game can run, and all that it supplies. Only what compiling needs is checked. */
export interface GameCatalogue {
  behaviours: string[];
  nodes: NodeSpec[];
  bodies: { type: string; senses: Record<string, SenseSpec> }[];
  functions: FunctionSpec[];
  senses?: Record<string, SenseSpec>;
  dimensions?: number;
}

const catalogue = z.object({
  behaviours: z.array(z.string()),
  nodes: z.array(z.looseObject({ type: z.string(), label: z.string().catch(""), params, lower: z.never().optional() })),
  bodies: z.array(z.object({ type: z.string(), senses: z.record(z.string(), z.looseObject({ type: valueType })) })),
  functions: z.array(
    z.looseObject({ name: z.string(), params: z.array(valueType), returns: valueType, lower: z.never().optional() }),
  ),
  senses: z.record(z.string(), z.looseObject({ type: valueType })).optional(),
  dimensions: z.literal([2, 3]).optional(),
}) as unknown as z.ZodType<GameCatalogue>;

const workingRow = z.object({
  label: z.string(),
  entity: z.number().optional(),
  value: z.union([z.string(), z.number()]).optional(),
  unit: z.string().optional(),
  bar: z.number().optional(),
  marked: z.string().optional(),
  tone: z.enum(["plain", "muted", "faint", "goal", "good", "warning", "bad", "group"]).optional().catch(undefined),
});

const result = z.object({
  /** Why the order was not carried out. */
  fault: z.string().optional(),
  /** Of the agent's last tick. Missing if it has had none since it was watched or reloaded. */
  facts: facts.optional(),
  catalogue: catalogue.optional(),
  /** Of a reload: the game's own code hears of new levels, formations and limits, and so can put them into effect. */
  isTold: z.boolean().optional(),
  recording: z
    .object({
      /** The position of the first byte. If it is not the one that was asked for, a block starts there. */
      from: z.number(),
      data: z.base64(),
      sources: z.array(z.object({ number: z.int(), text: z.string() })),
    })
    .optional(),
});

export const reportSchema = z.object({
  /** One for each order. */
  results: z.array(result).max(LINK_LIMITS.orders),
  tick: z.number(),
  /** Rises whenever agents are ticked, even by a step too short to move `tick`. */
  steps: z.number(),
  paused: z.boolean(),
  hit: stop.optional(),
  agentCount: z.int(),
  agents: z
    .array(
      z.object({
        entity: z.int(),
        name: z.string(),
        behaviour: z.string(),
        team: z.string(),
        state: z.string(),
        at: z.tuple([z.number(), z.number()]).optional(),
      }),
    )
    .max(LINK_LIMITS.agents),
  inspection: inspection.optional(),
  /** The tables that the watched agent's running nodes show. */
  working: z.array(z.object({ ...element, rows: z.array(workingRow), facts: facts.optional() })),
  /** Since the last report. */
  log: z.array(logEntry).max(LINK_LIMITS.logEntries),
});

export type GameOrder = z.output<typeof order>;
export type OrderResult = z.output<typeof result>;
export type GameReport = z.output<typeof reportSchema>;

/** Level by level, since recursion is what such a message would overflow. */
function isTooDeep(json: unknown): boolean {
  const isBracketed = (each: unknown): each is object => typeof each === "object" && each !== null;
  let level = [json].filter(isBracketed);
  for (let depth = 0; level.length > 0; depth++) {
    if (depth === LINK_LIMITS.depth) return true;
    level = level.flatMap((each) => Object.values(each).filter(isBracketed));
  }
  return false;
}

function faultIn(issue: z.core.$ZodIssue): string {
  const place = `its "${issue.path.join(".") || "outermost value"}"`;
  if (issue.code !== "too_big" || !["array", "string"].includes(issue.origin)) return `${place} is not valid`;
  return `${place} has over ${issue.maximum} ${issue.origin === "array" ? "items" : "characters"}`;
}

/** Throws, with a clause such as "it is not JSON", unless `data` is such a message. */
export function readMessage<Message>(schema: z.ZodType<Message>, data: unknown): Message {
  if (typeof data !== "string") throw new Error("it is not text");
  if (data.length > LINK_LIMITS.size) throw new Error(OVER_SIZE);
  let json: unknown;
  try {
    json = JSON.parse(data);
  } catch {
    throw new Error("it is not JSON");
  }
  if (isTooDeep(json)) throw new Error(`it is nested over ${LINK_LIMITS.depth} deep`);
  const parsed = schema.safeParse(json);
  if (parsed.success) return parsed.data;
  throw new Error(parsed.error.issues.slice(0, 1).map(faultIn).join());
}

/** A close frame has room for 123 bytes, and a WebSocket throws if given more. */
export function asCloseReason(words: string): string {
  return words.replace(/[^ -~]/g, "?").slice(0, 123);
}
