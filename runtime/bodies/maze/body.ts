import type { LimitSpec } from "../../../schemas/catalogue/specs.ts";
import { nodesFor } from "../../agents/definition.ts";
import type { Vector } from "../../maths/plane.ts";
import type { Body } from "../../toolbox/world/world.ts";

const commonLimits = {
  radius: { label: "Radius", unit: "m", default: 0.8, min: 0.1 },
  health: { label: "Health", default: 100, min: 1 },
  topSpeed: { label: "Speed", unit: "m/s", default: 6, min: 0.1, max: 1000 },
} as const satisfies Record<string, LimitSpec>;

export const tankLimits = {
  ...commonLimits,
  cannonRange: { label: "Cannon range", unit: "m", default: 16, min: 0 },
  shellSpeed: { label: "Shell speed", unit: "m/s", default: 24, min: 1 },
  shellDamage: { label: "Shell damage", default: 25, min: 0 },
  reload: { label: "Time between shots", unit: "s", default: 1, min: 0 },
} as const satisfies Record<string, LimitSpec>;

export const ghostLimits = {
  ...commonLimits,
  touchDamage: { label: "Damage on touch", default: 100, min: 0, description: "To an enemy, twice a second at most." },
} as const satisfies Record<string, LimitSpec>;

/** Courses beside the four directions. */
export const STAY = -1;
export const NO_NEW_COURSE = -2;

/** The same for a behaviour and a human. The game clears them before each tick, and acts on them after it. */
export interface MazeControls {
  /** The way to leave `tile`: 0 right, 1 up, 2 left, 3 down, or STAY. The body keeps its course until it gets another. */
  course: number;
  /** The name of a zone that it may not step out of, or "". */
  fence: string;
  fire: boolean;
}

export interface MazeBody extends Body {
  readonly limits: Readonly<Record<string, number>>;
  controls: MazeControls;
  /** The tile that it is heading for, or stands on. It can turn only there. */
  tile: number;
  /** The direction in which it last moved. */
  facing: number;
  /** Where it spawned, and the id of the zone there or "". */
  post: Vector;
  territory: string;
  /** Where it last headed for. Plain data that the verbs write: save it with the body. */
  target: Vector;
  /** If the game gives a list, verbs add to it the x, y pair of their target, for drawing. */
  pathAhead?: number[];
}

export const { defineNode: defineMazeNode } = nodesFor<MazeBody>();

export const forMazes = { bodies: ["tank", "ghost"] } as const;
