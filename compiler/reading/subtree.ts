import { getOwn } from "../../common/records.ts";
import { parseExpression } from "../../schemas/expression/parse.ts";
import type { BehaviourNode } from "../../schemas/formats/behaviour-types.ts";
import { isExpression } from "../../schemas/formats/values.ts";
import { calleeOf, inputsOf } from "../../schemas/subtrees.ts";
import type { Node, Variable } from "../core/elements.ts";
import { Unit } from "../core/unit.ts";

/**
 * Opens the behaviour that a subtree node runs. An input that is given a plain variable, or nothing while the caller has
 * a variable of its name, is that variable. One that is given any other value is set to it on entry.
 */
export function openSubtree(caller: Unit, source: BehaviourNode, node: Node): Unit {
  const name = calleeOf(source);
  const behaviour = name === undefined ? undefined : caller.inventory.behaviours.get(name);
  if (name === undefined || !behaviour) throw caller.fault(node, `There is no behaviour "${name ?? ""}".`);
  const circle = [name];
  for (let unit: Unit | undefined = caller; unit; unit = unit.call?.caller) {
    circle.unshift(unit.name);
    if (unit.name === name) throw caller.fault(node, `Subtree recursion: ${circle.join(" → ")}.`);
  }

  const aliases = new Map<string, Variable>();
  const values = [];
  for (const [input, { type }] of inputsOf(behaviour)) {
    const given = getOwn(source.params, input);
    const value = given === undefined ? undefined : caller.value(given, type, node);
    const expr = isExpression(given) ? parseExpression(given.expr) : undefined;
    const named = given === undefined ? input : expr?.kind === "variable" ? expr.name : undefined;
    const own = named === undefined ? undefined : caller.variable(named);
    if (own?.about.type === type) aliases.set(input, own);
    else if (value) values.push({ input, value });
    else if (own) throw caller.fault(node, `The input "${input}" of "${name}" is a ${type}, not a ${own.about.type}.`);
  }
  const unit = new Unit(caller.inventory, name, behaviour, { caller, node, aliases });
  node.inputs = values.map(({ input, value }) => ({ variable: unit.variables.get(input)!, value }));
  return unit;
}
