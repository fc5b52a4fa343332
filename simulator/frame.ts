import type { NodeWorking } from "../runtime/debug.ts";
import type { Point, Value } from "../schemas/formats/values.ts";

// What the simulator shows of itself. All of it is plain data, so it can leave a worker.

export const TICKS_PER_SECOND = 60;
export const DT = 1 / TICKS_PER_SECOND;

export function ticksIn(seconds: number): number {
  return Math.round(seconds * TICKS_PER_SECOND);
}

export function secondsInWords(tick: number): string {
  return `${(tick / TICKS_PER_SECOND).toFixed(1)} s`;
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

export interface AgentView {
  id: string;
  agentType: string;
  body: string;
  team: string;
  colour: string;
  player: boolean;
  alive: boolean;
  x: number;
  y: number;
  /** Degrees, counter-clockwise from +x. */
  heading: number;
  speed: number;
  radius: number;
  /** From 0 to 1. */
  health: number;
  /** The names of its innermost active states. */
  state: string;
  /** Its latest cue, while that is fresh. */
  cue?: string;
  sight?: { range: number; degrees: number };
  weaponRange?: number;
  /** What is left of the path that it follows. */
  path?: Point[];
  /** The acceleration that it asks for, in m/s². */
  steering?: Point;
  /** What only this body's drawing needs, such as a plane's roll. */
  details?: Record<string, number>;
}

export interface ShotView {
  kind: "laser" | "bullet" | "bomb";
  x: number;
  y: number;
  heading: number;
  colour: string;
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
  things: ThingView[];
  shots: ShotView[];
  formations: FormationView[];
}

/** A node, state or transition. Ids are unique only within a behaviour, and a subtree brings in another. */
export interface ElementRef {
  behaviour: string;
  id: string;
}

/** The inside of the one agent that is being watched. */
export interface Inspection {
  agent: string;
  behaviour: string | undefined;
  /** Running nodes and active states. `progress` runs from 0 to 1 on a node that is timed. */
  active: (ElementRef & { seconds: number; progress?: number })[];
  /** The latest ending of each node, and the latest taking of each transition. */
  recent: (ElementRef & { tick: number; outcome: "success" | "failure" | "halted" | "taken" })[];
  variables: { name: string; value: Value; unit?: string; isSense: boolean }[];
  /** What its running nodes show of their working. */
  working?: NodeWorking[];
}

export interface LogEntry {
  tick: number;
  agent: string;
  kind: "transition" | "cue" | "world" | "warning" | "error";
  text: string;
  element?: ElementRef;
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
