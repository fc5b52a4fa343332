import type { SenseDefinition } from "../../agents/definition.ts";
import { distance } from "../../maths/plane.ts";
import type { Entity } from "../../toolbox/world/entity.ts";
import { selfSense } from "../../toolbox/world/presence.ts";
import { commonSenses, countLiving, distanceTo, FAR, livingPlayer } from "../../toolbox/world/senses.ts";
import { sightingOf } from "../../toolbox/world/sight.ts";
import type { DroneBody } from "./body.ts";
import { isObjective, objectiveGuardedFrom } from "./objectives.ts";
import { slotOf, slotPosition } from "./slots.ts";
import { currentWaypoint } from "./waypoints.ts";

function isEnemyDrone(other: Entity, body: Entity): boolean {
  return other.kind === "drone" && other.team !== body.team;
}

function isSpawner(other: Entity): boolean {
  return other.kind === "spawner";
}

function countSlotsHeld(body: DroneBody): number {
  const holders = body.world.formationOf(body)?.state.holders;
  let held = 0;
  for (let i = 0; holders && i < holders.length; i++) if (holders[i] !== 0) held++;
  return held;
}

function nearestObjective(body: DroneBody): Entity | undefined {
  return body.world.nearest(body, isObjective);
}

export const droneSenses: Record<string, SenseDefinition<DroneBody>> = {
  ...commonSenses,
  self: selfSense,
  heading: { type: "number", unit: "°", description: "The way it looks.", read: ({ heading }) => heading },
  post: { type: "point", description: "Where it spawned.", read: ({ memory }) => memory.post },
  enemy: {
    type: "entity",
    description: "The nearest drone of another team.",
    read: (body) => body.world.nearest(body, isEnemyDrone)?.id ?? 0,
  },
  enemies: {
    type: "number",
    description: "How many drones of other teams are alive.",
    read: (body) => countLiving(body, isEnemyDrone),
  },
  spawner: {
    type: "entity",
    description: "The nearest spawner.",
    read: (body) => body.world.nearest(body, isSpawner)?.id ?? 0,
  },
  playerVisible: {
    type: "boolean",
    description: "The player is within sight range, with no wall between.",
    read(body) {
      const player = livingPlayer(body);
      return !!player && sightingOf(body, player, body.limits.sightRange) === "seen";
    },
  },
  home: {
    type: "point",
    description: "The waypoint nearest to where it spawned.",
    read: (body) => body.world.level.waypoints[body.memory.trail[0] ?? -1] ?? body,
  },
  waypoint: { type: "point", description: "Its present waypoint.", read: (body) => currentWaypoint(body) ?? body },
  waypointVisible: {
    type: "boolean",
    description: "No wall lies between it and its present waypoint.",
    read: (body) => body.world.level.canSee(body, currentWaypoint(body) ?? body),
  },
  steps: {
    type: "number",
    description: "How many links lie between home and its present waypoint, the way it came.",
    read: ({ memory }) => Math.max(0, memory.trail.length - 1),
  },
  objective: { type: "entity", description: "The nearest objective.", read: (body) => nearestObjective(body)?.id ?? 0 },
  objectiveDistance: {
    type: "number",
    unit: "m",
    description: "How far away the nearest objective is.",
    read: (body) => distanceTo(body, nearestObjective(body)),
  },
  ownObjective: {
    type: "entity",
    description: "The objective in its care: the one of its team that belongs nearest to its post.",
    read: (body) => objectiveGuardedFrom(body, body.memory.post)?.id ?? 0,
  },
  objectiveStolen: {
    type: "boolean",
    description: "An enemy is carrying off the objective in its care.",
    read: (body) => !!objectiveGuardedFrom(body, body.memory.post)?.carrier,
  },
  role: { type: "text", description: "The role of its slot, if any.", read: (body) => slotOf(body)?.role ?? "" },
  rank: {
    type: "number",
    description: "The rank of its slot, where 1 is the front; 0 with no slot.",
    read(body) {
      const slot = slotOf(body);
      return slot ? (slot.rank ?? 1) : 0;
    },
  },
  slotsHeld: { type: "number", description: "How many slots of its formation are held.", read: countSlotsHeld },
  anchor: {
    type: "point",
    description: "Where its formation stands.",
    read: (body) => body.world.formationOf(body)?.state ?? body,
  },
  hasSlot: {
    type: "boolean",
    description: "It holds a formation slot.",
    read: (body) => !!body.world.formationOf(body),
  },
  slotDistance: {
    type: "number",
    unit: "m",
    description: "How far away its slot is.",
    read(body) {
      const slot = slotPosition(body);
      return slot ? distance(body, slot) : FAR;
    },
  },
};
