import type { LimitSpec } from "../../../schemas/catalogue/specs.ts";
import type { Body } from "../../toolbox/world/world.ts";
import { contactLimits } from "../walker/contact-limits.ts";
import { playerLimits } from "../walker/player-limits.ts";

export const platformerLimits = {
  radius: { label: "Radius", unit: "m", default: 0.5, min: 0.1, description: "Half its width, and half its height." },
  health: { label: "Health", default: 100, min: 1 },
  topSpeed: { label: "Top speed", unit: "m/s", default: 7, min: 0.1, description: "Sideways, in a jump too." },
  acceleration: { label: "Acceleration", unit: "m/s²", default: 70, min: 0.1 },
  gravity: { label: "Gravity", unit: "m/s²", default: 40, min: 0, description: "With 0 it flies." },
  jumpHeight: { label: "Jump height", unit: "m", default: 3.4, min: 0, description: "With 0 it only walks and drops." },
  ...contactLimits,
  ...playerLimits(20, 3.5),
} as const satisfies Record<string, LimitSpec>;

export type PlatformerLimits = Readonly<Record<keyof typeof platformerLimits, number>>;

/** An aimed jump or drop. Once it has taken off, the body is committed to it until it lands. */
export interface Leap {
  readonly vx: number;
  /** At take-off. With 0 it walks off a ledge, or drops through a platform. */
  readonly vy: number;
  /** It passes through the one-way platforms that would hold it higher than this. */
  readonly passesAbove: number;
}

/** The same for a behaviour and a human. The game clears them before each tick, and acts on them after it. */
export interface PlatformerControls {
  /** The velocity that it wants. Only a flier heeds `vy`. */
  vx: number;
  vy: number;
  /** It takes up that velocity at once, even beyond its top speed. */
  dash: boolean;
  /** It walks no further than this x. */
  stopsAt: number | null;
  /** 1 right, -1 left. With 0 it faces the way that it wants to go. */
  face: number;
  /** The jump button. The longer it is held, the higher the jump. */
  jump: boolean;
  /** It falls through one-way platforms. */
  drop: boolean;
  crouch: boolean;
  leap: Leap | null;
}

export interface PlatformerBody extends Body {
  readonly limits: PlatformerLimits;
  controls: PlatformerControls;
  /** Where it spawned. */
  post: { x: number; y: number };
  onGround: boolean;
  /** The one that it is in the middle of. */
  leap: Leap | null;
  /** Seconds until it has control again, after a knockback. */
  stunnedFor: number;
  /** Seconds for which it can still jump, having run off a ledge. */
  coyoteTime: number;
  /** Seconds for which a press of the jump button still waits for the ground. */
  jumpBuffer: number;
  wasJumpHeld: boolean;
  /** It rises in a jump that letting go of the button would cut short. */
  canCutJump: boolean;
}

export const flies = ({ limits }: Pick<PlatformerBody, "limits">): boolean => limits.gravity === 0;

/** 1 right, -1 left. A turn that was asked for in this tick counts already. */
export function facingOf({ controls, heading }: PlatformerBody): number {
  return controls.face || sideOf(heading);
}

/** 1 for a heading to the right, -1 for one to the left. */
export function sideOf(heading: number): number {
  const turned = Math.abs(heading) % 360;
  return turned > 90 && turned < 270 ? -1 : 1;
}
