import { getOwn, sortedEntries } from "../../common/records.ts";
import { type BehaviourScope, scopeOf } from "../../schemas/expression/scope.ts";
import { ExpressionError } from "../../schemas/expression/syntax.ts";
import { type Expectation, typeExpression } from "../../schemas/expression/types.ts";
import type { Behaviour } from "../../schemas/formats/behaviour-types.ts";
import { isExpression, isValueOf, TYPES, type ValueType } from "../../schemas/formats/values.ts";
import { LoadError } from "../../schemas/program/program.ts";
import type { Condition, Value } from "../code/values.ts";
import type { Node, State, Transition, Variable } from "./elements.ts";
import { literal, Translator } from "./expressions.ts";
import type { Inventory } from "./inventory.ts";

/** One use of one behaviour file within a program: what its names mean there. */
export class Unit {
  readonly variables = new Map<string, Variable>();
  readonly states = new Map<string, State>();
  readonly scope: BehaviourScope;

  constructor(
    readonly inventory: Inventory,
    readonly name: string,
    readonly behaviour: Behaviour,
    /** For a subtree: who runs it, and the inputs that are the caller's variables under another name. */
    readonly call?: { caller: Unit; node: Node; aliases: ReadonlyMap<string, Variable> },
  ) {
    if (behaviour.body !== undefined && !inventory.catalogue.bodies.has(behaviour.body)) {
      throw new LoadError(name, undefined, `The body "${behaviour.body}" is not registered.`);
    }
    this.scope = scopeOf(behaviour, inventory.catalogue);
    for (const [variable, declaration] of sortedEntries(behaviour.variables)) {
      const alias = call?.aliases.get(variable);
      this.variables.set(variable, alias ?? inventory.declare(name, variable, declaration, call?.node.index ?? 0));
    }
  }

  variable(name: string): Variable | undefined {
    const { body = "" } = this.behaviour;
    const sense = getOwn(this.inventory.catalogue.bodies.get(body)?.senses, name);
    return this.variables.get(name) ?? (sense && this.inventory.sense(name, sense, body));
  }

  translator(source: unknown, expected: Expectation, owner: Node | Transition): Translator {
    if (typeof source !== "string") throw this.fault(owner, "An expression must be text.");
    try {
      return new Translator(this.inventory.code, this, typeExpression(source, this.scope, expected), owner);
    } catch (error) {
      if (!(error instanceof ExpressionError)) throw error;
      throw this.fault(owner, `In "${source}", column ${error.offset + 1}: ${error.message}`);
    }
  }

  condition(source: unknown, owner: Node | Transition): Condition {
    return this.translator(source, { type: "boolean", pure: true }, owner).condition();
  }

  /** Of a literal or `{ expr }`. */
  value(given: unknown, type: ValueType, owner: Node | Transition): Value {
    if (isExpression(given)) return this.translator(given.expr, { type, pure: false }, owner).value(type);
    if (!isValueOf(type, given)) throw this.fault(owner, `${JSON.stringify(given)} must be ${TYPES[type].words}.`);
    return literal(given);
  }

  fault({ id }: { id: string }, reason: string): LoadError {
    return new LoadError(this.name, id, reason);
  }
}
