import type { Behaviour, Element } from "../../../../schemas/formats/behaviour-types.ts";
import type { JsonPath } from "../../../../schemas/problems/problem.ts";
import { type Visit, walkBehaviour } from "../../../../schemas/walk.ts";
import { catalogue, plain } from "../../document/index.ts";

export type BehaviourIndex = ReadonlyMap<string, Visit>;

const indexes = new WeakMap<Behaviour, BehaviourIndex>();

/** Every element by id, loose ones included. Of two with one id, the first counts. */
export function indexOf(behaviourOrDraft: Behaviour): BehaviourIndex {
  const behaviour = plain(behaviourOrDraft);
  const known = indexes.get(behaviour);
  if (known) return known;
  const index = new Map<string, Visit>();
  const loose = (behaviour.editor?.loose ?? []).flatMap(({ node }, at) =>
    walkBehaviour(node, ["editor", "loose", at, "node"]),
  );
  for (const visit of [...walkBehaviour(behaviour.root), ...loose]) {
    if (!index.has(visit.element.id)) index.set(visit.element.id, visit);
  }
  indexes.set(behaviour, index);
  return index;
}

export function valueAt<T>(root: object, path: JsonPath): T {
  return path.reduce<object>((held, key) => Reflect.get(held, key), root) as T;
}

/** The visit itself, then what holds it, outwards. */
export function lineage(visit: Visit | undefined): Visit[] {
  const line: Visit[] = [];
  for (let step = visit; step; step = step.parent) line.push(step);
  return line;
}

export function isWithin(visit: Visit | undefined, id: string): boolean {
  return lineage(visit).some((step) => step.element.id === id);
}

export function isMachine(visit: Visit): boolean {
  return visit.kind === "node" && visit.element.type === "machine";
}

/** The machine that a state or transition belongs to. */
export function machineOf(visit: Visit): Visit | undefined {
  return lineage(visit.parent).find(isMachine);
}

/** The field of its holder that it lies in, such as "children" or "do". */
export function fieldOf({ path }: Visit): string | number | undefined {
  return path.findLast((key) => typeof key === "string");
}

export function nameOf(element: Element & { type?: string }): string {
  if (element.name) return element.name;
  return element.type === undefined ? element.id : (catalogue.nodes.get(element.type)?.label ?? element.type);
}

/** Those of the elements that no other of them holds, in file order. */
export function outermost(behaviour: Behaviour, ids: readonly string[]): Visit[] {
  const chosen = new Set(ids);
  return [...indexOf(behaviour).values()].filter(
    ({ element, parent }) => chosen.has(element.id) && !lineage(parent).some((step) => chosen.has(step.element.id)),
  );
}
