import type { Action, Breakpoint, Ghost, Hit, Plot, Recording } from "../../../debugger/index.ts";
import type { FlightContent } from "../../../runtime/debug.ts";
import type { Level } from "../../../schemas/formats/level.ts";
import type { FlightSource } from "../../../schemas/program/flight.ts";
import type { Project } from "../../../schemas/project.ts";
import type { Variation } from "../../../simulator/index.ts";
import type { Frame, Inspection, LogEntry, PlayerInput } from "../../../simulator/stage/frame.ts";
import type { Question } from "./answers.ts";

// The run lives in a worker. The editor and the popped-out window are both its viewers: each asks for an update
// when it has drawn the last, so a busy viewer holds up nobody and comes back to no backlog.

export const MOST_LOG_ENTRIES = 500;

export type Plotted = Omit<Plot, "points">;

export type Order =
  /** `folder` tells an edit from another project. */
  | { type: "load"; folder: string | undefined; project: Project }
  | { type: "recording"; recording: Recording }
  | { type: "scenario"; name: string }
  | { type: "seed"; seed: number }
  /** Starts a run of a sweep or, with none, goes back to the scenario as it is written. */
  | { type: "vary"; trial?: { scenario: string; seed: number; variation: Variation } }
  | { type: "speed"; speed: number }
  | { type: "watch"; agent: string }
  | { type: "input"; input: PlayerInput }
  | { type: "intervene"; action: Exclude<Action, { type: "edit" | "keys" }> }
  | { type: "seek"; tick: number }
  | { type: "skip"; ticks: number }
  | { type: "transition"; direction: 1 | -1; isFolded?: boolean }
  | { type: "breakpoints"; list: readonly Breakpoint[] }
  | { type: "plots"; list: readonly Plotted[] }
  | { type: "play" | "pause" | "step" | "restart" | "dismiss-ghost" };

/** What a viewer has already. */
export interface Seen {
  version: number;
  setting: number;
  edition: number;
  logged: number;
}

/** The next part of an attached game's recording. */
export interface Feed {
  bytes: Uint8Array;
  sources: FlightSource[];
  /** It does not follow on from the last part. */
  isNew: boolean;
  /** The link's count of ticks at its end. */
  gameTick: number;
}

export type Request =
  | Order
  /** Makes the worker replay a game's recording: a file's, or with none one that it is fed. */
  | { type: "flight"; content: FlightContent | undefined }
  | ({ type: "feed" } & Feed)
  | { type: "pull"; seen: Seen | undefined }
  | { type: "listen"; channel: string }
  | { type: "ask"; id: number; question: Question };

export interface Reply {
  id: number;
  answer: unknown;
}

export interface Status {
  scenario: string | undefined;
  seed: number;
  speed: number;
  playing: boolean;
  /** In ticks. */
  length: number;
  /** The furthest tick that has been run. */
  end: number;
  /** Rises when the run, or what is kept of it, changes other than by going on. */
  revision: number;
  /** Only while paused, and not scrubbing. */
  checksum: string | undefined;
  /** Why it cannot run. */
  error: string | undefined;
  watched: string | undefined;
  /** The tick at which the latest edit took effect. */
  editedAt: number | undefined;
  /** The keyboard has taken over the player. */
  steered: boolean;
  /** Something has been done to the run, so it is no longer that of its scenario and seed alone. */
  touched: boolean;
  /** The breakpoint that it is paused at. */
  hit: Hit | undefined;
  /** What came of the last order, if that cannot be seen. */
  remark: string | undefined;
  ghost: (Omit<Ghost, "timeline"> & { end: number }) | undefined;
  variation: Variation | undefined;
  /** Only of a game's recording. */
  flight?: {
    /** It stays at its end as that moves. */
    isFollowing: boolean;
    /** How far a live one's ticks are ahead of the link's. */
    lead: number | undefined;
    /** Of a live one: the watched agent's variables and senses that it has. The game itself shows more senses. */
    recorded?: readonly string[];
  };
}

/** What changes only with an edit. */
export interface Setting {
  scenarios: { value: string; label: string; note?: string }[];
  levelName: string | undefined;
  level: Level | undefined;
  /** Only of a recording: its files as they were at the tick shown. */
  recorded: Project | undefined;
}

export interface Pictures {
  frame: Frame | undefined;
  ghostFrame: Frame | undefined;
  inspection: Inspection | undefined;
  /** Of the entities that the inspection's variables may hold. */
  entityNames: ReadonlyMap<number, string>;
}

export type NumberedEntry = LogEntry & { number: number };

export interface Update extends Pictures {
  seen: Seen;
  status: Status;
  /** Only when it is new to this viewer. */
  setting: Setting | undefined;
  /** What this viewer has not seen. */
  log: NumberedEntry[];
}

export interface Port {
  postMessage(message: unknown): void;
  onmessage: ((event: MessageEvent) => void) | null;
}
