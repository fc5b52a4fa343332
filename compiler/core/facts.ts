// What code that is compiled for explaining can report. A game sends only numbers: the debugger has the words.
import type { ValueType } from "../../schemas/formats/values.ts";
import type { Status } from "../../schemas/program/instructions.ts";
import type { Element, State } from "./elements.ts";

/** Why a node failed, or passed a child over. */
export type Cause =
  | "timed out"
  | "cooling"
  | "used up"
  | "has run"
  | "unlucky"
  | "resting"
  | "no way"
  | "way chosen"
  | "drawn"
  | "options scored"
  | "action picked"
  | "committed"
  | "not heard"
  | "no such item"
  | "nobody"
  | "places taken"
  | WorldCause;

/** The same, of the character verbs. */
export type WorldCause =
  | "no body"
  | "no target"
  | "no place"
  | "noticed"
  | "unseen"
  | "unheard"
  | "uncertain"
  | "no map"
  | "no threat"
  | "no point to score by"
  | "no point"
  | "no way there"
  | "no waypoint"
  | "no slot"
  | "cannot turn"
  | "in the air"
  | "too far to jump"
  | "no animation";

/** One side of a comparison. */
export interface Side {
  text: string;
  isLiteral: boolean;
}

/** One test within a condition. */
export interface Probe {
  text: string;
  isNegated: boolean;
  comparison?: { left: Side; operator: string; right: Side; type: ValueType; unit: string | undefined };
}

export type FactKind =
  | { kind: "ticking" }
  | { kind: "answered"; status: Status | "skipped" }
  /** Its own test refused a look-ahead. */
  | { kind: "refused" }
  | { kind: "cause"; cause: Cause }
  /** A condition starts; each test in it follows, with the values that it compared, and then its answer. */
  | { kind: "asking" }
  | { kind: "test"; probe: Probe; holds: boolean }
  | { kind: "found"; holds: boolean }
  /** A machine's round starts. Each transition that could fire in it then says how it stands. */
  | { kind: "round" }
  | { kind: "standing" }
  /** The transition that was just taken leaves and enters only what is inside `domain`. */
  | { kind: "domain"; domain: State }
  /** The numbers behind a node's table in the inspector. */
  | { kind: "working" };

export type Fact = FactKind & {
  element: Element;
  /** How many values follow its number. */
  count: number;
};
