// What goes wrong only because of what it stands inside.
import { toList } from "../../common/records.ts";
import type { WrittenExpression } from "../expression/sources.ts";
import type { BehaviourNode } from "../formats/behaviour-types.ts";
import { behavioursFrom, calleeOf } from "../subtrees.ts";
import { type Visit, walkFile } from "../walk.ts";
import { type BehaviourContext, called } from "./context.ts";

/** A game's own node may have taken the type's name, and then none of this holds for it. */
function isBuiltIn({ catalogue }: BehaviourContext, node: BehaviourNode, type: string): boolean {
  return node.type === type && "lower" in (catalogue.nodes.get(type) ?? {});
}

function nodesAbove(context: BehaviourContext, visit: Visit, type: string): BehaviourNode[] {
  const found: BehaviourNode[] = [];
  for (let above = visit.parent; above; above = above.parent) {
    if (above.kind === "node" && isBuiltIn(context, above.element, type)) found.push(above.element);
  }
  return found;
}

/** The node itself, and for a subtree every node that it runs. */
function withSubtrees({ project }: BehaviourContext, node: BehaviourNode): BehaviourNode[] {
  const callee = calleeOf(node);
  const files = callee === undefined ? [] : [...behavioursFrom(callee, project.behaviour).keys()];
  const visits = files.flatMap((name) => project.behaviour.get(name) ?? []).flatMap(walkFile);
  return [node, ...visits.flatMap((visit) => (visit.kind === "node" && !visit.absent ? visit.element : []))];
}

function checkMissedTicks(context: BehaviourContext, visit: Visit, expressions: readonly WrittenExpression[]): void {
  const { catalogue, findings } = context;
  const [thinker] = nodesAbove(context, visit, "think-every");
  if (!thinker || thinker.params?.ticks === 1) return;
  const warn = (what: string, path = visit.path) =>
    findings.warning(
      path,
      `${what} misses the ticks that ${called(thinker)} skips. Move it beside that, or into the background.`,
      visit.element.id,
    );
  const nodes = visit.kind === "node" ? withSubtrees(context, visit.element) : [];
  const needy = nodes.find(({ type }) => catalogue.nodes.get(type)?.needsEveryTick);
  if (needy) warn(called(needy));
  if (visit.kind === "transition" && toList(visit.element.on).length > 0) warn(`The event of ${called(visit.element)}`);
  for (const { path, parts } of expressions) {
    const call = parts.find((part) => part.kind === "call" && catalogue.functions.get(part.name)?.needsEveryTick);
    if (call?.kind === "call") warn(`${call.name}()`, path);
  }
}

function checkTokens(context: BehaviourContext, visit: Visit & { kind: "node" }): void {
  const { element, path } = visit;
  const outer = nodesAbove(context, visit, "token");
  if (outer.length === 0) return;
  for (const inner of withSubtrees(context, element).filter((node) => isBuiltIn(context, node, "token"))) {
    const { name, waits } = inner.params ?? {};
    if (outer.some(({ params }) => params?.name === name)) {
      context.findings.error(
        path,
        `The token "${name}" is inside another of its name, so it would wait for itself.`,
        element.id,
      );
    } else if (waits) {
      const message = `The token "${name}" waits while it holds "${outer[0]?.params?.name}". Two agents could wait for each other for ever.`;
      context.findings.warning(path, message, element.id);
    }
  }
}

function checkListChange(context: BehaviourContext, visit: Visit & { kind: "node" }): void {
  const { element, path } = visit;
  const changes = ["add-item", "remove-item", "clear", "add-to-tally"].some((type) =>
    isBuiltIn(context, element, type),
  );
  const list = element.params?.list ?? element.params?.tally;
  const loop = changes && nodesAbove(context, visit, "for-each").find(({ params }) => params?.list === list);
  if (!loop) return;
  const message = `${called(element)} changes "${list}" while ${called(loop)} counts through it, so items may be skipped or repeated.`;
  context.findings.warning(path, message, element.id);
}

export function checkNesting(context: BehaviourContext, visit: Visit, expressions: readonly WrittenExpression[]): void {
  checkMissedTicks(context, visit, expressions);
  if (visit.kind !== "node") return;
  checkTokens(context, visit);
  checkListChange(context, visit);
}
