import type { LimitSpec } from "../../../schemas/catalogue/specs.ts";
import { nodesFor } from "../../agents/definition.ts";
import type { Shooter } from "./sighting.ts";

export const planeLimits = {
  radius: { label: "Radius", unit: "m", default: 6, min: 0.1 },
  health: { label: "Armour", default: 100, min: 1 },
  turnRate: { label: "Turn rate", unit: "°/s", default: 75, min: 1 },
  thrust: { label: "Thrust", unit: "m/s²", default: 12.5, min: 0 },
  drag: { label: "Drag", unit: "m/s²", default: 7, min: 0, description: "In level flight, at any speed." },
  pitchDrag: {
    label: "Drag of pitch",
    unit: "m/s²",
    default: 3,
    min: 0,
    description: "Added in full with the nose straight up or down.",
  },
  topSpeed: { label: "Top speed", unit: "m/s", default: 50, min: 1 },
  liftSpeed: { label: "Full lift from", unit: "m/s", default: 32, min: 1, description: "Any slower, and it sinks." },
  landingSpeed: { label: "Landing speed", unit: "m/s", default: 25, min: 1, description: "It takes off at this too." },
  stallSpeed: {
    label: "Stall speed",
    unit: "m/s",
    default: 18,
    min: 0,
    description: "Any slower, and the nose drops.",
  },
  ceiling: { label: "Ceiling", unit: "m", default: 440, description: "The altitude at which the engine gives out." },
  fuel: { label: "Fuel", unit: "s", default: 150, min: 1, description: "How long a tank lasts at full throttle." },
  ammo: { label: "Rounds", default: 200, min: 0 },
  bombs: { label: "Bombs", default: 3, min: 0 },
  serviceTime: { label: "Time to refuel and rearm", unit: "s", default: 4, min: 0 },
  gunRange: { label: "Gun range", unit: "m", default: 220, min: 0 },
  bulletSpeed: { label: "Bullet speed", unit: "m/s", default: 200, min: 1 },
  bulletDamage: { label: "Bullet damage", default: 5, min: 0 },
  reload: { label: "Time between shots", unit: "s", default: 0.14, min: 0 },
  bombDamage: { label: "Bomb damage", default: 200, min: 0 },
  bombBlast: { label: "Bomb blast", unit: "m", default: 14, min: 0 },
  bombGravity: {
    label: "Bombs fall at",
    unit: "m/s²",
    default: 20,
    min: 1,
    description: "More than real gravity keeps their arcs on the screen.",
  },
} as const satisfies Record<string, LimitSpec>;

/** The same for a behaviour and a human. The game clears them before each tick, and acts on them after it. */
export interface PlaneControls {
  /** From 0 to 1. */
  throttle: number;
  /** From -1 to 1. Positive turns the nose counter-clockwise. */
  stick: number;
  /** On the ground only. */
  brake: boolean;
  /** Swings a plane that stands still round to face the other way. */
  swing: boolean;
  fire: boolean;
  bomb: boolean;
}

export interface PlaneBody extends Shooter {
  readonly limits: Readonly<Record<keyof typeof planeLimits, number>>;
  controls: PlaneControls;
  /** Along its heading. A plane that lacks lift also sinks, which only `vy` shows. */
  airspeed: number;
  onGround: boolean;
  /** The throttle that the engine last ran at, which outlasts the clearing of the controls. */
  power: number;
  /** What is left, in the units of the limits of the same names. */
  fuel: number;
  ammo: number;
  bombs: number;
  /** Seconds since the game began, which a death does not reset. */
  gameTime: number;
  /** If the game gives a list, verbs add to it the x, y pairs of where they aim, for drawing. */
  pathAhead?: number[];
}

export const { defineNode: definePlaneNode } = nodesFor<PlaneBody>();

export const flying = { bodies: ["plane"], category: "movement" } as const;
