import { getOwn, sortedEntries } from "../../common/records.ts";
import { type BehaviourScope, scopeOf } from "../../schemas/expression/scope.ts";
import { ExpressionError } from "../../schemas/expression/syntax.ts";
import { type Expectation, typeExpression } from "../../schemas/expression/types.ts";
import type { Behaviour } from "../../schemas/formats/behaviour-types.ts";
import { rowOf } from "../../schemas/formats/shapes.ts";
import { isExpression, type Value as JsonValue, type ValueType } from "../../schemas/formats/values.ts";
import { LoadError } from "../../schemas/program/program.ts";
import type { Condition, Value } from "../code/values.ts";
import type { Node, State, Transition, Variable } from "./elements.ts";
import { type EventSource, eventAround, eventAt, lookedAt, transitionEvent } from "./event-data.ts";
import { literal, Translator } from "./expressions.ts";
import type { Inventory } from "./inventory.ts";
import type { SenseRule } from "./rule.ts";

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
    const { inventory } = this;
    const { body = "" } = this.behaviour;
    const ofGame: SenseRule | undefined = inventory.catalogue.senses?.get(name);
    const sense = ofGame ?? getOwn(inventory.catalogue.bodies.get(body)?.senses, name);
    if (this.variables.has(name) || !sense) return this.variables.get(name);
    const variable = inventory.sense(name, sense, ofGame ? undefined : body);
    if (ofGame?.play && !inventory.playedSenses.has(variable)) inventory.playedSenses.set(variable, ofGame.play(this));
    return variable;
  }

  /** `event` is what `event.amount` means there, if that is not what it usually means for `owner`. */
  translator(source: unknown, expected: Expectation, owner: Node | Transition, event?: EventSource): Translator {
    const { code } = this.inventory;
    // It is looked for only when a field is read, since only then does anything have to hold it.
    const usual: EventSource = (field) => {
      if (owner.kind === "transition") return transitionEvent(code, owner)(field);
      return (owner.spec.listens ? eventAt(code, lookedAt(code, owner)) : eventAround(code, owner))(field);
    };
    if (typeof source !== "string") throw this.fault(owner, "An expression must be text.");
    try {
      return new Translator(code, this, typeExpression(source, this.scope, expected), owner, event ?? usual);
    } catch (error) {
      if (!(error instanceof ExpressionError)) throw error;
      throw this.fault(owner, `In "${source}", column ${error.offset + 1}: ${error.message}`);
    }
  }

  condition(source: unknown, owner: Node | Transition, event?: EventSource): Condition {
    return this.translator(source, { type: "boolean", pure: true }, owner, event).condition();
  }

  /** Of a literal or `{ expr }`. */
  value(given: unknown, type: ValueType, owner: Node | Transition, event?: EventSource): Value {
    if (isExpression(given)) return this.translator(given.expr, { type, pure: false }, owner, event).value(type);
    const { dimensions } = this.inventory.code;
    const row = rowOf({ type }, dimensions);
    if (!row.accepts(given)) throw this.fault(owner, `${JSON.stringify(given)} must be ${row.words}.`);
    return literal(type === "point" ? [...(given as number[]), 0].slice(0, dimensions) : (given as JsonValue));
  }

  fault({ id }: { id: string }, reason: string): LoadError {
    return new LoadError(this.name, id, reason);
  }
}
