import { type ComparisonOperator, type Expr, operandsOf } from "./syntax.ts";

/** What tells two expressions of one kind apart, beside their operands. */
function detailOf(expr: Expr): unknown {
  if ("value" in expr) return expr.value;
  if ("name" in expr) return expr.name;
  return "axis" in expr ? expr.axis : "operator" in expr && expr.operator;
}

function isSame(a: Expr, b: Expr): boolean {
  if (a.kind !== b.kind || detailOf(a) !== detailOf(b)) return false;
  const [ofA, ofB] = [operandsOf(a), operandsOf(b)];
  return ofA.length === ofB.length && ofA.every((part, i) => isSame(part, ofB[i] ?? b));
}

interface Bound {
  subject: Expr;
  operator: ComparisonOperator;
  limit: number;
}

function asBound(expr: Expr): Bound | undefined {
  if (expr.kind !== "comparison") return undefined;
  const isNegative = expr.right.kind === "negate";
  const right = expr.right.kind === "negate" ? expr.right.operand : expr.right;
  if (right.kind !== "literal" || typeof right.value !== "number") return undefined;
  return { subject: expr.left, operator: expr.operator, limit: isNegative ? -right.value : right.value };
}

function isTighter(tight: Bound, loose: Bound): boolean {
  const side = loose.operator[0];
  if ((side !== "<" && side !== ">") || !isSame(tight.subject, loose.subject)) return false;
  if (tight.operator[0] !== side && tight.operator !== "==") return false;
  if (tight.limit === loose.limit) return loose.operator.endsWith("=") || !tight.operator.endsWith("=");
  return side === "<" ? tight.limit < loose.limit : tight.limit > loose.limit;
}

function split(expr: Expr, kind: "and" | "or"): Expr[] {
  return expr.kind === kind ? operandsOf(expr).flatMap((part) => split(part, kind)) : [expr];
}

function termImplies(premise: Expr, conclusion: Expr): boolean {
  const [tight, loose] = [asBound(premise), asBound(conclusion)];
  return isSame(premise, conclusion) || (!!tight && !!loose && isTighter(tight, loose));
}

/** True only if `conclusion` surely holds whenever `premise` does. It may miss cases, but never invents one. */
export function implies(premise: Expr | undefined, conclusion: Expr): boolean {
  if (conclusion.kind === "literal") return conclusion.value === true;
  if (!premise) return false;
  return split(premise, "or").every((way) => {
    const known = split(way, "and");
    const follows = (term: Expr) => known.some((fact) => termImplies(fact, term));
    return split(conclusion, "or").some((option) => split(option, "and").every(follows));
  });
}

function compare(left: number, operator: ComparisonOperator, right: number): boolean {
  if (left === right) return operator !== "!=" && operator.endsWith("=");
  return operator === "!=" || operator.startsWith(left < right ? "<" : ">");
}

/** Whether comparisons with numbers leave no value on which an "or" is false, or an "and" true: `x > 5 and x < 2`. */
function settlesByBounds(parts: Expr[], settling: boolean): boolean {
  const bounds = parts.flatMap((part) => asBound(part) ?? []);
  return bounds.some(({ subject }) => {
    const related = bounds.filter((bound) => isSame(bound.subject, subject));
    // The outcome changes only at a limit, so the limits and a value in each gap stand for all numbers.
    const limits = related.map(({ limit }) => limit).sort((a, b) => a - b);
    const values = [-Infinity, ...limits.flatMap((limit, at) => [limit, (limit + (limits[at + 1] ?? Infinity)) / 2])];
    return values.every((value) => related.some(({ operator, limit }) => compare(value, operator, limit) === settling));
  });
}

/** What a condition comes to whatever its variables hold, if that is plain to see. */
export function constantTruth(expr: Expr): boolean | undefined {
  if (expr.kind === "literal") return expr.value === true;
  if (expr.kind === "not") {
    const inner = constantTruth(expr.operand);
    return inner === undefined ? undefined : !inner;
  }
  if (expr.kind === "comparison") {
    if (isSame(expr.left, expr.right)) return compare(0, expr.operator, 0);
    const bound = asBound(expr);
    const left = expr.left.kind === "literal" ? expr.left.value : undefined;
    return bound && typeof left === "number" ? compare(left, bound.operator, bound.limit) : undefined;
  }
  if (expr.kind !== "and" && expr.kind !== "or") return undefined;
  // One true part settles an "or", and one false part an "and". So does a part beside its own negation.
  const settling = expr.kind === "or";
  const parts = split(expr, expr.kind);
  const truths = parts.map(constantTruth);
  const hasOpposites = parts.some((a) => a.kind === "not" && parts.some((b) => isSame(a.operand, b)));
  if (hasOpposites || settlesByBounds(parts, settling) || truths.includes(settling)) return settling;
  return truths.includes(undefined) ? undefined : !settling;
}
