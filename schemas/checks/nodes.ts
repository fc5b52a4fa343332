import { readinessOf, type TreeView } from "../catalogue/readiness.ts";
import type { NodeSpec } from "../catalogue/specs.ts";
import { bodiesFor, runsOn } from "../catalogue/specs.ts";
import type { BehaviourNode } from "../formats/behaviour-types.ts";
import { misspeltValue } from "../problems/advice.ts";
import type { JsonPath } from "../problems/problem.ts";
import { present } from "../walk.ts";
import { type BehaviourContext, called } from "./context.ts";
import { checkMachine } from "./machine.ts";
import { checkParams } from "./params.ts";
import { checkSubtree } from "./subtree.ts";

function checkChildren({ findings }: BehaviourContext, node: BehaviourNode, spec: NodeSpec, path: JsonPath): void {
  const count = present(node.children).length;
  const at = [...path, "children"];
  if (spec.children === "one" && count > 1) {
    findings.error(at, `${called(node)} takes one child, not ${count}. Put them in a sequence.`, node.id);
  } else if (spec.children === "one" && count === 0) {
    findings.warning(path, `${called(node)} has no child, so it always fails.`, node.id);
  } else if (!spec.children && count > 0) {
    findings.warning(at, `${spec.label} takes no children, so those of ${called(node)} never run.`, node.id);
  }
  if (node.type !== "machine" && (node.states?.length || node.transitions?.length)) {
    findings.warning(path, `Only a machine has states and transitions: those of ${called(node)} are ignored.`, node.id);
  }
}

/** A branch means something only to its own kind of decision. */
function checkBranches({ catalogue, findings }: BehaviourContext, node: BehaviourNode, spec: NodeSpec, path: JsonPath) {
  for (const child of present(node.children)) {
    const childSpec = catalogue.nodes.get(child.type);
    if (childSpec?.category !== "decisions" || child.type === spec.branch) continue;
    const owner = [...catalogue.nodes.values()].find(({ branch }) => branch === child.type);
    if (!owner) continue;
    const message = `${called(child)} belongs straight under ${owner.label}. Here it only runs its child.`;
    findings.warning([...path, "children", node.children?.indexOf(child) ?? 0], message, child.id);
  }
}

function checkPreemption({ catalogue, findings }: BehaviourContext, node: BehaviourNode, path: JsonPath): void {
  const tree: TreeView<BehaviourNode> = {
    specOf: (each) => catalogue.nodes.get(each.type),
    childrenOf: (each) => present(each.children),
    takesEach: (each) => each.params?.each === true,
  };
  for (const child of present(node.children).slice(0, -1)) {
    if (readinessOf(child, tree) !== true) continue;
    const message =
      `${called(child)} is always ready: whenever it fails, it restarts the branches after it on every tick. ` +
      "Start it with a condition.";
    findings.warning([...path, "children", node.children?.indexOf(child) ?? 0], message, child.id);
  }
}

function checkEndlessSteps({ catalogue, findings }: BehaviourContext, node: BehaviourNode, path: JsonPath): void {
  const endless = present(node.children)
    .slice(0, -1)
    .find((child) => catalogue.nodes.get(child.type)?.neverSucceeds);
  if (!endless) return;
  const name = endless.name || catalogue.nodes.get(endless.type)?.label;
  const message = `"${name}" never succeeds, so the steps after it never run. To do them together, use a Parallel.`;
  findings.warning([...path, "children", node.children?.indexOf(endless) ?? 0], message, endless.id);
}

export function checkNode(context: BehaviourContext, node: BehaviourNode, path: JsonPath): void {
  const { catalogue, behaviour, findings } = context;
  const spec = catalogue.nodes.get(node.type);
  if (!spec) {
    const advice = misspeltValue(`Unknown node type "${node.type}".`, node.type, catalogue.nodes.keys());
    findings.error([...path, "type"], advice, node.id);
    return;
  }
  if (!runsOn(spec, behaviour.body, catalogue)) {
    const own = behaviour.body === undefined ? "names no body" : `is for the ${behaviour.body} body`;
    const message = `${spec.label} needs the ${bodiesFor(spec, catalogue)?.join(" or ")} body, but this behaviour ${own}.`;
    findings.error([...path, "type"], message, node.id);
  }
  checkParams(context, node, spec, path, node.type === "subtree" ? checkSubtree(context, node, path) : {});
  checkChildren(context, node, spec, path);
  checkBranches(context, node, spec, path);
  if (spec.lookAhead === "sequence") checkEndlessSteps(context, node, path);
  if (spec.preempts && node.params?.restarts !== true) checkPreemption(context, node, path);
  if (node.forced && node.type !== "guard")
    findings.warning([...path, "forced"], "Only a guard or a transition can be forced, so this is ignored.", node.id);
  if (node.type === "machine") checkMachine(context, node, path);
  for (const warning of spec.warnings?.(node) ?? []) findings.warning(path, warning, node.id);
}
