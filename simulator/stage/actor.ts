import type { Value } from "../../runtime/index.ts";
import type { Pace } from "../../runtime/scheduling.ts";
import type { Body, Entity } from "../../runtime/world.ts";

// All that changes in an actor or a thing lies in plain fields: numbers, text, and lists and objects of those. Another
// entity is kept as its id. That is what lets a snapshot copy them without knowing their kinds.

/** What an actor is made from, and made from again when it comes back. */
export interface Casting {
  /** Its id in scenarios and summaries. */
  name: string;
  /** The name that it shares with others of its scenario entry or spawner. */
  group: string;
  agentType: string;
  team: string;
  isPlayer: boolean;
  x: number;
  y: number;
  heading: number;
  /** Seconds; 0 for never. */
  respawn: number;
  variables: Record<string, Value>;
}

/** An agent's body. Each body's model adds its own fields. */
export interface Actor extends Body {
  readonly limits: Readonly<Record<string, number>>;
  casting: Casting;
  metrics: Record<string, number | null>;
  /** The ids of the states that it has entered, in the order of first visits. */
  visited: string[];
  /** The tick on which it died or last touched a wall; -1 for never. */
  diedAt: number;
  touchedWallAt: number;
  /** If its type has a think rate. */
  pace?: Pace;
  /** Only for drawing, and not part of the state. */
  pathAhead?: number[];
}

/** A level object that is an entity, such as an objective. Each feature adds its own fields. */
export interface Thing extends Entity {
  objectId: string;
  /** What only its drawing needs. */
  details?: Record<string, number>;
}

export function isActor(entity: Entity): entity is Actor {
  return "casting" in entity;
}

export function count(actor: Actor, metric: string, amount = 1): void {
  actor.metrics[metric] = (actor.metrics[metric] ?? 0) + amount;
}

/** Whether a scenario's `name` means this actor. */
export function isCalled({ casting }: Actor, name: string): boolean {
  return casting.name === name || casting.group === name;
}
