import { getOwn, toList } from "../../common/records.ts";
import type { Row } from "../../schemas/catalogue/param-values.ts";
import type { ParamSpec, ParamSpecs } from "../../schemas/catalogue/specs.ts";
import { FALSE, TRUE } from "../code/instructions.ts";
import type { CompiledNode, Operand, VariableHandle } from "../core/program.ts";
import type { Unit } from "./unit.ts";

type Compiled = CompiledNode["params"][string];

function writable(unit: Unit, name: unknown, node: CompiledNode): VariableHandle {
  const variable = unit.variables.get(String(name));
  if (!variable) throw unit.fault(node, `There is no variable "${String(name)}" to set.`);
  return variable;
}

function compileParam(
  unit: Unit,
  row: Row | undefined,
  node: CompiledNode,
  name: string,
  spec: ParamSpec,
): Compiled | undefined {
  const given = getOwn(row, name);
  if (spec.type === "table")
    return toList(given as Row[] | undefined).map((inner) => compileParams(unit, inner, node, spec.columns));
  const value = given === undefined ? spec.default : given;
  if (value === undefined) {
    if (spec.optional) return undefined;
    throw unit.fault(node, `The parameter "${name}" is missing.`);
  }
  switch (spec.type) {
    case "condition":
      // It needs no register: where its code ends is the answer.
      return { type: "boolean", start: unit.condition(value, node).branch(TRUE, FALSE), at: -1 } satisfies Operand;
    case "variable":
      return writable(unit, value, node);
    case "value": {
      const { type } = writable(unit, row?.variable, node);
      return unit.translator(value, { type, pure: false }, node).operand(type);
    }
    case "event":
    case "name":
    case "choice": {
      // The definition's own string compares by identity, which one read from a file may not.
      const text = spec.type === "choice" ? spec.choices?.find((choice) => choice === value) : value;
      if (typeof text !== "string") throw unit.fault(node, `"${name}" cannot be ${JSON.stringify(value)}.`);
      return text;
    }
    default:
      if (typeof value === "number" && (value < (spec.min ?? value) || value > (spec.max ?? value))) {
        throw unit.fault(node, `"${name}" is out of its range at ${value}.`);
      }
      return unit.operand(value, spec.type, node);
  }
}

export function compileParams(
  unit: Unit,
  row: Row | undefined,
  node: CompiledNode,
  specs: ParamSpecs = node.definition.params,
): CompiledNode["params"] {
  return Object.fromEntries(
    Object.entries(specs).map(([name, spec]) => [name, compileParam(unit, row, node, name, spec)]),
  ) as CompiledNode["params"];
}
