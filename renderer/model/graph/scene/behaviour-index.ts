import type { Behaviour, Element } from "../../../../schemas/formats/behaviour-types.ts";
import type { JsonPath } from "../../../../schemas/problems/problem.ts";
import { type Visit, walkBehaviour, walkFile } from "../../../../schemas/walk.ts";
import { catalogue, plain } from "../../document/index.ts";
import { fieldOf, finderFrom, MOST_CHANGES } from "./element-finder.ts";

/** Every element by id, loose ones included. Of two with one id, the first counts. */
export interface BehaviourIndex {
  get(id: string): Visit | undefined;
  has(id: string): boolean;
  /** These two go through the whole behaviour, in file order. */
  keys(): Iterable<string>;
  values(): Iterable<Visit>;
}

const indexes = new WeakMap<Behaviour, BehaviourIndex>();
/** The large behaviour that was last indexed whole. Its next versions are indexed by how they differ from it. */
let latestLarge: ReadonlyMap<string, Visit> | undefined;

/** `given` are the visits that have been handed out already, which stay the same objects. */
function indexWhole(behaviour: Behaviour, given?: ReadonlyMap<string, Visit>): Map<string, Visit> {
  const index = new Map<string, Visit>();
  const loose = (behaviour.editor?.loose ?? []).flatMap(({ node }, at) =>
    walkBehaviour(node, ["editor", "loose", at, "node"]),
  );
  const visits = walkFile(behaviour).concat(loose);
  for (const visit of visits) {
    const { id } = visit.element;
    if (given && visit.parent) visit.parent = index.get(visit.parent.element.id);
    if (!index.has(id)) index.set(id, given?.get(id) ?? visit);
  }
  if (index.size > MOST_CHANGES && index.size === visits.length) latestLarge = index;
  return index;
}

function makeIndex(behaviour: Behaviour): BehaviourIndex {
  const finder = latestLarge && finderFrom(latestLarge, behaviour);
  if (!finder) return indexWhole(behaviour);
  let whole: Map<string, Visit> | undefined;
  const all = () => {
    whole ??= indexWhole(behaviour, finder.found);
    return whole;
  };
  const get = (id: string) => (whole ? whole.get(id) : finder.find(id));
  return { get, has: (id) => get(id) !== undefined, keys: () => all().keys(), values: () => all().values() };
}

export function indexOf(behaviourOrDraft: Behaviour): BehaviourIndex {
  const behaviour = plain(behaviourOrDraft);
  const index = indexes.get(behaviour) ?? makeIndex(behaviour);
  indexes.set(behaviour, index);
  return index;
}

export { fieldOf };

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
