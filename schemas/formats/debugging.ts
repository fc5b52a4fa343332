import type { Value } from "./values.ts";

// What the debugger shows and is told, whether of the preview or of an attached game. All of it is plain data.

/** The debugger counts time in these, whatever a game's own step is. */
export const TICKS_PER_SECOND = 60;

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
}

export interface LogEntry {
  tick: number;
  agent: string;
  kind: "transition" | "cue" | "world" | "warning" | "error";
  /** Of a transition: the name of the state that was entered. `logInWords` makes a sentence of it. */
  text: string;
  /** The name of the transition that led there. */
  by?: string;
  element?: ElementRef;
}

export type Breakpoint = {
  /** One agent or group. With none, any. */
  agent?: string;
} & (
  | ({ on: "enter" | "exit" | "take" } & ElementRef)
  /** It matches as a transition's `on` does. */
  | { on: "event"; event: string }
  /** When it turns true. Agents to which it makes no sense are passed over. */
  | { on: "condition"; when: string }
);

export interface Stop {
  breakpoint: Breakpoint;
  agent: string;
  /** Of the element or the event that it met. */
  name: string;
}

/** A stop, put into words. */
export interface Hit extends Stop {
  text: string;
}
