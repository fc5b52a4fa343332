// Apart from the schema, so that a game which loads a bundle does not ship zod.
import type { AgentType } from "./agent-type.ts";
import type { Behaviour } from "./behaviour-types.ts";
import type { Declarations, OwnNode } from "./catalogue.ts";
import type { Formation } from "./formation.ts";
import type { Level } from "./level.ts";

export const BUNDLE_FORMAT = "sortie.bundle";
export const BUNDLE_VERSION = 1;

/** The field of a bundle that holds each kind of file, by name. */
export const BUNDLE_FIELDS = {
  behaviour: "behaviours",
  agent: "agentTypes",
  level: "levels",
  formation: "formations",
} as const;

/** All that a game needs of a project. */
export interface Bundle<LevelName extends string = string, AgentTypeName extends string = string> extends Declarations {
  format: typeof BUNDLE_FORMAT;
  version: number;
  /** By default 2. */
  dimensions?: 2 | 3;
  /** The nodes that the game supplies. */
  nodes: OwnNode[];
  behaviours: Record<string, Behaviour>;
  agentTypes: Record<AgentTypeName, AgentType>;
  levels: Record<LevelName, Level>;
  formations: Record<string, Formation>;
}
