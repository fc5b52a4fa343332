import type { LevelMap } from "../../../runtime/world.ts";
import type { Level } from "../../../schemas/formats/level.ts";
import type { LevelObject } from "../../../schemas/formats/level-objects.ts";
import type { Project } from "../../../schemas/project.ts";
import type { Feature } from "./feature.ts";
import type { BodyModel, Role } from "./model.ts";

export interface LevelUser {
  agentType: string;
  role: Role;
}

/** A level being checked. */
export interface LevelReview {
  level: Level;
  map: LevelMap;
  project: Project;
  /** The agent types that scenarios put in it. */
  users: readonly LevelUser[];
  /** `path` leads on from the object. */
  warn(object: LevelObject, message: string, ...path: (string | number)[]): void;
}

/** All that one folder of vehicles adds to the simulator. */
export interface Kit {
  models: readonly BodyModel[];
  features: readonly Feature[];
  reviewLevel?(review: LevelReview): void;
}
