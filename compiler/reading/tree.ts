import { specOn } from "../../schemas/catalogue/specs.ts";
import type { BehaviourNode } from "../../schemas/formats/behaviour-types.ts";
import type { Role } from "../../schemas/program/program.ts";
import { present } from "../../schemas/walk.ts";
import { type Element, Node } from "../core/elements.ts";
import { isRule } from "../core/rule.ts";
import type { Unit } from "../core/unit.ts";
import { suppliedRule } from "../nodes/supplied.ts";
import { ChartReader } from "./chart.ts";
import { readParams } from "./params.ts";
import { openSubtree } from "./subtree.ts";

export function readRoot(unit: Unit, holder?: Node): Node {
  const { root } = unit.behaviour;
  return readNode(unit, root.disabled ? { id: root.id, type: "fail" } : root, holder, "child");
}

export function readBackground(unit: Unit, holder?: Node): Node[] {
  return present(unit.behaviour.background).map((source) => readNode(unit, source, holder, "background"));
}

function readSubtree(caller: Unit, source: BehaviourNode, node: Node): void {
  const unit = openSubtree(caller, source, node);
  node.children = [readRoot(unit, node)];
  node.background = readBackground(unit, node);
}

function readNode(unit: Unit, source: BehaviourNode, holder: Element | undefined, role: Role): Node {
  const { inventory } = unit;
  const spec = specOn(inventory.catalogue, source.type, unit.behaviour.body);
  if (!spec) throw unit.fault(source, `The node type "${source.type}" is not registered.`);
  const rule = isRule(spec) ? spec : suppliedRule(spec);
  const name = source.name || spec.label;
  const node = inventory.add(unit.name, source.id, name, (naming) => new Node(naming, holder, role, spec, rule));
  node.written = source;
  node.body = unit.behaviour.body;
  node.params = readParams(unit, source.params, node);
  node.isConcurrent = spec.concurrent ?? false;
  node.isForced = source.forced ?? false;
  if (source.committed) node.commit();
  for (const [fields, isLasting] of [[rule.memory, false] as const, [rule.lasting, true] as const]) {
    for (const [field, type] of Object.entries<Parameters<Node["field"]>[1]>(fields ?? {}))
      Object.assign(node.memory, {
        [field]: node.field(field, type, isLasting, type === "point" ? inventory.code.dimensions : 1),
      });
  }
  inventory.nested(unit.name, source.id, () => {
    if (source.type === "machine")
      node.chart = new ChartReader(unit, source, node, (...inner) => readNode(unit, ...inner)).root;
    else if (rule.opens) readSubtree(unit, rule.opens(source), node);
    else if (spec.children) node.children = present(source.children).map((each) => readNode(unit, each, node, "child"));
  });
  if (spec.children === "one" && node.children.length > 1) throw unit.fault(node, "A decorator takes one child.");
  for (const [position, child] of node.children.entries()) child.position = position;
  node.maySkip = (rule.passesSkips ?? false) && node.children.some((child) => child.maySkip);
  rule.prepare?.(node);
  return node;
}
