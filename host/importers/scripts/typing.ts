import type { AnyNode } from "acorn";
import { constantOf, type Literal, pathOf } from "./syntax.ts";
import { type ScriptType, typeOfLiteral } from "./translate.ts";

/** What a part of a script comes to: the key of a variable, a type with the texts that it may be, or nothing that is known. */
export type Found = string | { type: ScriptType; texts?: string[] } | undefined;

const NUMBER = { type: "number" } as const;
const BOOLEAN = { type: "boolean" } as const;

function foundIn(value: Literal): Found {
  return { type: typeOfLiteral(value), texts: typeof value === "string" ? [value] : [] };
}

interface Group {
  members: string[];
  types: Set<ScriptType>;
  texts: Set<string>;
  /** What its uses suggest, where none of them settles it. */
  likely?: ScriptType;
}

/** Other tools' variables have no types, so these are worked out from how each is used. */
export class Typing {
  /** `keyOf` says what a name in a script stands for. */
  constructor(
    private readonly keyOf: (variable: string) => Found = (name) => name,
    private readonly groups = new Map<string, Group>(),
  ) {}

  /** The same knowledge, for scripts whose names stand for other things. */
  within(keyOf: (variable: string) => Found): Typing {
    return new Typing(keyOf, this.groups);
  }

  /** Text can stand for any value, so it serves when uses disagree. */
  typeOf(key: string): ScriptType | undefined {
    const { types, likely } = this.group(key);
    return types.size > 1 ? "text" : ([...types][0] ?? likely);
  }

  /** Whether some use leaves no doubt of its type. */
  isSettled(key: string): boolean {
    return this.group(key).types.size > 0;
  }

  holds(key: string, type: ScriptType): void {
    this.group(key).types.add(type);
  }

  /** Notes a value that it is given, or compared with. */
  mayBe(key: string, value: Literal): void {
    this.match(key, foundIn(value));
  }

  /** Every text that the source has for it. */
  textsOf(key: string): string[] {
    return [...this.group(key).texts];
  }

  alike(first: string, second: string): void {
    const [a, b] = [this.group(first), this.group(second)];
    if (a === b) return;
    const [larger, smaller] = a.members.length < b.members.length ? [b, a] : [a, b];
    for (const type of smaller.types) larger.types.add(type);
    for (const text of smaller.texts) larger.texts.add(text);
    larger.likely ??= smaller.likely;
    for (const member of smaller.members) {
      larger.members.push(member);
      this.groups.set(member, larger);
    }
  }

  learnFromCondition(node: AnyNode): void {
    const found = this.learn(node);
    if (typeof found === "string") this.group(found).likely ??= "boolean";
  }

  learnFromAssignment(variable: string, value: AnyNode): void {
    this.match(this.keyOf(variable), this.learn(value));
  }

  private match(a: Found, b: Found): Found {
    if (typeof b !== "object") {
      if (typeof a === "object" && b !== undefined) return this.match(b, a);
      if (typeof a === "string" && b !== undefined) this.alike(a, b);
      return a ?? b;
    }
    if (typeof a === "object") return { type: b.type, texts: [...(a.texts ?? []), ...(b.texts ?? [])] };
    if (a !== undefined) {
      this.holds(a, b.type);
      for (const text of b.texts ?? []) this.group(a).texts.add(text);
    }
    return b;
  }

  private learn(node: AnyNode): Found {
    const constant = constantOf(node, () => undefined);
    if (constant !== undefined) return foundIn(constant);
    const name = pathOf(node);
    if (name !== undefined) return this.keyOf(name);
    switch (node.type) {
      case "ConditionalExpression":
        this.learnFromCondition(node.test);
        return this.match(this.learn(node.consequent), this.learn(node.alternate));
      case "LogicalExpression":
        this.learnFromCondition(node.left);
        this.learnFromCondition(node.right);
        return BOOLEAN;
      case "UnaryExpression":
        if (node.operator === "-") return this.match(this.learn(node.argument), NUMBER);
        if (node.operator === "!") this.learnFromCondition(node.argument);
        return node.operator === "!" ? BOOLEAN : undefined;
      case "BinaryExpression": {
        const both = this.match(this.learn(node.left), this.learn(node.right));
        if (/^[=!]=/.test(node.operator)) return BOOLEAN;
        if (node.operator === "+") {
          if (typeof both === "string") this.group(both).likely = "number";
          return both;
        }
        this.match(both, NUMBER);
        return /^[<>]=?$/.test(node.operator) ? BOOLEAN : NUMBER;
      }
      case "CallExpression":
        return pathOf(node.callee) === "In" ? BOOLEAN : pathOf(node.callee)?.startsWith("Math.") ? NUMBER : undefined;
      default:
        return undefined;
    }
  }

  private group(key: string): Group {
    const group = this.groups.get(key) ?? { members: [key], types: new Set(), texts: new Set() };
    this.groups.set(key, group);
    return group;
  }
}
