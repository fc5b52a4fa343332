import type { LimitSpec } from "../../../schemas/catalogue/specs.ts";
import type { Vector } from "../../maths/plane.ts";
import type { Body } from "../../toolbox/world/world.ts";
import { contactLimits } from "./contact-limits.ts";
import { playerLimits } from "./player-limits.ts";

const yesOrNo = { min: 0, max: 1 } as const;

export const walkerLimits = {
  radius: { label: "Radius", unit: "m", default: 0.5, min: 0.1 },
  health: { label: "Health", default: 100, min: 1 },
  topSpeed: { label: "Top speed", unit: "m/s", default: 6, min: 0.1 },
  kinematic: {
    ...yesOrNo,
    label: "Kinematic",
    default: 0,
    description: "With 1 it has no inertia, and takes up any velocity at once.",
  },
  acceleration: { label: "Acceleration", unit: "m/s²", default: 20, min: 0.1 },
  response: {
    label: "Response",
    unit: "1/s",
    default: 8,
    min: 0.1,
    max: 60,
    description: "Its acceleration for each m/s by which its velocity is off.",
  },
  turnRate: { label: "Turn rate", unit: "°/s", default: 360, min: 1 },
  selfTurning: {
    ...yesOrNo,
    label: "Turns by itself",
    default: 1,
    description: "With 1 it faces the way it goes, unless a node turns it. With 0 only nodes turn it.",
  },
  solid: { ...yesOrNo, label: "Solid", default: 1, description: "With 0 it passes through other walkers." },
  ...contactLimits,
  ...playerLimits(0, 0),
} as const satisfies Record<string, LimitSpec>;

/** The same for a behaviour and a human. The game clears them before each tick, and acts on them after it. */
export interface WalkerControls {
  /** The velocity that it wants. */
  vx: number;
  vy: number;
  /** While `look` is on, it turns to the heading `aim`. */
  aim: number;
  look: boolean;
  /** It takes up that velocity at once, even beyond its top speed. */
  dash: boolean;
}

export interface WalkerBody extends Body {
  readonly limits: Readonly<Record<keyof typeof walkerLimits, number>>;
  controls: WalkerControls;
  /** Where it spawned. */
  post: Vector;
  /** Seconds until it has control again, after a knockback. */
  stunnedFor: number;
  /** Its latest move may have gone back or sideways, so it does not turn the way that it goes while it slows to a stop. */
  stopsFacing: boolean;
}
