import type { Agent } from "../../runtime/index.ts";
import type { Vector } from "../../runtime/maths.ts";
import type { Entity, World } from "../../runtime/world.ts";
import type { Actor, Casting, Thing } from "./actor.ts";
import type { Incident, ShotView } from "./frame.ts";

export interface Shot {
  kind: ShotView["kind"];
  x: number;
  y: number;
  vx: number;
  vy: number;
  /** m/s², downwards. */
  gravity: number;
  secondsLeft: number;
  damage: number;
  /** Above 0, it hurts every enemy this near to where it ends. */
  blast: number;
  /** m/s. */
  knockback?: number;
  /** It comes down at `to` after these seconds, and makes a noise of that name. With no gravity it passes over all in its way. */
  lob?: { name: string; seconds: number; to: Vector };
  /** The entity that fired it, and that one's team and colour. */
  by: number;
  team: string;
  colour: string;
}

/** The running game, as bodies and features see it. */
export interface Stage {
  readonly world: World;
  readonly tick: number;
  /** In order of first appearance, the dead included. */
  readonly actors: readonly Actor[];
  readonly things: readonly Thing[];
  /** The world's own seeded stream, from 0 up to 1. */
  random(): number;
  spawn(casting: Casting): Actor;
  /** Brings a dead actor back at its start, as a new entity with its old metrics. */
  revive(actor: Actor): Actor;
  addThing<Fields extends Omit<Thing, "id">>(fields: Fields): Fields & Thing;
  /** Nothing if it has no behaviour, is dead, or a human has taken over. */
  agentOf(actor: Actor): Agent | undefined;
  fire(by: Actor, shot: Omit<Shot, "by" | "team" | "colour">): void;
  /** `by` is the entity to credit, or 0. `place` is where it was hit: by default its middle. */
  damage(target: Entity, amount: number, by: number, place?: Readonly<Vector>): void;
  /** For the preview to show. It changes nothing in the run. */
  mark(kind: Incident["kind"], where: Pick<Entity, "id" | "x" | "y" | "radius">, damage?: number): void;
  /** For the Log panel. */
  say(actor: Actor, text: string): void;
}
