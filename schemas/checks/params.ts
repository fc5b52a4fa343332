import { withUnit } from "../catalogue/captions.ts";
import type { NodeSpec, ParamSpec } from "../catalogue/specs.ts";
import type { BehaviourNode } from "../formats/behaviour-types.ts";
import { isExpression, isValueOf, TYPE_WORDS, VALUE_TYPES, type ValueType } from "../formats/values.ts";
import type { JsonPath } from "../problem.ts";
import { getOwn } from "../records.ts";
import { didYouMean } from "../suggest.ts";
import { type BehaviourContext, called, checkExpressionAt, missingFile } from "./context.ts";

type Range = Pick<ParamSpec, "min" | "max" | "whole" | "unit">;

/** The rest of a sentence about a number that is out of its range, if it is. */
export function outOfRange(value: unknown, { min, max, whole, unit }: Range): string | undefined {
  if (typeof value !== "number") return undefined;
  if (min !== undefined && value < min) return `must be at least ${withUnit(min, unit)}, not ${value}.`;
  if (max !== undefined && value > max) return `must be at most ${withUnit(max, unit)}, not ${value}.`;
  return whole && !Number.isInteger(value) ? `must be a whole number, not ${value}.` : undefined;
}

function isValueType(type: string): type is ValueType {
  return (VALUE_TYPES as readonly string[]).includes(type);
}

function checkValue(context: BehaviourContext, node: BehaviourNode, spec: ParamSpec, type: ValueType, path: JsonPath) {
  const name = String(path.at(-1));
  const value = getOwn(node.params, name);
  const fail = (message: string) => context.findings.error(path, message, node.id);
  if (isExpression(value)) {
    checkExpressionAt(context, value.expr, { type, pure: false }, [...path, "expr"], node.id);
  } else if (!isValueOf(type, value)) {
    fail(`"${name}" must be ${TYPE_WORDS[type]} or { "expr": "…" }, not ${JSON.stringify(value)}.`);
  } else {
    const range = outOfRange(value, spec);
    if (range) fail(`"${name}" ${range}`);
    const kind = spec.refersTo && "file" in spec.refersTo ? spec.refersTo.file : undefined;
    const missing = kind && value !== "" && missingFile(kind, String(value), context);
    if (missing) fail(missing);
  }
}

function checkText(context: BehaviourContext, node: BehaviourNode, spec: ParamSpec, text: string, path: JsonPath) {
  const { scope, findings } = context;
  const fail = (message: string) => findings.error(path, message, node.id);
  if (spec.type === "condition") {
    checkExpressionAt(context, text, { type: "boolean", pure: true }, path, node.id);
  } else if (spec.type === "value") {
    const type = scope.variables.get(String(node.params?.variable))?.type;
    if (type) checkExpressionAt(context, text, { type, pure: false }, path, node.id);
  } else if (spec.type === "choice" && !spec.choices?.includes(text)) {
    fail(
      `"${path.at(-1)}" must be one of ${spec.choices?.join(", ")}, not "${text}".${didYouMean(text, spec.choices ?? [])}`,
    );
  } else if (spec.type === "variable") {
    const variable = scope.variables.get(text);
    if (!variable) fail(`There is no variable "${text}".${didYouMean(text, scope.variables.keys())}`);
    else if (variable.isSense) fail(`"${text}" is a sense: the body sets it, and a behaviour can only read it.`);
  } else if (spec.type === "event" && text === "") {
    fail(`${called(node)} needs the name of an event.`);
  }
}

/** `extra` holds parameters that this one node has beyond its type's: a subtree's inputs. */
export function checkParams(
  context: BehaviourContext,
  node: BehaviourNode,
  nodeSpec: NodeSpec,
  nodePath: JsonPath,
  extra: Readonly<Record<string, ParamSpec>> | "unknown",
): void {
  const specs = { ...(extra === "unknown" ? {} : extra), ...nodeSpec.params };
  for (const [name, spec] of Object.entries(specs)) {
    const value = getOwn(node.params, name);
    const path = [...nodePath, "params", name];
    if (value === undefined) {
      if (spec.optional || spec.default !== undefined) continue;
      context.findings.error(path, `${called(node)} needs its "${name}" parameter (${spec.label}).`, node.id);
    } else if (isValueType(spec.type)) checkValue(context, node, spec, spec.type, path);
    else if (typeof value === "string") checkText(context, node, spec, value, path);
    else context.findings.error(path, `"${name}" must be text in quotes, not ${JSON.stringify(value)}.`, node.id);
  }
  for (const name of extra === "unknown" ? [] : Object.keys(node.params ?? {})) {
    if (Object.hasOwn(specs, name)) continue;
    const message = `${nodeSpec.label} has no parameter "${name}", so it is ignored.${didYouMean(name, Object.keys(specs))}`;
    context.findings.warning([...nodePath, "params", name], message, node.id);
  }
}
