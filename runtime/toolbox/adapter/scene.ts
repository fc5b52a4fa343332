import type { Agent } from "../../agents/agent.ts";
import type { Presence, WorldAdapter } from "../../agents/world-adapter.ts";
import type { PlacedFormation } from "../world/formations.ts";
import type { Knower, Knowledge, Mind } from "../world/knowledge.ts";
import type { LevelMap } from "../world/level-map.ts";

/** A world as the operations see it: Sortie's own or a game's. */
export interface Scene {
  /** A call that it lacks throws, naming itself. */
  readonly adapter: Required<Omit<WorldAdapter, "level" | "near">>;
  readonly knowledge: Knowledge;
  readonly level: LevelMap;
  readonly formations: readonly PlacedFormation[];
  /** It leaves heights out. */
  readonly isFlat: boolean;
  readonly hasAnimations: boolean;
  knower(agent: Agent): Knower;
  mindToChange(id: number): Mind;
  /** Nothing if it is dead or gone. The result is reused. */
  find(entity: number): Presence | undefined;
  findBody(agent: Agent): Presence | undefined;
  /**
   * Writes into `list`, and counts, the enemies within `metres` and a further `perSpeed` for each m/s at which they move.
   * Some that are further off may be among them.
   */
  listEnemies(agent: Agent, metres: number, perSpeed: number, list: number[]): number;
  /** 0 if there is none. */
  nearestEnemy(agent: Agent): number;
  isOnGround(agent: Agent): boolean;
}

/** Throws if the world does not have it, which must not pass for seeing nobody or finding no way. */
export function bodyOf(scene: Scene, agent: Agent): Presence {
  const body = scene.findBody(agent);
  if (!body) throw new Error(`locate does not find entity ${agent.id}. Remove its agent when its body goes.`);
  return body;
}

export function newPresence(): Presence {
  return {
    x: 0.5,
    y: 0.5,
    z: 0.5,
    vx: 0.5,
    vy: 0.5,
    vz: 0.5,
    heading: 0.5,
    radius: 0.5,
    topSpeed: 0.5,
    health: 0.5,
    team: "",
  };
}

export function lacking(part: string): never {
  throw new Error(`The game's world lacks ${part}.`);
}
