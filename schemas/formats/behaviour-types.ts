// Written out because zod's recursive schemas lose their types in declaration files.
import type { BehaviourEditorData } from "./behaviour-editor-data.ts";
import type { Shape } from "./shapes.ts";
import type { TroubleKind } from "./trouble-kinds.ts";
import type { Expression, Value } from "./values.ts";

export type Result = "success" | "failure";

/** `agent`: its own. `input`: bound by a subtree's caller. `team`, `world`: shared with other agents. */
export type VariableScope = "agent" | "input" | "team" | "world";

export interface Variable extends Shape {
  default?: Value;
  min?: number;
  max?: number;
  unit?: string;
  choices?: string[];
  scope?: VariableScope;
  note?: string;
}

/** What nodes, states and transitions have in common. */
export interface Element {
  id: string;
  name?: string;
  note?: string;
  disabled?: boolean;
  /** The kinds of trouble that are meant here, and so are not reported. */
  intended?: TroubleKind[];
}

export interface BehaviourNode extends Element {
  type: string;
  /** While it runs, only what is `forced` cuts it short. */
  committed?: boolean;
  /** Of a guard. */
  forced?: boolean;
  /** Literals or `{ expr }`. Their types are checked against the node's definition, not by the file's shape. */
  params?: Record<string, unknown>;
  children?: BehaviourNode[];
  /** The rest is for `machine` nodes. */
  initial?: string | string[];
  transitions?: Transition[];
  states?: State[];
}

export interface State extends Element {
  kind?: "parallel" | "final" | "history";
  committed?: boolean;
  result?: Result;
  deep?: boolean;
  initial?: string | string[];
  enter?: BehaviourNode[];
  do?: BehaviourNode;
  exit?: BehaviourNode[];
  transitions?: Transition[];
  states?: State[];
}

export interface Transition extends Element {
  to?: string | string[];
  on?: string | string[];
  when?: string;
  for?: number | Expression;
  after?: number | Expression;
  done?: Result | "any";
  internal?: boolean;
  forced?: boolean;
  actions?: BehaviourNode[];
}

export interface Behaviour {
  format: "sortie.behaviour";
  version: number;
  name?: string;
  note?: string;
  /** The body whose senses and verbs it may use. */
  body?: string;
  variables?: Record<string, Variable>;
  /** Ticked in order before the root, on every tick. */
  background?: BehaviourNode[];
  root: BehaviourNode;
  editor?: BehaviourEditorData;
}
