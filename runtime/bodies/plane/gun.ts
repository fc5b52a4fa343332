import type { LimitSpec } from "../../../schemas/catalogue/specs.ts";
import { nodesFor } from "../../agents/definition.ts";
import { type BodyKind, defineBody } from "../../toolbox/world/embodiment.ts";
import { commonSenses } from "../../toolbox/world/senses.ts";
import { planeLimits } from "./body.ts";
import { steerTo } from "./piloting.ts";
import { aimHeading, fireGuns, newSighting, type Shooter, sightingSenses, targetOf, trackTarget } from "./sighting.ts";

const gunLimits = {
  radius: { ...planeLimits.radius, default: 6 },
  health: { ...planeLimits.health, default: 120 },
  turnRate: { ...planeLimits.turnRate, default: 60 },
  gunRange: { ...planeLimits.gunRange, default: 170 },
  bulletSpeed: { ...planeLimits.bulletSpeed, default: 140 },
  bulletDamage: { ...planeLimits.bulletDamage, default: 5 },
  reload: { ...planeLimits.reload, default: 0.25 },
} as const satisfies Record<string, LimitSpec>;

export interface GunBody extends Shooter {
  readonly limits: Readonly<Record<keyof typeof gunLimits, number>>;
}

const aimBarrel = nodesFor<GunBody>().defineNode({
  bodies: ["gun"],
  category: "combat",
  type: "aim-barrel",
  label: "Aim barrel",
  icon: "locate-fixed",
  description: "Turns the barrel to where Track target says to aim. With no target it rests. Never ends.",
  params: {},
  caption: () => "Barrel on the target",
  tick({ body }) {
    if (targetOf(body)) steerTo(body, aimHeading(body));
    return "running";
  },
});

export const gun: BodyKind<GunBody> = defineBody<GunBody>({
  type: "gun",
  label: "Anti-aircraft gun",
  description: "Stands on the ground, and turns its barrel through the sky.",
  capabilities: ["senses", "tactics"],
  limits: gunLimits,
  senses: {
    ...commonSenses,
    ...sightingSenses,
    gunRange: {
      type: "number",
      unit: "m",
      description: "How far its shells fly.",
      read: ({ limits }) => limits.gunRange,
    },
    targetVisible: {
      type: "boolean",
      description: "Whether no hill hides its target.",
      read(body) {
        const target = targetOf(body);
        return target !== undefined && body.world.level.canSee(body, target);
      },
    },
  },
  events: { hit: "It took damage." },
  nodes: [trackTarget, aimBarrel, fireGuns],
  equip: (bare) =>
    Object.assign(bare as typeof bare & Pick<GunBody, "limits">, {
      controls: { stick: 0, fire: false },
      sighting: newSighting(),
    }),
  clearControls({ controls }) {
    controls.stick = 0;
    controls.fire = false;
  },
});
