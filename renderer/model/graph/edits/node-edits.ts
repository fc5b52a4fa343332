import { getOwn } from "../../../../common/records.ts";
import { suggestedValues } from "../../../../schemas/catalogue/param-values.ts";
import { runsOn } from "../../../../schemas/catalogue/specs.ts";
import type { Behaviour, BehaviourNode } from "../../../../schemas/formats/behaviour-types.ts";
import type { Point } from "../../../../schemas/formats/values.ts";
import { walkBehaviour } from "../../../../schemas/walk.ts";
import { toast } from "../../../ui/notices.ts";
import { catalogue, plain, Refusal, setField } from "../../document/index.ts";
import { fieldOf, indexOf, isWithin, nameOf, outermost, valueAt } from "../scene/behaviour-index.ts";
import { BACKGROUND, type Canvas, treeOwnerOf } from "../scene/canvas.ts";
import { draftOf, freeName, freshId, isIdTaken, setPositions, takeOut, visitOf } from "./basics.ts";
import { toggleCollapsed } from "./state-edits.ts";

function suggestedParams(type: string): Record<string, unknown> {
  return suggestedValues(catalogue.nodes.get(type)?.params);
}

export function newNode(draft: Behaviour, type: string): BehaviourNode {
  const node = { id: freshId(draft, type), type, params: suggestedParams(type) };
  const child = catalogue.nodes.get(type)?.startsWith;
  const childSpec = catalogue.nodes.get(child?.type ?? "");
  if (!child || (childSpec && !runsOn(childSpec, draft.body, catalogue))) return node;
  return { ...node, children: [{ id: idBeside(draft, node, child.type), ...structuredClone(child) }] };
}

export function hasRoom(node: BehaviourNode): boolean {
  const takes = catalogue.nodes.get(node.type)?.children;
  return takes === "many" || (takes === "one" && !node.children?.length);
}

/** An id that is free both in the behaviour and in `node`, which is about to join it. */
function idBeside(draft: Behaviour, node: BehaviourNode, stem: string): string {
  const held = new Set(walkBehaviour(node).map(({ element }) => element.id));
  const isTaken = isIdTaken(draft);
  return freeName(stem, (id) => held.has(id) || isTaken(id));
}

/** A decision keeps what it knows of a child in a node round that child. */
function asBranchOf(draft: Behaviour, parent: BehaviourNode, node: BehaviourNode): BehaviourNode {
  const type = catalogue.nodes.get(parent.type)?.branch;
  if (type === undefined || type === node.type) return node;
  return { id: idBeside(draft, node, type), type, name: nameOf(node), params: suggestedParams(type), children: [node] };
}

export function addChild(draft: Behaviour, parentId: string, node: BehaviourNode, place = Infinity): string {
  const parent = draftOf<"node">(draft, parentId);
  if (!hasRoom(parent))
    throw new Refusal(
      `${nameOf(parent)} ${parent.children?.length ? "takes only one child" : "cannot have children"}.`,
    );
  parent.children ??= [];
  parent.children.splice(place, 0, asBranchOf(draft, parent, node));
  if (draft.editor?.collapsed?.includes(parentId)) toggleCollapsed(draft, parentId);
  return node.id;
}

export function addLoose(draft: Behaviour, state: string | undefined, node: BehaviourNode, at?: Point): string {
  draft.editor ??= {};
  draft.editor.loose ??= [];
  draft.editor.loose.push(state === undefined ? { node } : { canvas: state, node });
  setPositions(draft, [[node.id, at]]);
  return node.id;
}

/** `place` counts from 0. */
export function addToBackground(draft: Behaviour, node: BehaviourNode, place = Infinity): string {
  draft.background ??= [];
  draft.background.splice(place, 0, node);
  return node.id;
}

/** A tree or machine that the state ran before is kept, unattached, inside the state. A notice says what was replaced. */
export function setActivity(draft: Behaviour, stateId: string, node: BehaviourNode | undefined): void {
  const state = draftOf<"state">(draft, stateId);
  if (state.kind === "final" || state.kind === "history")
    throw new Refusal(`A ${state.kind} state cannot do anything.`);
  const old = plain(state.do);
  const isGraph = old?.children?.length || old?.states?.length;
  if (isGraph) addLoose(draft, stateId, old);
  setField(state, "do", node);
  if (!old) return;
  const what = node ? `${nameOf(node)} replaced ${nameOf(old)} in` : `${nameOf(old)} was taken from`;
  const kept = isGraph ? "It is kept inside the state, unattached, and no longer runs. " : "";
  toast(`${what} the state “${nameOf(state)}”. ${kept}Undo brings it back.`);
}

/** A tree stays in use if the new type can hold all of its root's children. */
export function changeActivityType(draft: Behaviour, stateId: string, type: string | undefined): void {
  const old = plain(draftOf<"state">(draft, stateId).do);
  const { children: takes, branch } = catalogue.nodes.get(type ?? "") ?? {};
  const count = old?.children?.length ?? 0;
  // A decision's branches mean nothing to another parent, and it can do little with children that are not its branches.
  const isAlike = branch === catalogue.nodes.get(old?.type ?? "")?.branch;
  const fits = count > 0 && isAlike && (takes === "many" || (takes === "one" && count === 1));
  if (old && type !== undefined && fits) changeType(draft, old.id, type);
  else setActivity(draft, stateId, type === undefined ? undefined : newNode(draft, type));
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
  added: string | BehaviourNode,
  nearId: string | undefined,
): string {
  const node = typeof added === "string" ? newNode(draft, added) : added;
  let near = indexOf(draft).get(nearId ?? canvas.root?.id ?? "");
  if (near?.kind === "node" && hasRoom(near.element)) return addChild(draft, near.element.id, node);
  for (; near?.parent?.kind === "node" && fieldOf(near) === "children"; near = near.parent) {
    if (hasRoom(near.parent.element))
      return addChild(draft, near.parent.element.id, node, Number(near.path.at(-1)) + 1);
  }
  if (canvas.state === BACKGROUND && near?.path[0] !== "editor")
    return addToBackground(draft, node, near && Number(near.path[1]) + 1);
  if (near && near.element.id !== canvas.root?.id) return addLoose(draft, canvas.state, node);
  if (!canvas.root || (hasRoom(node) && !node.children?.length)) {
    wrapRoot(draft, canvas, node);
    return node.id;
  }
  const sequence = { id: idBeside(draft, node, "sequence"), type: "sequence" };
  wrapRoot(draft, canvas, sequence);
  return addChild(draft, sequence.id, node);
}

export function addAction(draft: Behaviour, ownerId: string, field: "enter" | "exit" | "actions", type: string): void {
  const node = newNode(draft, type);
  const owner: Partial<Record<typeof field, BehaviourNode[]>> = draftOf<"state" | "transition">(draft, ownerId);
  owner[field] = [...(owner[field] ?? []), node];
}

/** `node` takes the place of another, on the canvas too. */
export function replaceNode(draft: Behaviour, id: string, node: BehaviourNode): void {
  const { path } = visitOf(draft, id);
  setField(valueAt(draft, path.slice(0, -1)), String(path.at(-1)), node);
  const at = getOwn(plain(draft.editor?.positions), id);
  setPositions(draft, [
    [id, undefined],
    [node.id, at],
  ]);
}

/** Puts `wrapper` where the nodes were, with them under it. Under a decorator, several run in a sequence. */
export function wrapNodes(draft: Behaviour, ids: readonly string[], wrapper: BehaviourNode): string {
  const [first, ...rest] = outermost(draft, ids);
  if (first?.kind !== "node") throw new Refusal("Select the nodes to wrap.");
  if (rest.some(({ parent }) => !parent || parent !== first.parent))
    throw new Refusal("Only children of the same parent can be wrapped together.");
  if (!hasRoom(wrapper)) throw new Refusal(`${nameOf(wrapper)} has no room for a child.`);
  const sequence = newNode(draft, "sequence");
  const nodes = [
    draftOf<"node">(draft, first.element.id),
    ...rest.map(({ element }) => takeOut<"node">(draft, element.id)),
  ];
  const takesAll = rest.length === 0 || catalogue.nodes.get(wrapper.type)?.children === "many";
  const children = [...(wrapper.children ?? []), ...(takesAll ? nodes : [{ ...sequence, children: nodes }])];
  replaceNode(draft, first.element.id, { ...wrapper, children });
  return wrapper.id;
}

/** What a node's new type has no place for is left unattached, with a notice. */
function shed(draft: Behaviour, id: string, type: string): void {
  const state = treeOwnerOf(plain(draft), id);
  const node = draftOf<"node">(draft, id);
  const takes = catalogue.nodes.get(type)?.children;
  const surplus = takes === "many" ? [] : (node.children?.splice(takes ? 1 : 0) ?? []).map(plain);
  for (const child of surplus) addLoose(draft, state, child);
  const tell = (what: string) =>
    toast(
      `${catalogue.nodes.get(type)?.label} has no place for ${what}, now unattached and out of use. Undo brings it all back.`,
    );
  if (surplus[0]) tell(surplus.length > 1 ? `${surplus.length} of the children` : nameOf(surplus[0]));
  if (node.type !== "machine" || type === "machine" || !node.states?.length) return;
  const { params, initial, transitions, states } = plain(node);
  addLoose(draft, state, { id: freshId(draft, "machine"), type: "machine", params, initial, transitions, states });
  for (const key of ["initial", "transitions", "states"]) setField(node, key, undefined);
  tell("the states");
}

/** Keeps the children and the parameters that fit the new type. */
export function changeType(draft: Behaviour, id: string, type: string): void {
  shed(draft, id, type);
  const node = draftOf<"node">(draft, id);
  const [before, after] = [node.type, type].map((each) => catalogue.nodes.get(each)?.params);
  const fitting = Object.entries(plain(node.params) ?? {}).filter(
    ([name]) => after?.[name] && (!before || before[name]?.type === after[name].type),
  );
  node.type = type;
  if (type !== "guard") setField(node, "forced", undefined);
  node.params = { ...suggestedParams(type), ...Object.fromEntries(fitting) };
}
