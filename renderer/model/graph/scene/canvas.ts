import type { Behaviour, BehaviourNode } from "../../../../schemas/formats/behaviour-types.ts";
import type { Visit } from "../../../../schemas/walk.ts";
import { fieldOf, indexOf, isMachine, lineage, nameOf } from "./behaviour-index.ts";

/** The background's trees share one canvas, which is gone into as if it were a state with this id. */
export const BACKGROUND = "/background";
const BACKGROUND_VISIT: Visit = {
  kind: "state",
  element: { id: BACKGROUND, name: "Background" },
  path: ["background"],
  parent: undefined,
  absent: false,
};

/** The state, machine node or background of that id, if it is there to be gone into. */
export function holderCalled(behaviour: Behaviour, id: string | undefined): Visit | undefined {
  return id === BACKGROUND ? BACKGROUND_VISIT : id === undefined ? undefined : indexOf(behaviour).get(id);
}

/** One picture of a behaviour: the states of a machine, the tree of a state or of the root, or the background. */
export type Canvas =
  | { kind: "machine"; machine: BehaviourNode }
  | { kind: "tree"; state: string | undefined; root: BehaviourNode | undefined };

/** What is seen on going into a state or machine node. With no id, or one that is gone, the root. */
export function canvasInside(behaviour: Behaviour, id: string | undefined): Canvas {
  const visit = holderCalled(behaviour, id);
  if (visit?.kind === "node" && isMachine(visit)) return { kind: "machine", machine: visit.element };
  const state = visit?.kind === "state" ? visit.element : undefined;
  const root = state ? state.do : behaviour.root;
  return root?.type === "machine" ? { kind: "machine", machine: root } : { kind: "tree", state: state?.id, root };
}

/** A machine that is a whole tree by itself has no card: its states stand for it. */
function hasCard(visit: Visit): boolean {
  return !isMachine(visit) || (fieldOf(visit) !== "do" && fieldOf(visit) !== "root");
}

/** The states and machine nodes that must be gone into to see an element, outermost first. */
export function trailTo(behaviour: Behaviour, id: string): Visit[] {
  const index = indexOf(behaviour);
  const line = lineage(index.get(id));
  const trail = line.flatMap((visit, depth) => {
    if (fieldOf(visit) === "do" && visit.parent) return [visit.parent];
    return depth > 0 && isMachine(visit) && hasCard(visit) ? [visit] : [];
  });
  const path = line.at(-1)?.path;
  const beside = path?.[0] === "editor" ? behaviour.editor?.loose?.[Number(path[2])]?.canvas : undefined;
  if (path?.[0] === "background") return [BACKGROUND_VISIT, ...trail.reverse()];
  const owner = line.some((visit) => visit.element.id === beside) ? undefined : holderCalled(behaviour, beside);
  return [...(owner ? [...trailTo(behaviour, owner.element.id), owner] : []), ...trail.reverse()];
}

export interface Crumb {
  id: string;
  name: string;
}

export function crumbsOf(behaviour: Behaviour, inside: string | undefined): Crumb[] {
  const visit = holderCalled(behaviour, inside);
  if (!visit) return [];
  return [...trailTo(behaviour, visit.element.id), visit].map(({ element }) => ({
    id: element.id,
    name: nameOf(element),
  }));
}

/** An action has no card, so its state or transition is shown in its place. */
export function shownElement(behaviour: Behaviour, id: string): string {
  const action = lineage(indexOf(behaviour).get(id)).findLast((visit) =>
    ["enter", "exit", "actions"].includes(String(fieldOf(visit))),
  );
  return action?.parent?.element.id ?? id;
}

/** The states and nodes that an element lies in or under, on its own canvas. */
export function holdersOf(behaviour: Behaviour, id: string): string[] {
  const line = lineage(indexOf(behaviour).get(id));
  const top = line.findIndex((visit) => !visit.parent || fieldOf(visit) === "do" || isMachine(visit.parent));
  return line
    .slice(0, top)
    .filter((visit) => fieldOf(visit) === "children" || fieldOf(visit) === "states")
    .flatMap((visit) => visit.parent?.element.id ?? []);
}

/** Those of them that are collapsed. */
export function collapsedOver(behaviour: Behaviour, id: string): string[] {
  return holdersOf(behaviour, id).filter((holder) => behaviour.editor?.collapsed?.includes(holder));
}

/** The state in whose tree a node lies. None means the root's tree. */
export function treeOwnerOf(behaviour: Behaviour, id: string): string | undefined {
  return trailTo(behaviour, id).findLast((visit) => visit.kind === "state")?.element.id;
}

/** What a comment names as its `canvas`. */
export function keyOfCanvas(canvas: Canvas): string | undefined {
  return canvas.kind === "machine" ? canvas.machine.id : canvas.state;
}
