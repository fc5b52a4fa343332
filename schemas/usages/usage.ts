import type { Span } from "../expression/syntax.ts";
import type { JsonPath } from "../problems/problem.ts";

/** Something that files call by name. */
export interface Named {
  kind: "variable" | "event" | "file" | "object" | "node" | "state" | "agent" | "function" | "cue";
  name: string;
  /**
   * A variable's or state's behaviour, a file's kind, a level object's type or an agent's scenario. Events, cues,
   * functions and node types belong to nothing.
   */
  owner?: string;
  /** The level that an object lies in. */
  level?: string;
}

/** A place in a document that names something. */
export interface Mention extends Omit<Named, "owner"> {
  /** Several where the place serves several behaviours, as a control point's values do. */
  owners: readonly string[];
  path: JsonPath;
  elementId?: string;
  /** The scenario's entry that an agent comes from: `guard` for `guard-2`. */
  group?: string;
  /**
   * The name is the `value` at the path, the last `key` of the path, or a span of the expression there. A subtree's
   * unset input is bound by name, so it mentions both the callee's `input` and the caller's variable, its `source`.
   */
  spelling: "value" | "key" | "input" | "source" | Span;
}

export interface Usage extends Mention {
  /** The file's path. */
  file: string;
}
