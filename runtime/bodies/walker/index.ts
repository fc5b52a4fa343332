import { type BodyKind, defineBody } from "../../toolbox/world/embodiment.ts";
import { nearestEnemy } from "../../toolbox/world/enemies.ts";
import { isAlive, selfSense } from "../../toolbox/world/presence.ts";
import { commonSenses, distanceTo } from "../../toolbox/world/senses.ts";
import { type WalkerBody, walkerLimits } from "./body.ts";
import { walkerMover } from "./mover.ts";

export const walker: BodyKind<WalkerBody> = defineBody<WalkerBody>({
  type: "walker",
  label: "Walker",
  description: "A plain body on the ground, seen from above, with or without inertia. Steering nodes move it.",
  capabilities: ["senses", "tactics"],
  mover: walkerMover,
  limits: walkerLimits,
  senses: {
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
  },
  events: { hit: "It took damage.", bump: "It ran into a wall or a walker." },
  nodes: [],
  functions: [isAlive],
  equip: (bare) =>
    Object.assign(bare as typeof bare & Pick<WalkerBody, "limits">, {
      controls: { vx: 0, vy: 0, aim: bare.heading, look: false },
      post: { x: bare.x, y: bare.y },
    }),
  clearControls({ controls }) {
    controls.vx = 0;
    controls.vy = 0;
    controls.look = false;
  },
});
