import type { Level } from "../../schemas/formats/level.ts";
import type { Project } from "../../schemas/project.ts";
import type { Frame, Inspection, LogEntry, PlayerInput } from "../../simulator/frame.ts";

// The run lives in a worker. The editor and the popped-out window are both its viewers: each asks for an update
// when it has drawn the last, so a busy viewer holds up nobody and comes back to no backlog.

export const MOST_LOG_ENTRIES = 500;

export type Order =
  /** `folder` tells an edit from another project. */
  | { type: "load"; folder: string | undefined; project: Project }
  | { type: "scenario"; name: string }
  | { type: "seed"; seed: number }
  | { type: "speed"; speed: number }
  | { type: "watch"; agent: string }
  | { type: "input"; input: PlayerInput }
  | { type: "play" | "pause" | "step" | "restart" };

/** What a viewer has already. */
export interface Seen {
  version: number;
  run: number;
  logged: number;
}

export type Request = Order | { type: "pull"; seen: Seen | undefined } | { type: "listen"; channel: string };

export interface Status {
  scenario: string | undefined;
  seed: number;
  speed: number;
  playing: boolean;
  /** In ticks. */
  length: number;
  /** Only while paused. */
  checksum: string | undefined;
  /** Why it cannot run. */
  error: string | undefined;
  watched: string | undefined;
  /** An edit cut the run before this one short. */
  restartedByEdit: boolean;
  /** The keyboard has taken over the player. */
  steered: boolean;
}

/** What stays the same throughout a run. */
export interface Setting {
  scenarios: { value: string; label: string }[];
  levelName: string | undefined;
  level: Level | undefined;
}

export type NumberedEntry = LogEntry & { number: number };

export interface Update {
  seen: Seen;
  status: Status;
  /** Only when the run is new to this viewer. */
  setting: Setting | undefined;
  frame: Frame | undefined;
  inspection: Inspection | undefined;
  /** What this viewer has not seen. */
  log: NumberedEntry[];
}

export interface Port {
  postMessage(message: unknown): void;
  onmessage: ((event: MessageEvent) => void) | null;
}
