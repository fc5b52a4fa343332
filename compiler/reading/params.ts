import { getOwn, toList } from "../../common/records.ts";
import type { Row } from "../../schemas/catalogue/param-values.ts";
import type { ParamSpec, ParamSpecs } from "../../schemas/catalogue/specs.ts";
import { itemTypeOf, shapeInWords, VARIABLE_TYPES } from "../../schemas/formats/shapes.ts";
import { isExpression, VALUE_TYPES } from "../../schemas/formats/values.ts";
import type { Node, Variable } from "../core/elements.ts";
import { isRule } from "../core/rule.ts";
import type { Unit } from "../core/unit.ts";

type Param = Node["params"][string];

function writable(unit: Unit, name: unknown, node: Node, holds: readonly string[] = VALUE_TYPES): Variable {
  const variable = unit.variables.get(String(name));
  if (!variable) throw unit.fault(node, `There is no variable "${String(name)}" to set.`);
  if (holds.includes(variable.about.type)) return variable;
  throw unit.fault(node, `"${String(name)}" is ${shapeInWords(variable.about)}, which will not do here.`);
}

function readParam(unit: Unit, row: Row | undefined, node: Node, name: string, spec: ParamSpec): Param | undefined {
  const given = getOwn(row, name);
  if (spec.type === "table")
    return toList(given as Row[] | undefined).map((inner) => readParams(unit, inner, node, spec.columns));
  const value = given === undefined ? spec.default : given;
  if (value === undefined) {
    if (spec.optional) return undefined;
    throw unit.fault(node, `The parameter "${name}" is missing.`);
  }
  switch (spec.type) {
    case "condition":
      return unit.condition(value, node);
    case "variable":
      return writable(unit, value, node, spec.holds);
    case "value": {
      const type = itemTypeOf(writable(unit, getOwn(row, spec.itemOf ?? "variable"), node, VARIABLE_TYPES).about);
      return unit.translator(value, { type, pure: false }, node).value(type);
    }
    case "event":
    case "name":
    case "choice":
      if (typeof value === "string" && (spec.type !== "choice" || spec.choices?.includes(value))) return value;
      throw unit.fault(node, `"${name}" cannot be ${JSON.stringify(value)}.`);
    default:
      if (spec.fixed && isExpression(value) && isRule(node.spec))
        throw unit.fault(node, `"${name}" must be given outright.`);
      if (typeof value === "number" && (value < (spec.min ?? value) || value > (spec.max ?? value))) {
        throw unit.fault(node, `"${name}" is out of its range at ${value}.`);
      }
      return unit.value(value, spec.type, node);
  }
}

export function readParams(
  unit: Unit,
  row: Row | undefined,
  node: Node,
  specs: ParamSpecs = node.spec.params,
): Node["params"] {
  return Object.fromEntries(
    Object.entries(specs).map(([name, spec]) => [name, readParam(unit, row, node, name, spec)]),
  ) as Node["params"];
}
