import { getOwn, isRecord } from "../../common/records.ts";
import { withUnit } from "../catalogue/captions.ts";
import { isInUse, type Row } from "../catalogue/param-values.ts";
import type { NodeSpec, ParamSpec, ParamSpecs } from "../catalogue/specs.ts";
import type { BehaviourNode } from "../formats/behaviour-types.ts";
import { isCollection, itemTypeOf, rowOf, type Shape, shapeInWords } from "../formats/shapes.ts";
import { isExpression, TYPES, VALUE_TYPES, type ValueType } from "../formats/values.ts";
import { type Advice, misspeltKey, misspeltValue } from "../problems/advice.ts";
import type { Fix, JsonPath } from "../problems/problem.ts";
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

/** One value of a node's parameters, or of a row among them. */
interface Cell {
  node: BehaviourNode;
  row: Row | undefined;
  spec: ParamSpec;
  path: JsonPath;
}

function checkValue(context: BehaviourContext, { node, spec, path }: Cell, type: ValueType, value: unknown) {
  const name = String(path.at(-1));
  const fail = (what: string | Advice) => context.findings.error(path, what, node.id);
  if (isExpression(value) && !spec.fixed) {
    checkExpressionAt(context, value.expr, { type, pure: false }, [...path, "expr"], node.id);
  } else if (!rowOf({ type }, context.catalogue.dimensions).accepts(value)) {
    fail(
      `"${name}" must be ${TYPES[type].words}${spec.fixed ? "" : ' or { "expr": "…" }'}, not ${JSON.stringify(value)}.`,
    );
  } else {
    const range = outOfRange(value, spec);
    if (range) fail(`"${name}" ${range}`);
    const kind = spec.refersTo && "file" in spec.refersTo ? spec.refersTo.file : undefined;
    const missing = kind && value !== "" && missingFile(kind, String(value), context);
    if (missing) fail(missing);
  }
}

/** What a `variable` parameter needs, in words, if `found` will not do. */
function wantedOf({ of, holds }: ParamSpec, found: Shape, list: Shape | undefined): string | undefined {
  const only = list ? itemTypeOf(list) : of;
  const types = only ? [only] : holds;
  if (!types) return isCollection(found.type) ? "a single value" : undefined;
  if (types.includes(found.type)) return undefined;
  return types.map((type) => (type === "list" ? "a list" : shapeInWords({ type }))).join(" or ");
}

function checkText(context: BehaviourContext, { node, row, spec, path }: Cell, text: string) {
  const { scope, findings } = context;
  const fail = (what: string | Advice) => findings.error(path, what, node.id);
  if (spec.type === "condition") {
    checkExpressionAt(context, text, { type: "boolean", pure: true }, path, node.id);
  } else if (spec.type === "value") {
    const holder = scope.variables.get(String(getOwn(row, spec.itemOf ?? "variable")));
    if (holder) checkExpressionAt(context, text, { type: itemTypeOf(holder), pure: false }, path, node.id);
  } else if (spec.type === "choice" && !spec.choices?.includes(text)) {
    fail(
      misspeltValue(
        `"${path.at(-1)}" must be one of ${spec.choices?.join(", ")}, not "${text}".`,
        text,
        spec.choices ?? [],
      ),
    );
  } else if (spec.type === "variable") {
    const variable = scope.variables.get(text);
    if (!variable) {
      const declare: Fix[] = text === "" ? [] : [{ type: "add-variable", name: text }];
      const writable = [...scope.variables].flatMap(([name, { isSense }]) => (isSense ? [] : name));
      fail(misspeltValue(`There is no variable "${text}".`, text, writable, ...declare));
    } else if (variable.isSense) fail(`"${text}" is a sense: the body sets it, and a behaviour can only read it.`);
    else {
      const list = spec.itemOf === undefined ? undefined : scope.variables.get(String(getOwn(row, spec.itemOf)));
      const wanted = wantedOf(spec, variable, list);
      if (wanted)
        fail(`"${text}" holds ${shapeInWords(variable)}, but ${spec.label || "this parameter"} must hold ${wanted}.`);
    }
  } else if (spec.among) {
    const names = spec.among(node.params ?? {});
    if (!names.includes(text)) fail(misspeltValue(`${called(node)} has no "${text}" to use here.`, text, names));
  } else if ((spec.type === "event" || spec.provides) && text === "") {
    fail(`${called(node)} needs the name of ${spec.provides ? `a ${spec.provides}` : "an event"}.`);
  }
}

function checkTable(context: BehaviourContext, { node, spec, path }: Cell, rows: unknown): void {
  const fail = (at: JsonPath, message: string) => context.findings.error(at, message, node.id);
  if (!Array.isArray(rows)) fail(path, `"${path.at(-1)}" must be a list in [ ], not ${JSON.stringify(rows)}.`);
  for (const [at, row] of Array.isArray(rows) ? rows.entries() : []) {
    const owner = `The ${spec.row} at place ${at + 1} in ${called(node)}`;
    if (!isRecord(row)) fail([...path, at], `${owner} must be an object in { }, not ${JSON.stringify(row)}.`);
    else {
      checkRow(context, node, row, spec.columns ?? {}, [...path, at], owner);
      warnOfUnknown(context, node, row, spec.columns ?? {}, [...path, at], `A ${spec.row}`);
    }
  }
}

function checkRow(
  context: BehaviourContext,
  node: BehaviourNode,
  row: Row | undefined,
  specs: ParamSpecs,
  rowPath: JsonPath,
  owner: string,
): void {
  for (const [name, spec] of Object.entries(specs)) {
    const value = getOwn(row, name);
    const cell = { node, row, spec, path: [...rowPath, name] };
    const fail = (message: string) => context.findings.error(cell.path, message, node.id);
    if (value === undefined) {
      if (spec.optional || spec.columns || spec.default !== undefined) continue;
      fail(`${owner} needs its "${name}" parameter${spec.label && ` (${spec.label})`}.`);
    } else if (spec.isBinding) continue;
    else if (spec.columns) checkTable(context, cell, value);
    else if (isValueType(spec.type)) checkValue(context, cell, spec.type, value);
    else if (typeof value !== "string") fail(`"${name}" must be text in quotes, not ${JSON.stringify(value)}.`);
    else if (!spec.among || isInUse(spec, row, specs)) checkText(context, cell, value);
  }
}

function warnOfUnknown(
  { findings }: BehaviourContext,
  node: BehaviourNode,
  row: Row | undefined,
  specs: ParamSpecs,
  rowPath: JsonPath,
  owner: string,
): void {
  for (const name of Object.keys(row ?? {})) {
    if (Object.hasOwn(specs, name)) continue;
    const message = `${owner} has no parameter "${name}", so it is ignored.`;
    findings.warning([...rowPath, name], misspeltKey(message, name, Object.keys(specs)), node.id);
  }
}

/** `extra` holds parameters that this one node has beyond its type's: a subtree's inputs. */
export function checkParams(
  context: BehaviourContext,
  node: BehaviourNode,
  nodeSpec: NodeSpec,
  nodePath: JsonPath,
  extra: ParamSpecs | "unknown",
): void {
  const specs = { ...(extra === "unknown" ? {} : extra), ...nodeSpec.params };
  const path = [...nodePath, "params"];
  checkRow(context, node, node.params, specs, path, called(node));
  if (extra !== "unknown") warnOfUnknown(context, node, node.params, specs, path, nodeSpec.label);
}
