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

function readNode(unit: Unit, source: BehaviourNode, holder: Element | undefined, role: Role): Node {
  const { inventory } = unit;
  const spec = inventory.catalogue.nodes.get(source.type)!;
  const rule = isRule(spec) ? spec : suppliedRule(spec);
  const name = source.name || spec.label;
  const node = inventory.add(unit.name, source.id, name, (naming) => new Node(naming, holder, role, spec, rule));
  node.written = source;
  node.params = readParams(unit, source.params, node);
  node.isConcurrent = spec.concurrent ?? false;
  for (const [fields, isLasting] of [[rule.memory, false] as const, [rule.lasting, true] as const]) {
    for (const [field, type] of Object.entries<Parameters<Node["field"]>[1]>(fields ?? {}))
      Object.assign(node.memory, { [field]: node.field(field, type, isLasting) });
  }
  inventory.nested(unit.name, source.id, () => {
    if (source.type === "machine")
      node.chart = new ChartReader(unit, source, node, (...inner) => readNode(unit, ...inner)).root;
    else if (source.type === "subtree") node.children = [readRoot(openSubtree(unit, source, node), node)];
    else if (spec.children) node.children = present(source.children).map((each) => readNode(unit, each, node, "child"));
  });
  if (spec.children === "one" && node.children.length > 1) throw unit.fault(node, "A decorator takes one child.");
  for (const [position, child] of node.children.entries()) child.position = position;
  rule.prepare?.(node);
  return node;
}
