import type { LimitSpec } from "../../../schemas/catalogue/specs.ts";
import { nodesFor } from "../../agents/definition.ts";
import { cos, sin } from "../../maths/elementary.ts";
import type { Entity } from "../../toolbox/world/entity.ts";
import type { Body } from "../../toolbox/world/world.ts";

export const carLimits = {
  radius: { label: "Radius", unit: "m", default: 1.4, min: 0.1 },
  health: { label: "Health", default: 100, min: 1 },
  topSpeed: { label: "Top speed", unit: "m/s", default: 60, min: 1 },
  reverseSpeed: { label: "Top speed in reverse", unit: "m/s", default: 8, min: 0.1 },
  acceleration: { label: "Acceleration", unit: "m/s²", default: 15, min: 0.1 },
  braking: { label: "Braking", unit: "m/s²", default: 26, min: 0.1 },
  drag: { label: "Drag", unit: "m/s²", default: 1.5, min: 0, description: "How fast it slows with no pedal down." },
  grip: {
    label: "Grip",
    unit: "m/s²",
    default: 18,
    min: 0.1,
    description: "The most that its tyres hold sideways. Beyond it, it slides.",
  },
  turnRadius: { label: "Tightest turn", unit: "m", default: 5, min: 0.5 },
  solid: {
    label: "Solid",
    default: 1,
    min: 0,
    max: 1,
    description: "With 0 it passes through other cars, so that drivers can be compared in one run.",
  },
} as const satisfies Record<string, LimitSpec>;

/** The same for a behaviour and a human. The game clears them before each tick, and acts on them after it. */
export interface CarControls {
  /** From 0 to 1; below 0 it drives backwards. */
  gas: number;
  brake: number;
  /** From -1, full right, to 1, full left. */
  steering: number;
  /** Asks to be put back at the last checkpoint. */
  warp: boolean;
}

/** Where it is in the race, which `trackProgress` keeps, and the line that the verbs chose. Plain data: save it with the body. */
export interface CarMemory {
  /** Places in the level's courses and in that course's branches; -1 for none. */
  course: number;
  branch: number;
  /** Metres along its present way, and to the left of its middle. */
  along: number;
  offset: number;
  /** Metres along the main road, and the same counted on from the finish line through every lap. */
  alongMain: number;
  progress: number;
  /** The checkpoint that it passed last. */
  gate: number;
  /** -1 until it first crosses the line. */
  laps: number;
  /** The share of the racing line that it keeps to, and the metres by which it moves left of that to pass. */
  lineShare: number;
  shift: number;
  isPassing: boolean;
  /** Metres to an obstacle that it has found no way round at its present speed. */
  clearAhead: number;
  /** How many metres ahead it steers for, and 1 / the radius of the turn that takes it there. */
  lookAhead: number;
  turn: number;
}

export interface CarBody extends Body {
  readonly limits: Readonly<Record<keyof typeof carLimits, number>>;
  controls: CarControls;
  memory: CarMemory;
  /** The gas as it was in the last tick. */
  pedal: number;
  /** It fell down a drop or a train hit it, and only a warp gets it going again. */
  wrecked: boolean;
  /** The place in the level's list of the control point that it is in, or -1. */
  controlPoint: number;
  /** If the game gives a list, verbs add to it the x, y pairs of the path ahead, for drawing. */
  pathAhead?: number[];
}

/** The entity of kind "railway" that the game keeps for each railway. */
export interface Train extends Entity {
  objectId: string;
  /** Metres along the railway, and how far that counts before the next train sets off. */
  front: number;
  period: number;
  speed: number;
  length: number;
}

export function isCar(entity: Entity): entity is CarBody {
  return entity.kind === "car" && entity.alive;
}

export function isTrain(entity: Entity): entity is Train {
  return entity.kind === "railway";
}

export function forwardSpeed({ vx, vy, heading }: CarBody): number {
  return vx * cos(heading) + vy * sin(heading);
}

/** Full lock asks this much more than the tyres hold, so a car can be thrown into a slide. */
const OVERSTEER = 1.3;

/** 1 / the radius that full lock asks for. The lock narrows with speed, so that a key press does not spin it. */
export function fullLock({ limits }: CarBody, speed: number): number {
  return Math.min(1 / limits.turnRadius, (OVERSTEER * limits.grip) / (speed * speed + 1e-9));
}

export const { defineNode: defineCarNode } = nodesFor<CarBody>();

export const forCars = { bodies: ["car"] } as const;
