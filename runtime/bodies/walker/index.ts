import { isAlive } from "../../toolbox/adapter/is-alive.ts";
import { type BodyKind, defineBody } from "../../toolbox/world/embodiment.ts";
import { type WalkerBody, walkerLimits } from "./body.ts";
import { walkerMover } from "./mover.ts";
import { walkerSenses } from "./senses.ts";

export const walker: BodyKind<WalkerBody> = defineBody<WalkerBody>({
  type: "walker",
  label: "Walker",
  description: "A plain body on the ground, seen from above, with or without inertia. It walks, steers and fights.",
  capabilities: ["senses", "tactics", "character"],
  mover: walkerMover,
  limits: walkerLimits,
  senses: walkerSenses,
  events: { hit: "It took damage.", bump: "It ran into a wall or a walker." },
  nodes: [],
  functions: [isAlive],
  equip: (bare) =>
    Object.assign(bare as typeof bare & Pick<WalkerBody, "limits">, {
      controls: { vx: 0, vy: 0, aim: bare.heading, look: false, dash: false },
      stunnedFor: 0,
      stopsFacing: false,
      post: { x: bare.x, y: bare.y },
    }),
  clearControls({ controls }) {
    controls.vx = 0;
    controls.vy = 0;
    controls.look = false;
    controls.dash = false;
  },
});
