import type { Value } from "../../../runtime/index.ts";
import type { Thinking } from "../../../runtime/scheduling.ts";
import type { BodyKind } from "../../../runtime/world.ts";
import type { Actor } from "../../stage/actor.ts";
import type { AgentView, Figure, PlayerInput } from "../../stage/frame.ts";
import type { Stage } from "../../stage/stage.ts";

export interface MetricSpec {
  label: string;
  unit?: string;
  /** By default 0. Null means "none yet". */
  initial?: null;
}

/** How the simulator plays one body. Its limits must include `radius` and `health`. */
export interface BodyModel<Own extends Actor = Actor> {
  definition: Omit<BodyKind<Own>, "equip">;
  /** Beyond those that every body has. */
  metrics: Readonly<Record<string, MetricSpec>>;
  /** Adds the body's own fields to a new actor: those of its definition's `equip`, and those of its physics. */
  equip(actor: Actor, stage: Stage): Own;
  /** Sets the controls from the keyboard. */
  drive(actor: Own, input: PlayerInput): void;
  /** One tick of physics, from the controls. */
  move(actor: Own, stage: Stage): void;
  /** After all have moved, once for all living actors of this body: for collisions among them. */
  interact?(actors: readonly Own[], stage: Stage): void;
  /**
   * Its own fields point into the level's lists, so it is equipped anew when those are edited. With `place` they also say
   * where it is, as a tile does, so the same goes when it is moved by hand.
   */
  remembers?: "level" | "place";
  /** Its controls ask it to go somewhere. If it then gets nowhere, the debugger marks it as stuck. */
  wantsToMove?(actor: Own): boolean;
  /** What the preview says of how it is doing. By default its health, speed, hits, kills and deaths. */
  figures?(actor: Own, stage: Stage): Figure[];
  /** What to draw beyond its position. */
  view(actor: Own): Partial<AgentView>;
}

/** An agent type with its names looked up and its defaults filled in. */
export interface Role {
  model: BodyModel;
  thinking: Thinking | undefined;
  limits: Readonly<Record<string, number>>;
  behaviour: string | undefined;
  colour: string | undefined;
  metrics: Readonly<Record<string, MetricSpec>>;
  /** The agent type's values under `more`, without any that the behaviour has no variable for. */
  variables(more: Record<string, Value>): Record<string, Value>;
}

export const commonMetrics: Readonly<Record<string, MetricSpec>> = {
  distance: { label: "Distance covered", unit: "m" },
  wallHits: { label: "Wall hits" },
  shots: { label: "Shots" },
  hits: { label: "Hits" },
  kills: { label: "Kills" },
  deaths: { label: "Deaths" },
  damageTaken: { label: "Damage taken" },
};
