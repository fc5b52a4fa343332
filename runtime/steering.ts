// Entry point: steering, for the walker, the drone, the car and the plane.
import type { NodeDefinition } from "./core/definition.ts";
import { avoidAgents } from "./steering/avoid-agents.ts";
import { avoidWalls } from "./steering/avoid-walls.ts";
import { blend, steerPriority } from "./steering/combiners.ts";
import { align, face, lookAhead } from "./steering/facing.ts";
import { followRoute } from "./steering/follow-route.ts";
import { cohere, flock, separate } from "./steering/groups.ts";
import { arrive, evade, flee, matchVelocity, pursue, seek } from "./steering/seeking.ts";
import { wander } from "./steering/wander.ts";

export const steeringNodes: readonly NodeDefinition[] = [
  seek,
  flee,
  arrive,
  wander,
  pursue,
  evade,
  matchVelocity,
  followRoute,
  align,
  face,
  lookAhead,
  separate,
  cohere,
  flock,
  avoidAgents,
  avoidWalls,
  blend,
  steerPriority,
];
