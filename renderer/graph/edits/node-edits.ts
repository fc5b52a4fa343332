import type { Behaviour, BehaviourNode } from "../../../schemas/formats/behaviour-types.ts";
import type { Point } from "../../../schemas/formats/values.ts";
import { catalogue, plain, Refusal, setField, withEntry } from "../../document/index.ts";
import { fieldOf, indexOf, isWithin, nameOf } from "../model/behaviour-index.ts";
import type { Canvas } from "../model/canvas.ts";
import { draftOf, freshId, setPositions, takeOut, visitOf } from "./basics.ts";

function suggestedParams(type: string): Record<string, unknown> {
  const params = Object.entries(catalogue.nodes.get(type)?.params ?? {});
  return Object.fromEntries(
    params.flatMap(([name, { suggestion }]) => (suggestion === undefined ? [] : [[name, suggestion]])),
  );
}

export function newNode(draft: Behaviour, type: string): BehaviourNode {
  return { id: freshId(draft, type), type, params: suggestedParams(type) };
}

function hasRoom(node: BehaviourNode): boolean {
  const takes = catalogue.nodes.get(node.type)?.children;
  return takes === "many" || (takes === "one" && !node.children?.length);
}

function addChild(draft: Behaviour, parentId: string, node: BehaviourNode, place = Infinity): string {
  const parent = draftOf<"node">(draft, parentId);
  if (!hasRoom(parent))
    throw new Refusal(
      `${nameOf(parent)} ${parent.children?.length ? "takes only one child" : "cannot have children"}.`,
    );
  parent.children ??= [];
  parent.children.splice(place, 0, node);
  return node.id;
}

export function addLoose(draft: Behaviour, state: string | undefined, node: BehaviourNode, at?: Point): string {
  draft.editor ??= {};
  draft.editor.loose ??= [];
  draft.editor.loose.push(state === undefined ? { node } : { canvas: state, node });
  setPositions(draft, [[node.id, at]]);
  return node.id;
}

/** A tree or machine that the state ran before is kept, unattached, inside the state. */
export function setActivity(draft: Behaviour, stateId: string, node: BehaviourNode | undefined): void {
  const state = draftOf<"state">(draft, stateId);
  if (state.kind === "final" || state.kind === "history")
    throw new Refusal(`A ${state.kind} state cannot do anything.`);
  if (state.do?.children?.length || state.do?.states?.length) addLoose(draft, stateId, plain(state.do));
  setField(state, "do", node);
}

export function attach(draft: Behaviour, id: string, parentId: string, place?: number): void {
  if (isWithin(visitOf(draft, parentId), id)) throw new Refusal("A node cannot go under itself.");
  addChild(draft, parentId, takeOut<"node">(draft, id), place);
  setPositions(draft, [[id, undefined]]);
}

export function detach(draft: Behaviour, id: string, state: string | undefined, at?: Point): void {
  addLoose(draft, state, takeOut<"node">(draft, id), at);
}

/** Makes `node` the root of a canvas, with the old root under it. */
function wrapRoot(draft: Behaviour, { state, root }: Canvas & { kind: "tree" }, node: BehaviourNode): void {
  const wrapped = root ? { ...node, children: [...(node.children ?? []), root] } : node;
  if (state === undefined) draft.root = wrapped;
  else draftOf<"state">(draft, state).do = wrapped;
}

/** Makes a loose node the root of a canvas. The old root, if there is one, becomes its last child. */
export function putAboveRoot(draft: Behaviour, canvas: Canvas & { kind: "tree" }, id: string): void {
  const visit = visitOf(draft, id);
  if (visit.path[0] !== "editor" || visit.parent)
    throw new Refusal("The root can go only under the top of an unattached branch.");
  const node = takeOut<"node">(draft, id);
  if (canvas.root && !hasRoom(node)) throw new Refusal(`${nameOf(node)} has no room for the root under it.`);
  wrapRoot(draft, canvas, node);
  setPositions(draft, [[id, undefined]]);
}

/** Adds a node where a designer would expect it: under `nearId` if that has room, else after it, else under the root. */
export function addToTree(
  draft: Behaviour,
  canvas: Canvas & { kind: "tree" },
  type: string,
  nearId: string | undefined,
): string {
  const node = newNode(draft, type);
  let near = indexOf(draft).get(nearId ?? canvas.root?.id ?? "");
  if (near?.kind === "node" && hasRoom(near.element)) return addChild(draft, near.element.id, node);
  for (; near?.parent?.kind === "node" && fieldOf(near) === "children"; near = near.parent) {
    if (hasRoom(near.parent.element))
      return addChild(draft, near.parent.element.id, node, Number(near.path.at(-1)) + 1);
  }
  if (near && near.element.id !== canvas.root?.id) return addLoose(draft, canvas.state, node);
  if (!canvas.root || hasRoom(node)) {
    wrapRoot(draft, canvas, node);
    return node.id;
  }
  const sequence = newNode(draft, "sequence");
  wrapRoot(draft, canvas, sequence);
  return addChild(draft, sequence.id, node);
}

export function addAction(draft: Behaviour, ownerId: string, field: "enter" | "exit" | "actions", type: string): void {
  const node = newNode(draft, type);
  const owner: Partial<Record<typeof field, BehaviourNode[]>> = draftOf<"state" | "transition">(draft, ownerId);
  owner[field] = [...(owner[field] ?? []), node];
}

export function setParam(draft: Behaviour, id: string, name: string, value: unknown): void {
  const node = draftOf<"node">(draft, id);
  node.params = withEntry(node.params, name, value);
}

/** Keeps the children, and the parameters that the new type also has. */
export function changeType(draft: Behaviour, id: string, type: string): void {
  const node = draftOf<"node">(draft, id);
  const [before, after] = [node.type, type].map((each) => catalogue.nodes.get(each)?.params);
  const fitting = Object.entries(plain(node.params) ?? {}).filter(
    ([name]) => after?.[name] && (!before || before[name]?.type === after[name].type),
  );
  node.type = type;
  node.params = { ...suggestedParams(type), ...Object.fromEntries(fitting) };
}
