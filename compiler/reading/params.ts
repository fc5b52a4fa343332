import { getOwn, toList } from "../../common/records.ts";
import type { Row } from "../../schemas/catalogue/param-values.ts";
import type { ParamSpec, ParamSpecs } from "../../schemas/catalogue/specs.ts";
import type { Node, Variable } from "../core/elements.ts";
import type { Unit } from "../core/unit.ts";

type Param = Node["params"][string];

function writable(unit: Unit, name: unknown, node: Node): Variable {
  const variable = unit.variables.get(String(name));
  if (!variable) throw unit.fault(node, `There is no variable "${String(name)}" to set.`);
  return variable;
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
      return writable(unit, value, node);
    case "value": {
      const { type } = writable(unit, row?.variable, node).about;
      return unit.translator(value, { type, pure: false }, node).value(type);
    }
    case "event":
    case "name":
    case "choice":
      if (typeof value === "string" && (spec.type !== "choice" || spec.choices?.includes(value))) return value;
      throw unit.fault(node, `"${name}" cannot be ${JSON.stringify(value)}.`);
    default:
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
