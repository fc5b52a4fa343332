import { z } from "zod";
import { fileName, heading, id, name, note, overrides, point, team } from "./fields.ts";

// An object lies at one point (`at`) or along several (`points`), so the canvas can move any of them alike.
const at = point.meta({ title: "Position", unit: "m" });
const points = (least: number) => z.array(point).min(least);
const metres = (title: string, byDefault: number) =>
  z.number().positive().default(byDefault).meta({ title, unit: "m" });
const health = z.number().positive().default(100).meta({ title: "Health" });

function object<Type extends string, Shape extends z.ZodRawShape>(type: Type, description: string, shape: Shape) {
  return z.looseObject({ id, type: z.literal(type), name, note, ...shape }).meta({ description });
}

export const levelObjectSchema = z.discriminatedUnion("type", [
  object("wall", "Blocks movement, sight and shots.", {
    closed: z.boolean().default(true).meta({ title: "Solid", description: "A filled polygon rather than a line." }),
    points: points(2),
  }),
  object("terrain", "The ground in side view: everything under this line is solid.", { points: points(2) }),
  object("tiles", "A grid of square walls.", {
    at: at.meta({ title: "Bottom left", unit: "m" }),
    size: metres("Tile size", 2),
    rows: z.array(z.string()).describe('From the top down. "#" is solid; any other character is free.'),
  }),
  object("waypoint", "A stop in a network that agents patrol.", {
    at,
    links: z.array(id).default([]).describe("Ids of other waypoints. A link runs both ways."),
  }),
  object("route", "A line to follow, or the middle of a road.", {
    looped: z.boolean().default(false).meta({ title: "Looped" }),
    smooth: z.boolean().default(true).meta({ title: "Smooth" }),
    width: z.number().min(0).default(0).meta({ title: "Width", unit: "m", description: "Above 0, it is a road." }),
    branchOf: id.optional().meta({
      title: "Branch of",
      description: "It leaves that route at its first point and joins it again at its last.",
      refersTo: { object: "route" },
    }),
    points: points(2),
  }),
  object("control-point", "Sets variables of an agent that passes it.", {
    at,
    radius: metres("Radius", 8),
    variables: overrides,
  }),
  object("checkpoint", "Passed in the order listed; the first is the finish line.", {
    at,
    heading,
    radius: metres("Radius", 10),
  }),
  object("zone", "An area that behaviours can ask about, or that acts on what is in it.", {
    effect: z.enum(["none", "heal", "slope", "drop"]).default("none").meta({ title: "Effect" }),
    strength: z.number().default(10).meta({ title: "Strength", description: "Heal: health a second. Slope: m/s²." }),
    heading: heading.meta({ title: "Downhill", unit: "°" }),
    points: points(3),
  }),
  object("marker", "A named place.", { at }),
  object("rail", "A marker that a formation slides along.", { points: points(2) }),
  object("railway", "A train runs along it at intervals.", {
    every: z.number().positive().default(20).meta({ title: "Every", unit: "s" }),
    speed: z.number().positive().default(20).meta({ title: "Speed", unit: "m/s" }),
    length: metres("Train length", 60),
    points: points(2),
  }),
  object("airstrip", "Where planes take off, land, refuel and rearm.", {
    at: at.meta({ title: "Middle", unit: "m" }),
    length: metres("Length", 300),
    team,
  }),
  object("gun", "An anti-aircraft gun.", { at, team, agentType: fileName("agent", "Agent type").optional() }),
  object("objective", "Something to defend, attack or carry off.", {
    at,
    team,
    health,
    portable: z.boolean().default(false).meta({ title: "Can be carried" }),
  }),
  object("spawner", "Replaces losses until it is destroyed.", {
    at,
    team,
    health,
    agentType: fileName("agent", "Agent type").optional(),
    cap: z.int().min(1).max(1000).default(3).meta({ title: "Most alive" }),
    every: z.number().positive().default(2).meta({ title: "Every", unit: "s" }),
    variables: overrides,
  }),
  object("start", "Where an agent of a scenario appears.", { at, heading, team }),
  object("formation", "Where a formation stands at the start.", {
    at,
    heading,
    formation: fileName("formation", "Formation"),
  }),
]);

export type LevelObject = z.input<typeof levelObjectSchema>;
export type LevelObjectType = LevelObject["type"];
export type LevelObjectOf<Type extends LevelObjectType> = Extract<LevelObject, { type: Type }>;
