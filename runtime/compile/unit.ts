import { getOwn, sortedEntries } from "../../common/records.ts";
import { type BehaviourScope, scopeOf } from "../../schemas/expression/scope.ts";
import { type Expr, ExpressionError, operandsOf } from "../../schemas/expression/syntax.ts";
import { type Expectation, typeExpression } from "../../schemas/expression/types.ts";
import type { Behaviour } from "../../schemas/formats/behaviour-types.ts";
import { isExpression, isValueOf, TYPE_WORDS, type ValueType } from "../../schemas/formats/values.ts";
import { type Instruction, TRUE } from "../code/instructions.ts";
import { type Names, Translator } from "../code/translate.ts";
import type { FunctionDefinition } from "../core/definition.ts";
import { CLOCK, type ElementInfo, LoadError, type Operand, type VariableHandle } from "../core/program.ts";
import type { CompiledState } from "../machine/model.ts";
import type { ProgramBuilder } from "./builder.ts";

/** One use of one behaviour file within a program: what its names mean there. */
export class Unit implements Names {
  readonly variables = new Map<string, VariableHandle>();
  readonly states = new Map<string, CompiledState>();
  readonly scope: BehaviourScope;
  private readonly stateTests: { id: string; test: Instruction }[] = [];

  constructor(
    readonly builder: ProgramBuilder,
    readonly name: string,
    readonly behaviour: Behaviour,
    readonly caller: Unit | undefined,
    /** Inputs that are the caller's variables under another name. */
    aliases: ReadonlyMap<string, VariableHandle>,
  ) {
    if (behaviour.body !== undefined && !builder.library.bodies.has(behaviour.body)) {
      throw new LoadError(name, undefined, `The body "${behaviour.body}" is not registered.`);
    }
    this.scope = scopeOf(behaviour, builder.library);
    for (const [variable, declaration] of sortedEntries(behaviour.variables)) {
      this.variables.set(variable, aliases.get(variable) ?? builder.declare(name, variable, declaration));
    }
  }

  variable(name: string): VariableHandle | undefined {
    const sense = getOwn(this.builder.library.bodies.get(this.behaviour.body ?? "")?.senses, name);
    return this.variables.get(name) ?? (sense && this.builder.sense(name, sense));
  }

  slotOf(variable: string): number {
    return this.variable(variable)!.slot;
  }

  functionCalled(name: string): FunctionDefinition {
    return this.builder.library.functions.get(name)!;
  }

  testsState(id: string, test: Instruction): void {
    this.stateTests.push({ id, test });
  }

  /** To be called once all code is emitted. A disabled state is tested as a clock of -1, which never holds. */
  linkStateTests(): void {
    for (const { id, test } of this.stateTests) {
      const state = this.states.get(id);
      test.a = state?.slot ?? CLOCK;
      test.lowest = test.highest = state?.index ?? -1;
    }
  }

  translator(source: unknown, expected: Expectation, owner: ElementInfo): Translator {
    if (typeof source !== "string") throw this.fault(owner, "An expression must be text.");
    try {
      const typed = typeExpression(source, this.scope, expected);
      this.giveSlotsTo(typed.expr);
      return new (this.builder.Noting ?? Translator)(this.builder.assembler, this, typed, owner);
    } catch (error) {
      if (!(error instanceof ExpressionError)) throw error;
      throw this.fault(owner, `In "${source}", column ${error.offset + 1}: ${error.message}`);
    }
  }

  /** Senses get their slots as they are read here, not as code is emitted, so that explaining leaves the layout alone. */
  private giveSlotsTo(expr: Expr): void {
    if (expr.kind === "variable") this.variable(expr.name);
    for (const operand of operandsOf(expr)) this.giveSlotsTo(operand);
  }

  condition(source: unknown, owner: ElementInfo): Translator {
    return this.translator(source, { type: "boolean", pure: true }, owner);
  }

  /** Of a literal or `{ expr }`. */
  operand<Type extends ValueType>(value: unknown, type: Type, owner: ElementInfo): Operand<Type> {
    if (isExpression(value)) return this.translator(value.expr, { type, pure: false }, owner).operand(type);
    if (!isValueOf(type, value)) throw this.fault(owner, `${JSON.stringify(value)} must be ${TYPE_WORDS[type]}.`);
    return { type, at: this.builder.assembler.constant(value), start: TRUE };
  }

  fault({ id }: { id: string }, reason: string): LoadError {
    return new LoadError(this.name, id, reason);
  }
}
