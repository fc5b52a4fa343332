import type { Vector } from "../../maths/plane.ts";

/** Anything in the game that behaviours can sense. The game keeps it up to date; verbs only read it. */
export interface Entity extends Vector {
  /** From 1. An agent's body has its agent's id. */
  id: number;
  /** A body's type, or a level object's such as "objective". */
  kind: string;
  team: string;
  alive: boolean;
  vx: number;
  vy: number;
  /** Degrees, counter-clockwise from +x. */
  heading: number;
  /** 0 for what cannot be hit. */
  radius: number;
  health: number;
  maxHealth: number;
}
