import type { SenseDefinition } from "../../agents/definition.ts";
import type { Vector } from "../../maths/plane.ts";
import { nearestEnemy } from "../../toolbox/world/enemies.ts";
import { selfSense } from "../../toolbox/world/presence.ts";
import { commonSenses, distanceTo } from "../../toolbox/world/senses.ts";
import type { Body } from "../../toolbox/world/world.ts";

/** The platformer has them too. */
export const walkerSenses = {
  ...commonSenses,
  self: selfSense,
  heading: { type: "number", unit: "°", description: "The way it faces.", read: ({ heading }) => heading },
  post: { type: "point", description: "Where it spawned.", read: ({ post }) => post },
  enemy: {
    type: "entity",
    description: "The nearest body of another team.",
    read: (body) => nearestEnemy(body)?.id ?? 0,
  },
  enemyDistance: {
    type: "number",
    unit: "m",
    description: "How far away the nearest enemy is.",
    read: (body) => distanceTo(body, nearestEnemy(body)),
  },
} as const satisfies Record<string, SenseDefinition<Body & { post: Vector }>>;
