import type { BehaviourNode } from "../formats/behaviour-types.ts";
import type { Reference } from "../formats/fields.ts";
import type { VariableType } from "../formats/shapes.ts";
import type { Value, ValueType } from "../formats/values.ts";

/**
 * A value type takes a literal or `{ expr }`. The others take plain text: `condition` a pure expression, `choice` one
 * of `choices`, `variable` a variable's name, `value` an expression of that variable's type, `event` an event's name,
 * `name` a name that means something only within the node. A `table` is a list of rows, each with its `columns`.
 */
export type ParamType = ValueType | "condition" | "choice" | "variable" | "value" | "event" | "name" | "table";

export type ParamSpecs = Readonly<Record<string, ParamSpec>>;

/** A kind of name that no file declares: one place brings it into being, and others must spell it alike. */
export type SharedName = "map" | "tag" | "token" | "listening unit" | "commanded unit";

export interface ParamSpec {
  type: ParamType;
  label: string;
  description?: string;
  unit?: string;
  /** With neither a default nor `optional`, the parameter is required. */
  default?: Value;
  optional?: boolean;
  /** What a required parameter starts as in a new node. */
  suggestion?: Value;
  min?: number;
  max?: number;
  whole?: boolean;
  choices?: readonly string[];
  /** What the inspector calls the choices, where their values would not do. */
  choiceLabels?: Readonly<Record<string, string>>;
  /** On a `text` parameter. */
  refersTo?: Reference;
  /** On a `text` parameter: it brings a name of this kind into being. */
  provides?: SharedName;
  /** On a `text` parameter: something in the project should provide this name. */
  expects?: SharedName;
  /** It has a meaning only while the `choice` beside it of this name is one of these. */
  onlyWith?: readonly [name: string, ...choices: string[]];
  /** It takes only a literal, so that it can be drawn. */
  fixed?: boolean;
  /** The type that a `variable` must have. */
  of?: ValueType;
  /** The types that a `variable` may have. By default any but a list or tally. */
  holds?: readonly VariableType[];
  /** This `value` or `variable` has the type of the items of the list that the parameter of this name names. */
  itemOf?: string;
  /** This `variable` is a subtree's input, and so may be written as `{ expr }`, as the other inputs are. */
  isBinding?: boolean;
  /** Of a `name`: the names that it can be, given the node's parameters. */
  among?(params: Readonly<Record<string, unknown>>): string[];
  /** Of a `table`. One that is left out has no rows. */
  columns?: ParamSpecs;
  /** What one row is called: "rule". */
  row?: string;
  /** One row in a few words, for the node's caption. With none, rows are counted. */
  rowCaption?(words: ParamWords): string;
  /** The rows that a new table starts with. */
  rows?: readonly object[];
  /** How the inspector shows a table: as one of its charts, or each row as a sentence. By default as forms. */
  view?: "curve" | "sets" | "sentences";
}

export const CATEGORIES = [
  "states",
  "flow",
  "decisions",
  "decorators",
  "conditions",
  "actions",
  "senses",
  "tactics",
  "movement",
  "combat",
] as const;
export type Category = (typeof CATEGORIES)[number];

/**
 * How a reactive parent sees a node without running it. With none, it is always ready.
 * `check`: ready if true. `inverted`: a check if its child is. `gate`: ready if it would let its child in, and the child is
 * ready. `listener`: a gate whose child has no say while its `each` is on. `child`, `sequence`, `selector`: by its children.
 */
export type LookAhead = "check" | "inverted" | "never" | "gate" | "listener" | "child" | "sequence" | "selector";

/** A node's parameters in words, with their units ("2 s", "speed * 2"). One that is unset has no entry. */
export type ParamWords = Readonly<Record<string, string | undefined>>;

/** A family of the toolbox's nodes, which a body says that it can run. */
export type Capability = "steering" | "senses" | "tactics" | "character";

/** All of a node type but what it does. The palette, inspector, checks and JSON Schema are made from it. */
export interface NodeSpec {
  type: string;
  label: string;
  category: Category;
  description: string;
  /** The name of a Lucide icon. By default its category's. */
  icon?: string;
  /** The bodies that can run it by name. By default any, or none. `bodiesFor` gives them all. */
  bodies?: readonly string[];
  /** So can every body that has this. */
  capability?: Capability;
  /** It asks only what a world adapter can answer, so it runs in a game's own world too, and needs no body. */
  asksWorld?: boolean;
  /** A supplied node of the same type, which the bodies that it names run in its place. */
  supplied?: NodeSpec;
  /** The type of level object without which it can only fail. */
  needs?: string;
  /** By default none. */
  children?: "one" | "many";
  /** The type of decorator that holds what it needs to know of each child. The editor adds one round a new child. */
  branch?: string;
  /** The child that the editor gives a new one, if the body can run that. */
  startsWith?: Pick<BehaviourNode, "type" | "params">;
  /** It picks among its children by a rule of its own, and `explain`s each one that it passes over. */
  chooses?: boolean;
  params: ParamSpecs;
  lookAhead?: LookAhead;
  /** It runs until it fails or is halted. */
  neverSucceeds?: boolean;
  /** Several of its children may run at once. */
  concurrent?: boolean;
  /** It tries its children again from the first on every tick. */
  preempts?: boolean;
  /** Its `when` reads the event that it is looking at, and its child the one that it took. */
  listens?: boolean;
  /** It goes wrong under Think every. */
  needsEveryTick?: boolean;
  /** One line for its card. */
  caption?(words: ParamWords): string;
  /** What is suspect about a node beyond its parameters' types. */
  warnings?(node: BehaviourNode): string[];
}

/** A variable that the body keeps up to date. */
export interface SenseSpec {
  type: ValueType;
  description: string;
  unit?: string;
}

export interface LimitSpec {
  label: string;
  default: number;
  unit?: string;
  min?: number;
  max?: number;
  description?: string;
}

export interface FunctionSpec {
  name: string;
  description: string;
  params: readonly ValueType[];
  returns: ValueType;
  /** Takes further numbers after its parameters. */
  variadic?: boolean;
  /** Draws a random number, so it has no place in a condition. */
  impure?: boolean;
  /** One of the language's own, whose arguments or result `params` and `returns` cannot describe. */
  form?: "if" | "state" | "point" | "count" | "contains" | "item" | "tally";
  /** Its points have a z, in a project that has. The others are given only x and y. */
  spatial?: boolean;
  /** It goes wrong under Think every. */
  needsEveryTick?: boolean;
  /** Its first argument is a name that something in the project should provide. */
  expects?: SharedName;
}

export interface BodySpec {
  type: string;
  label: string;
  description: string;
  senses: Readonly<Record<string, SenseSpec>>;
  limits: Readonly<Record<string, LimitSpec>>;
  capabilities?: readonly Capability[];
  /** The events that the world sends it, and when. */
  events: Readonly<Record<string, string>>;
}

/** Everything that a behaviour can name, by type or name. */
export interface Catalogue {
  nodes: ReadonlyMap<string, NodeSpec>;
  bodies: ReadonlyMap<string, BodySpec>;
  functions: ReadonlyMap<string, FunctionSpec>;
  /** The game's own. */
  senses?: ReadonlyMap<string, SenseSpec>;
  /** How many numbers a point is. By default 2. */
  dimensions?: number;
}

/** The types of the bodies that can run a node. Undefined if it runs on any, or with none. */
export function bodiesFor({ bodies, capability }: NodeSpec, catalogue: Catalogue): readonly string[] | undefined {
  if (!capability) return bodies;
  const capable = [...catalogue.bodies.values()].filter(({ capabilities }) => capabilities?.includes(capability));
  return [...(bodies ?? []), ...capable.map(({ type }) => type)];
}

export function runsOn(spec: NodeSpec, body: string | undefined, catalogue: Catalogue): boolean {
  if (body === undefined && spec.asksWorld) return true;
  return bodiesFor(spec, catalogue)?.includes(body ?? "") ?? true;
}

/** What a node of that type is in a behaviour of that body. */
export function specOn(catalogue: Catalogue, type: string, body: string | undefined): NodeSpec | undefined {
  const spec = catalogue.nodes.get(type);
  return spec?.supplied?.bodies?.includes(body ?? "") ? spec.supplied : spec;
}
