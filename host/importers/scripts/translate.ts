import type {
  AnyNode,
  BinaryExpression,
  CallExpression,
  ConditionalExpression,
  LogicalExpression,
  UnaryExpression,
} from "acorn";
import { nameInExpression, textInExpression } from "../../../schemas/expression/tokens.ts";
import type { BehaviourNode } from "../../../schemas/formats/behaviour-types.ts";
import { TYPES } from "../../../schemas/formats/values.ts";
import type { NodeMaker } from "../node-maker.ts";
import { type Assignment, constantOf, type Literal, pathOf, Untranslatable } from "./syntax.ts";

export type ScriptType = "number" | "boolean" | "text" | "entity";

export interface ScriptScope {
  /** Nothing if there is no such variable. */
  typeOf(variable: string): ScriptType | undefined;
  constant?(name: string): Literal | undefined;
  /** A name that is no variable, as an expression that needs no brackets round it. */
  builtIn?(name: string): { text: string; type: ScriptType } | undefined;
  /** For `In()`. */
  hasState?(id: string): boolean;
}

const BINDING = { or: 1, and: 2, not: 3, comparison: 4, sum: 5, product: 6, minus: 7, atom: 8 } as const;

interface Translation {
  text: string;
  type: ScriptType;
  binding: number;
}

/** By the count of values that each takes; 0 for two or more. */
const MATHS = new Map(
  Object.entries({ abs: 1, sign: 1, floor: 1, ceil: 1, round: 1, sqrt: 1, exp: 1, pow: 2, min: 0, max: 0 }),
);

export function typeOfLiteral(value: Literal): ScriptType {
  return typeof value === "string" ? "text" : typeof value === "number" ? "number" : "boolean";
}

export function literalText(value: Literal): string {
  return typeof value === "string" ? textInExpression(value) : String(value);
}

function literal(value: Literal): Translation {
  return { text: literalText(value), type: typeOfLiteral(value), binding: BINDING.minus };
}

function within({ text, binding }: Translation, least: number): string {
  return binding < least ? `(${text})` : text;
}

function joined(left: Translation, operator: string, right: Translation, binding: number, type: ScriptType) {
  const leftLeast = binding === BINDING.comparison ? binding + 1 : binding;
  return { text: `${within(left, leftLeast)} ${operator} ${within(right, binding + 1)}`, type, binding };
}

function negated(value: Translation): Translation {
  return { text: `not ${within(value, BINDING.minus)}`, type: "boolean", binding: BINDING.not };
}

/** Rewrites the part of JavaScript that Sortie's expressions can say. Each method throws `Untranslatable`. */
export class Translator {
  constructor(private readonly scope: ScriptScope) {}

  condition(node: AnyNode): string {
    return this.truth(node).text;
  }

  opposite(node: AnyNode): string {
    if (node.type === "UnaryExpression" && node.operator === "!") return this.condition(node.argument);
    return negated(this.truth(node)).text;
  }

  assignment({ variable, value }: Assignment, make: NodeMaker): BehaviourNode {
    const wanted = this.variable(variable).type;
    const { text, type } = this.value(value);
    if (type === wanted) return make.set(variable, text);
    throw new Untranslatable(`"${variable}" holds ${TYPES[wanted].words}, and cannot also hold ${TYPES[type].words}`);
  }

  value(node: AnyNode): Translation {
    const constant = constantOf(node, (name) => this.scope.constant?.(name));
    if (constant !== undefined) return literal(constant);
    const name = pathOf(node);
    if (name !== undefined) {
      const builtIn = this.scope.builtIn?.(name);
      return builtIn ? { ...builtIn, binding: BINDING.atom } : this.variable(name);
    }
    if (node.type === "UnaryExpression") return this.unary(node);
    if (node.type === "BinaryExpression") return this.binary(node);
    if (node.type === "CallExpression") return this.call(node);
    if (node.type === "ConditionalExpression") return this.choice(node);
    if (node.type === "LogicalExpression") {
      return this.logical(node, (side) => {
        const value = this.value(side);
        if (value.type !== "boolean") throw new Untranslatable(`"${node.operator}" picks between values here`);
        return value;
      });
    }
    throw new Untranslatable("Sortie's expressions have only numbers, true or false, text and operators on them");
  }

  /** As JavaScript has it, 0 and empty text are false. */
  private truth(node: AnyNode): Translation {
    if (node.type === "LogicalExpression") return this.logical(node, (side) => this.truth(side));
    const constant = constantOf(node, () => undefined);
    if (constant !== undefined) return literal(Boolean(constant));
    const value = this.value(node);
    if (value.type === "boolean") return value;
    const empty = { number: "0", text: "''", entity: "none" }[value.type];
    return joined(value, "!=", { text: empty, type: value.type, binding: BINDING.atom }, BINDING.comparison, "boolean");
  }

  private logical({ operator, left, right }: LogicalExpression, side: (node: AnyNode) => Translation): Translation {
    if (operator === "??") throw new Untranslatable('Sortie has no "??"');
    const word = operator === "&&" ? "and" : "or";
    return joined(side(left), word, side(right), BINDING[word], "boolean");
  }

  private choice({ test, consequent, alternate }: ConditionalExpression): Translation {
    const [a, b] = [this.value(consequent), this.value(alternate)];
    if (a.type !== b.type) throw new Untranslatable(`it gives either ${TYPES[a.type].words} or ${TYPES[b.type].words}`);
    return { text: `if(${this.condition(test)}, ${a.text}, ${b.text})`, type: a.type, binding: BINDING.atom };
  }

  private variable(name: string): Translation {
    const type = this.scope.typeOf(name);
    if (type) return { text: nameInExpression(name), type, binding: BINDING.atom };
    throw new Untranslatable(`there is no variable "${name}"`);
  }

  private number(node: AnyNode, user: string): Translation {
    const value = this.value(node);
    if (value.type !== "number") throw new Untranslatable(`in Sortie "${user}" takes only numbers`);
    return value;
  }

  private unary({ operator, argument }: UnaryExpression): Translation {
    if (operator === "!") return negated(this.truth(argument));
    if (operator !== "-" && operator !== "+") throw new Untranslatable(`Sortie has no "${operator}"`);
    const value = this.number(argument, operator);
    if (operator === "+") return value;
    return { text: `-${within(value, BINDING.atom)}`, type: "number", binding: BINDING.minus };
  }

  private binary({ operator, left, right }: BinaryExpression): Translation {
    if (/^[=!]==?$/.test(operator)) {
      const [a, b] = [this.value(left), this.value(right)];
      if (a.type === b.type) return joined(a, operator.slice(0, 2), b, BINDING.comparison, "boolean");
      throw new Untranslatable(`it compares ${TYPES[a.type].words} with ${TYPES[b.type].words}`);
    }
    if (!/^([<>]=?|[-+*/%]|\*\*)$/.test(operator)) throw new Untranslatable(`Sortie has no "${operator}"`);
    const [a, b] = [this.number(left, operator), this.number(right, operator)];
    if (operator === "**") return { text: `pow(${a.text}, ${b.text})`, type: "number", binding: BINDING.atom };
    if (/[<>]/.test(operator)) return joined(a, operator, b, BINDING.comparison, "boolean");
    return joined(a, operator, b, /[-+]/.test(operator) ? BINDING.sum : BINDING.product, "number");
  }

  private call({ callee, arguments: given }: CallExpression): Translation {
    const name = pathOf(callee) ?? "";
    const state = name === "In" && given[0] ? constantOf(given[0], () => undefined) : undefined;
    if (typeof state === "string" && this.scope.hasState) {
      if (!this.scope.hasState(state)) throw new Untranslatable(`there is no state "${state}"`);
      return { text: `in(${textInExpression(state)})`, type: "boolean", binding: BINDING.atom };
    }
    const own = name.replace(/^Math\./, "");
    const count = own === name ? undefined : MATHS.get(own);
    if (count === undefined || (count === 0 ? given.length < 2 : given.length !== count)) {
      throw new Untranslatable(`it calls ${name ? `${name}()` : "a function"}, and imported code is never run`);
    }
    const values = given.map((each) => this.number(each, name).text);
    return { text: `${own}(${values.join(", ")})`, type: "number", binding: BINDING.atom };
  }
}
