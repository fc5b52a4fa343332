import type { NodeWorking } from "../../runtime/debug.ts";
import { type Inspection as AgentInspection, TICKS_PER_SECOND } from "../../schemas/formats/debugging.ts";
import type { Point } from "../../schemas/formats/values.ts";

export type { ElementRef, LogEntry } from "../../schemas/formats/debugging.ts";

// What the simulator shows of itself. All of it is plain data, so it can leave a worker.

export { TICKS_PER_SECOND };
export const DT = 1 / TICKS_PER_SECOND;

export function ticksIn(seconds: number): number {
  return Math.round(seconds * TICKS_PER_SECOND);
}

/** As a clock reads: a tenth shows once it has passed. */
export function secondsInWords(tick: number): string {
  return `${(Math.floor((tick * 10) / TICKS_PER_SECOND) / 10).toFixed(1)} s`;
}

/** The keys that a human holds. Each body turns them into its own controls. */
export interface PlayerInput {
  /** -1 left, 1 right. */
  x: number;
  /** -1 down, 1 up. */
  y: number;
  fire: boolean;
  /** The second weapon or action. */
  special: boolean;
}

/** A number that says how a body is doing, such as a car's lap or a plane's fuel. */
export interface Figure {
  label: string;
  /** With its unit. */
  text: string;
  /** From 0 to 1, for one that is shown as a gauge too. */
  share?: number;
  /** On a body's main figure: the words for it beside the body. */
  brief?: string;
}

/** How long an incident stays in the frames. */
export const INCIDENT_TICKS = TICKS_PER_SECOND;

/** Something sudden, which the preview marks where it happened. */
export interface Incident {
  kind: "hit" | "death" | "crash" | "blast";
  /** The first tick whose frame shows it. */
  tick: number;
  /** Who suffered it or, for a blast, who caused it. */
  entity: number;
  x: number;
  y: number;
  radius: number;
  /** The health that a hit took. */
  damage?: number;
}

/** What a running node is about to do to others. */
export type Threat =
  | {
      kind: "swing";
      phase: "wind-up" | "active" | "recovery";
      /** Of that phase, from 0 to 1. */
      share: number;
      shape: "arc" | "box" | "circle";
      reach: number;
      /** An arc's degrees, or a box's width. */
      size: number;
      ahead: number;
    }
  | { kind: "aim"; share: number; at: Point; blast: number }
  | { kind: "cone"; outline: Point[] };

export type PlayerMove = "swing" | "shoot" | "dash" | "throw";

export interface AgentView {
  id: string;
  agentType: string;
  body: string;
  team: string;
  colour: string;
  player: boolean;
  /** Of the player: what Space and Shift do for it on foot. */
  moves?: PlayerMove[];
  alive: boolean;
  x: number;
  y: number;
  /** Degrees, counter-clockwise from +x. */
  heading: number;
  /** It is drawn as a disc, which faces no way. */
  isHeadingUnknown?: boolean;
  speed: number;
  radius: number;
  /** From 0 to 1. */
  health: number;
  /** The names of its innermost active states. */
  state: string;
  /** Its latest cue, while that is fresh. */
  cue?: string;
  /** That cue is so new that it may still be a warning of what comes. */
  isWarning?: boolean;
  sight?: { range: number; degrees: number };
  weaponRange?: number;
  threats?: Threat[];
  /** What is left of the path that it follows. */
  path?: Point[];
  /** The acceleration that it asks for, in m/s². */
  steering?: Point;
  /** In a crowd, only the watched agent has them. */
  figures?: Figure[];
  /** What only this body's drawing needs, such as a plane's roll. */
  details?: Record<string, number>;
}

export interface ShotView {
  kind: "laser" | "bullet" | "bomb" | "ball";
  x: number;
  y: number;
  heading: number;
  colour: string;
  /** Where a lobbed one will come down, and the share of its flight that is over. */
  lob?: { to: Point; share: number; blast: number };
}

export interface FormationView {
  name: string;
  anchor: Point;
  slots: { id: string; at: Point; holder: string | undefined }[];
}

/** A level object that can move or be destroyed. It is drawn from this, not from the level. */
export interface ThingView {
  /** The level object's. */
  id: string;
  kind: string;
  alive: boolean;
  x: number;
  y: number;
  heading: number;
  /** From 0 to 1. */
  health: number;
  details?: Record<string, number>;
}

export interface Frame {
  tick: number;
  agents: AgentView[];
  /** In a game's recording: the entities that it followed, and that are no recorded agents. */
  others?: AgentView[];
  things: ThingView[];
  shots: ShotView[];
  formations: FormationView[];
  incidents?: Incident[];
  /** Their ids. */
  shutDoors?: string[];
}

export interface Inspection extends AgentInspection {
  /** What its running nodes show of their working. */
  working?: NodeWorking[];
}

export interface RunSummary {
  seed: number;
  ticks: number;
  checksum: string;
  agents: {
    id: string;
    agentType: string;
    alive: boolean;
    x: number;
    y: number;
    visited: string[];
    metrics: Record<string, number | null>;
  }[];
}

export function isInWindow({ from = 0, until }: { from?: number; until?: number }, tick: number): boolean {
  return tick >= ticksIn(from) && (until === undefined || tick <= ticksIn(until));
}
