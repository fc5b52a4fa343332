import type { BehaviourNode } from "../../../schemas/formats/behaviour-types.ts";
import { Ids } from "../ids.ts";
import { NodeMaker } from "../node-maker.ts";
import { numberIn } from "../reading/entry.ts";
import type { Placed } from "../reading/place.ts";
import type { Literal } from "../scripts/syntax.ts";

/** What a node's port, or a subtree's input, is given. `isImplied` says that the source shares it without naming it. */
export type Argument = { variable: string; isImplied?: boolean } | { literal: Literal };

/** Text that spells a number or a truth value, as that value. "007" is kept as text. */
export function literalIn(text: string): Literal {
  if (/^(true|false)$/i.test(text)) return text.toLowerCase() === "true";
  return /^0\d/.test(text) ? text : (numberIn(text) ?? text);
}

/** A behaviour in the making. */
export class Tree {
  readonly ids = new Ids();
  readonly variables = new Map<string, Literal | undefined>();
  /** The names in capitals that a warning has been given for. */
  readonly doubted = new Set<string>();
  readonly inputs = new Set<string>();
  readonly loose: BehaviourNode[] = [];
  /** No other tree runs it, so a key written with @ is its own. */
  isOutermost = false;
  root: BehaviourNode | undefined;
  note: string | undefined;
  sourceNodes = 0;

  constructor(
    readonly key: string,
    readonly title: string,
    readonly at: Placed,
  ) {}

  /** Gives its name back. */
  use(variable: string): string {
    if (!this.variables.has(variable)) this.variables.set(variable, undefined);
    return variable;
  }

  /** What a variable's type is kept under. Each tree has its own variables. */
  keyOf(variable: string): string {
    return JSON.stringify({ tree: this.key, variable });
  }

  maker(at: Placed): NodeMaker {
    return new NodeMaker(this.ids, at);
  }
}
