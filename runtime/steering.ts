// Entry point: steering, for the walker, the drone, the car and the plane.
import type { NodeDefinition } from "./agents/definition.ts";
import { avoidAgents } from "./toolbox/steering/avoid-agents.ts";
import { avoidWalls } from "./toolbox/steering/avoid-walls.ts";
import { blend, steerPriority } from "./toolbox/steering/combiners.ts";
import { align, face, lookAhead } from "./toolbox/steering/facing.ts";
import { followRoute } from "./toolbox/steering/follow-route.ts";
import { cohere, flock, separate } from "./toolbox/steering/groups.ts";
import { arrive, evade, flee, matchVelocity, pursue, seek } from "./toolbox/steering/seeking.ts";
import { wander } from "./toolbox/steering/wander.ts";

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
