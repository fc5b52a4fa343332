import { getOwn } from "../../common/records.ts";
import { boundName } from "../../schemas/expression/sources.ts";
import type { BehaviourNode } from "../../schemas/formats/behaviour-types.ts";
import { isCollection, isSameKind, shapeInWords } from "../../schemas/formats/shapes.ts";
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
  for (const [input, shape] of inputsOf(behaviour)) {
    const { type } = shape;
    const given = getOwn(source.params, input);
    const value = given === undefined || isCollection(type) ? undefined : caller.value(given, type, node);
    const named = given === undefined ? input : boundName(given, shape);
    const own = named === undefined ? undefined : caller.variable(named);
    if (own && isSameKind(own.about, shape)) aliases.set(input, own);
    else if (value) values.push({ input, value });
    else if (own || given !== undefined) {
      const found = own ? shapeInWords(own.about) : JSON.stringify(given);
      throw caller.fault(node, `The input "${input}" of "${name}" is ${shapeInWords(shape)}, not ${found}.`);
    }
  }
  const unit = new Unit(caller.inventory, name, behaviour, { caller, node, aliases });
  node.inputs = values.map(({ input, value }) => ({ variable: unit.variables.get(input)!, value }));
  return unit;
}
