import { isAlive } from "../../toolbox/adapter/is-alive.ts";
import { type BodyKind, defineBody } from "../../toolbox/world/embodiment.ts";
import { walkerSenses } from "../walker/senses.ts";
import { flies, type PlatformerBody, type PlatformerControls, platformerLimits, sideOf } from "./body.ts";
import { standUp } from "./collisions.ts";
import { platformerMover } from "./mover.ts";
import { footingSenses } from "./senses.ts";
import { Terrain } from "./terrain.ts";

const AT_REST: Readonly<PlatformerControls> = {
  vx: 0,
  vy: 0,
  dash: false,
  stopsAt: null,
  face: 0,
  jump: false,
  drop: false,
  crouch: false,
  leap: null,
};

export const platformer: BodyKind<PlatformerBody> = defineBody<PlatformerBody>({
  type: "platformer",
  label: "Platformer",
  description: "A body seen from the side, which walks, jumps and falls. With no gravity it flies.",
  capabilities: ["senses", "tactics", "character"],
  mover: platformerMover,
  limits: platformerLimits,
  senses: { ...walkerSenses, ...footingSenses },
  events: { hit: "It took damage.", bump: "It ran into a wall.", land: "It came down on the ground." },
  nodes: [],
  functions: [isAlive],
  equip(bare) {
    const body = Object.assign(bare as typeof bare & Pick<PlatformerBody, "limits">, {
      heading: sideOf(bare.heading) > 0 ? 0 : 180,
      controls: { ...AT_REST },
      post: { x: bare.x, y: bare.y },
      onGround: false,
      leap: null,
      stunnedFor: 0,
      coyoteTime: 0,
      jumpBuffer: 0,
      wasJumpHeld: false,
      canCutJump: false,
    });
    if (!flies(body)) standUp(Terrain.of(body.world.level), body);
    return body;
  },
  clearControls: ({ controls }) => void Object.assign(controls, AT_REST),
});
