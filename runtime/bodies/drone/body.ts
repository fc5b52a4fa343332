import type { LimitSpec, NodeSpec } from "../../../schemas/catalogue/specs.ts";
import { nodesFor } from "../../agents/definition.ts";
import type { Vector } from "../../maths/plane.ts";
import type { LevelMap } from "../../toolbox/world/level-map.ts";
import type { Body } from "../../toolbox/world/world.ts";

export const droneLimits = {
  radius: { label: "Radius", unit: "m", default: 1, min: 0.1 },
  health: { label: "Health", default: 100, min: 1 },
  mass: { label: "Mass", unit: "kg", default: 10, min: 0.1, description: "When two collide, the lighter gives way." },
  topSpeed: { label: "Top speed", unit: "m/s", default: 14, min: 0.1 },
  acceleration: { label: "Acceleration", unit: "m/s²", default: 22, min: 0.1 },
  drag: {
    label: "Drag",
    unit: "1/s",
    default: 0.6,
    min: 0,
    max: 10,
    description: "The share of speed lost each second.",
  },
  boost: { label: "Boost", default: 1.6, min: 1, description: "A factor on top speed and acceleration." },
  touchDamage: { label: "Damage on touch", default: 0, min: 0, description: "To an enemy, twice a second at most." },
  sightRange: { label: "Sight range", unit: "m", default: 40, min: 0 },
  laserRange: { label: "Laser range", unit: "m", default: 26, min: 0 },
  laserSpeed: { label: "Laser speed", unit: "m/s", default: 55, min: 1 },
  laserDamage: { label: "Laser damage", default: 10, min: 0 },
  reload: { label: "Time between shots", unit: "s", default: 0.6, min: 0 },
} as const satisfies Record<string, LimitSpec>;

/** The same for a behaviour and a human. The game clears them before each tick, and acts on them after it. */
export interface DroneControls {
  /** Shares of the full acceleration; together no longer than 1. */
  thrustX: number;
  thrustY: number;
  /** The heading in which to fire. */
  aim: number;
  fire: boolean;
  /** It turns to `aim` even while it holds its fire. */
  look: boolean;
  boost: boolean;
}

/** What the verbs remember between nodes. Plain data: save it with the body. */
export interface DroneMemory {
  /** The waypoints from home up to the present one, as places in the level's list. Empty if it has none. */
  trail: number[];
  /** The waypoint that it has just come from, or -1. */
  cameFrom: number;
  /** Seconds for which a Patrol has waited at the present one, once it has got there. */
  waited?: number;
  /** Where it spawned. */
  post: Vector;
}

export interface DroneBody extends Body {
  readonly limits: Readonly<Record<keyof typeof droneLimits, number>>;
  controls: DroneControls;
  memory: DroneMemory;
  /** If the game gives a list, verbs add to it the x, y pairs of the path ahead, for drawing. */
  pathAhead?: number[];
}

/** Home is the waypoint nearest to where the drone spawns. */
export function newDroneMemory(level: LevelMap, spawn: Readonly<Vector>): DroneMemory {
  const home = level.nearestWaypoint(spawn);
  return { trail: home < 0 ? [] : [home], cameFrom: -1, post: { x: spawn.x, y: spawn.y } };
}

/** The factor on its top speed and acceleration in this tick. */
export function boostOf({ controls, limits }: DroneBody): number {
  return controls.boost ? limits.boost : 1;
}

export const { defineNode: defineDroneNode } = nodesFor<DroneBody>();

export const forDrones = { bodies: ["drone"] } as const;

/** The face of a verb that other bodies have as a compiled rule. A drone flies it with its own thrust and inertia. */
export function asDronesDo({ type, label, category, icon, description, needs, neverSucceeds, caption }: NodeSpec) {
  return { ...forDrones, type, label, category, icon, description, needs, neverSucceeds, caption };
}
