// Scripts are parsed and rewritten as Sortie's expressions. They are never run.
import { type AnyNode, parse } from "acorn";
import { LIMITS } from "../../../schemas/problems/limits.ts";

export type Literal = number | boolean | string;

/** The message ends the sentence "… cannot be carried over: ". */
export class Untranslatable extends Error {}

/** The outcome of `work`, or else of `instead`, which is told why the script could not be translated. */
export function orElse<T>(work: () => T, instead: (cause: string) => T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof Untranslatable) return instead(error.message);
    throw error;
  }
}

/** Each operator or bracket may be a level of the syntax tree, which is walked by recursion. */
const MOST_OPERATORS = LIMITS.expressionDepth / 2;

function parseStatements(script: string): AnyNode[] {
  const operators = script.replace(/'[^']*'|"[^"]*"/g, "").match(/[=!]==?|[<>]=|&&|\|\||[^\w\s)\]},]/g)?.length ?? 0;
  if (script.length > LIMITS.expressionLength || operators > MOST_OPERATORS) throw new Untranslatable("it is too long");
  try {
    return parse(script, { ecmaVersion: 2022 }).body.filter(({ type }) => type !== "EmptyStatement");
  } catch {
    throw new Untranslatable("it is malformed");
  }
}

export function parseValue(script: string): AnyNode {
  const [statement, ...others] = parseStatements(`(${script.trim().replace(/;$/, "")}\n)`);
  if (statement?.type !== "ExpressionStatement" || others.length > 0) throw new Untranslatable("it is malformed");
  return statement.expression;
}

function isNode(held: unknown): held is AnyNode {
  return typeof held === "object" && held !== null && "type" in held;
}

/** The variable that `node` names. A field of an object is a variable with a dot in its name. */
export function pathOf(node: AnyNode): string | undefined {
  if (node.type === "Identifier") return node.name;
  if (node.type !== "MemberExpression") return undefined;
  const { object, property, computed } = node;
  const key = property.type === "Literal" ? String(property.value) : computed ? undefined : pathOf(property);
  const holder = pathOf(object);
  return holder === undefined || key === undefined ? undefined : `${holder}.${key}`;
}

/** The variables that it reads. */
export function namesIn(node: AnyNode): string[] {
  const name = pathOf(node);
  return name === undefined ? Object.values(node).flat().filter(isNode).flatMap(namesIn) : [name];
}

/** A copy in which `change` has had each part, the innermost first. */
export function rewritten(node: AnyNode, change: (part: AnyNode) => AnyNode): AnyNode {
  const inside = (held: unknown): unknown => {
    if (Array.isArray(held)) return held.map(inside);
    return isNode(held) ? rewritten(held, change) : held;
  };
  return change(
    Object.fromEntries(Object.entries(node).map(([field, held]) => [field, inside(held)])) as unknown as AnyNode,
  );
}

export interface Assignment {
  variable: string;
  value: AnyNode;
}

function assignmentsIn(node: AnyNode): Assignment[] {
  const to = (target: AnyNode, value: AnyNode): Assignment[] => {
    const variable = pathOf(target);
    if (variable === undefined) throw new Untranslatable("it assigns to something other than a variable");
    return [{ variable, value }];
  };
  const combined = (left: AnyNode, operator: string, right: object) =>
    to(left, { type: "BinaryExpression", operator, left, right } as AnyNode);
  switch (node.type) {
    case "ExpressionStatement":
      return assignmentsIn(node.expression);
    case "VariableDeclaration":
      return node.declarations.flatMap(({ id, init }) => (init ? to(id, init) : []));
    case "UpdateExpression":
      return combined(node.argument, node.operator.slice(1), { type: "Literal", value: 1 });
    case "AssignmentExpression":
      if (node.operator === "=") return to(node.left, node.right);
      return combined(node.left, node.operator.slice(0, -1), node.right);
    default:
      throw new Untranslatable("it does more than assign to variables");
  }
}

export function parseAssignments(script: string): Assignment[] {
  return parseStatements(script).flatMap(assignmentsIn);
}

const ARITHMETIC = new Map<string, (a: number, b: number) => number>([
  ["+", (a, b) => a + b],
  ["-", (a, b) => a - b],
  ["*", (a, b) => a * b],
  ["/", (a, b) => a / b],
  ["%", (a, b) => a % b],
]);

/** The value of literals, `known` variables and arithmetic on them. */
export function constantOf(node: AnyNode, known: (name: string) => Literal | undefined): Literal | undefined {
  const finite = (number: number | undefined) => (Number.isFinite(number) ? number : undefined);
  if (node.type === "Literal") {
    const { value } = node;
    if (typeof value === "number") return finite(value);
    return typeof value === "string" || typeof value === "boolean" ? value : undefined;
  }
  if (node.type === "UnaryExpression") {
    const value = constantOf(node.argument, known);
    if (node.operator === "!" && value !== undefined) return !value;
    return node.operator === "-" && typeof value === "number" ? -value : undefined;
  }
  if (node.type === "BinaryExpression") {
    const [a, b] = [constantOf(node.left, known), constantOf(node.right, known)];
    if (typeof a === "number" && typeof b === "number") return finite(ARITHMETIC.get(node.operator)?.(a, b));
    const joins = node.operator === "+" && (typeof a === "string" || typeof b === "string");
    const joined = joins && a !== undefined && b !== undefined ? `${a}${b}` : undefined;
    return joined !== undefined && joined.length <= LIMITS.expressionLength ? joined : undefined;
  }
  const name = pathOf(node);
  return name === undefined ? undefined : known(name);
}
