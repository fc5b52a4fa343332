import { z } from "zod";
import { fileName, heading, id, team } from "./fields.ts";
import { at, metres, object, points } from "./object-parts.ts";

const link = z.looseObject({
  to: id,
  oneWay: z.boolean().default(false).describe("It leads only away from the waypoint that lists it."),
  cost: z.number().positive().default(1).describe("A factor on its length, for Go to."),
});

const height = z
  .number()
  .optional()
  .meta({ title: "Height", unit: "m", description: "In a project with three dimensions." });

const moment = (title: string) => z.number().min(0).optional().meta({ title, unit: "s" });

export const generalObjects = [
  object("wall", "Blocks movement, sight and shots.", {
    closed: z.boolean().default(true).meta({ title: "Solid", description: "A filled polygon rather than a line." }),
    points: points(2),
  }),
  object("door", "A line that is a wall while it is shut.", {
    open: z.boolean().default(false).meta({ title: "Starts open" }),
    opensAt: moment("Opens at"),
    shutsAt: moment("Shuts at"),
    points: points(2),
  }),
  object("platform", "A one-way platform: a platformer stands on it, and jumps up or drops down through it.", {
    points: points(2),
  }),
  object("tiles", "A grid of square walls.", {
    at: at.meta({ title: "Bottom left", unit: "m" }),
    size: metres("Tile size", 2),
    rows: z.array(z.string()).describe('From the top down. "#" is solid; any other character is free.'),
  }),
  object("waypoint", "A stop in a network that agents patrol.", {
    at,
    z: height,
    wait: z.number().min(0).default(0).meta({ title: "Wait", unit: "s", description: "How long a Patrol stays here." }),
    heading: z
      .number()
      .optional()
      .meta({ title: "Faces", unit: "°", description: "The way that a Patrol looks while it waits." }),
    tags: z.array(id).default([]).describe('Words by which Pick point and influence maps find it, such as "cover".'),
    links: z
      .array(z.union([id, link]))
      .default([])
      .describe("Other waypoints. A link that is only an id runs both ways."),
  }),
  object("zone", "An area that behaviours can ask about, or that acts on what is in it.", {
    effect: z.enum(["none", "heal", "slope", "drop", "pit"]).default("none").meta({ title: "Effect" }),
    strength: z.number().default(10).meta({ title: "Strength", description: "Heal: health a second. Slope: m/s²." }),
    heading: heading.meta({ title: "Downhill", unit: "°" }),
    points: points(3),
  }),
  object("marker", "A named place.", { at, z: height }),
  object("rail", "A marker that a formation slides along.", { points: points(2) }),
  object("start", "Where an agent of a scenario appears.", { at, heading, team }),
  object("formation", "Where a formation stands at the start.", {
    at,
    z: height,
    heading,
    formation: fileName("formation", "Formation"),
  }),
] as const;
