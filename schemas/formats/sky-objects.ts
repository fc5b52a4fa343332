import { fileName, team } from "./fields.ts";
import { at, metres, object, points } from "./object-parts.ts";

export const skyObjects = [
  object("terrain", "The ground in side view: everything under this line is solid.", { points: points(2) }),
  object("airstrip", "Where planes take off, land, refuel and rearm.", {
    at: at.meta({ title: "Middle", unit: "m" }),
    length: metres("Length", 300),
    team,
  }),
  object("gun", "An anti-aircraft gun.", { at, team, agentType: fileName("agent", "Agent type").optional() }),
] as const;
