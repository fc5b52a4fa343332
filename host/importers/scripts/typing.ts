import type { AnyNode } from "acorn";
import { constantOf, pathOf } from "./syntax.ts";
import { type ScriptType, typeOfLiteral } from "./translate.ts";

/** What a part of a script comes to: the key of a variable, a type, or nothing that is known. */
type Found = string | { type: ScriptType } | undefined;

const NUMBER = { type: "number" } as const;
const BOOLEAN = { type: "boolean" } as const;

interface Group {
  members: string[];
  types: Set<ScriptType>;
  isTested: boolean;
}

/** Other tools' variables have no types, so these are worked out from how each is used. */
export class Typing {
  private readonly groups = new Map<string, Group>();

  /** `keyOf` says what a name in a script stands for. */
  constructor(private readonly keyOf: (variable: string) => Found = (name) => name) {}

  /** Text can stand for any value, so it serves when uses disagree. */
  typeOf(key: string): ScriptType | undefined {
    const { types, isTested } = this.group(key);
    return types.size > 1 ? "text" : ([...types][0] ?? (isTested ? "boolean" : undefined));
  }

  holds(key: string, type: ScriptType): void {
    this.group(key).types.add(type);
  }

  alike(first: string, second: string): void {
    const [a, b] = [this.group(first), this.group(second)];
    if (a === b) return;
    const [larger, smaller] = a.members.length < b.members.length ? [b, a] : [a, b];
    for (const type of smaller.types) larger.types.add(type);
    larger.isTested ||= smaller.isTested;
    for (const member of smaller.members) {
      larger.members.push(member);
      this.groups.set(member, larger);
    }
  }

  learnFromCondition(node: AnyNode): void {
    const found = this.learn(node);
    if (typeof found === "string") this.group(found).isTested = true;
  }

  learnFromAssignment(variable: string, value: AnyNode): void {
    this.match(this.keyOf(variable), this.learn(value));
  }

  private match(a: Found, b: Found): Found {
    if (typeof a === "string" && typeof b === "string") this.alike(a, b);
    else if (typeof a === "string" && typeof b === "object") this.holds(a, b.type);
    else if (typeof b === "string" && typeof a === "object") this.holds(b, a.type);
    return typeof b === "object" ? b : (a ?? b);
  }

  private learn(node: AnyNode): Found {
    const constant = constantOf(node, () => undefined);
    if (constant !== undefined) return { type: typeOfLiteral(constant) };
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
        if (node.operator === "+") return both;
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
    const group = this.groups.get(key) ?? { members: [key], types: new Set(), isTested: false };
    this.groups.set(key, group);
    return group;
  }
}
