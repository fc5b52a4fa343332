import type { SenseDefinition } from "../../core/definition.ts";
import { distance } from "../../maths/plane.ts";
import type { Entity } from "../../world/entity.ts";
import { commonSenses, distanceTo, FAR, livingPlayer } from "../../world/senses.ts";
import type { DroneBody } from "./body.ts";
import { slotPosition } from "./slots.ts";
import { currentWaypoint } from "./waypoints.ts";

function isObjective(other: Entity): boolean {
  return other.kind === "objective";
}

function nearestObjective(body: DroneBody): Entity | undefined {
  return body.world.nearest(body, isObjective);
}

export const droneSenses: Record<string, SenseDefinition<DroneBody>> = {
  ...commonSenses,
  playerVisible: {
    type: "boolean",
    description: "The player is within sight range, with no wall between.",
    read(body) {
      const player = livingPlayer(body);
      return !!player && distance(body, player) <= body.limits.sightRange && body.world.level.canSee(body, player);
    },
  },
  home: {
    type: "point",
    description: "The waypoint nearest to where it spawned.",
    read: (body) => body.world.level.waypoints[body.memory.trail[0] ?? -1] ?? body,
  },
  waypoint: { type: "point", description: "Its present waypoint.", read: (body) => currentWaypoint(body) ?? body },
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
