import type { Behaviour } from "../../../../schemas/formats/behaviour-types.ts";
import type { JsonPath } from "../../../../schemas/problems/problem.ts";
import { HELD_BY, type Visit } from "../../../../schemas/walk.ts";

// An edit shares all that it did not touch with the version before. So the elements of a large behaviour can be found from
// the index of an earlier version, by looking only at the paths that differ.

type AnyElement = Visit["element"];

/** With more new or moved elements than this, indexing afresh pays. */
export const MOST_CHANGES = 256;

function heldIn(element: AnyElement, field: string): AnyElement | AnyElement[] | undefined {
  return Reflect.get(element, field);
}

/** The field of its holder that it lies in, such as "children" or "do". */
export function fieldOf({ path }: Visit): string {
  return path.findLast((key) => typeof key === "string") as string;
}

function visitAt(kind: Visit["kind"], element: AnyElement, path: JsonPath, parent?: Visit): Visit {
  return { kind, element, path, parent, absent: !!(element.disabled || parent?.absent) } as Visit;
}

export interface ElementFinder {
  find(id: string): Visit | undefined;
  /** Those that have been asked for or have changed, with all that holds them. */
  found: ReadonlyMap<string, Visit>;
}

/** Undefined if the behaviour is too unlike the `earlier` one, or has two elements with one id. */
export function finderFrom(earlier: ReadonlyMap<string, Visit>, behaviour: Behaviour): ElementFinder | undefined {
  const found = new Map<string, Visit>();

  /** False as soon as there is no point in going on. */
  function noteChanged(visit: Visit): boolean {
    const { kind, element, path } = visit;
    if (found.has(element.id) || found.size >= MOST_CHANGES) return false;
    found.set(element.id, visit);
    const before = earlier.get(element.id)?.element;
    if (before === element) return true;
    return HELD_BY[kind].every(({ field, heldKind }) => {
      const [held, heldBefore] = [heldIn(element, field), before && heldIn(before, field)];
      if (!held || held === heldBefore) return true;
      if (!Array.isArray(held)) return noteChanged(visitAt(heldKind, held, [...path, field], visit));
      const listBefore = Array.isArray(heldBefore) ? heldBefore : [];
      let lastPlace = -1;
      return held.every((each, at) => {
        // One that keeps its order among the others has not moved, though its place may have shifted.
        const place = listBefore[lastPlace + 1] === each ? lastPlace + 1 : listBefore.indexOf(each, lastPlace + 1);
        if (place < 0) return noteChanged(visitAt(heldKind, each, [...path, field, at], visit));
        lastPlace = place;
        return true;
      });
    });
  }

  /** The element as it was, if it still lies in the same field of the same holder. */
  function stillThere(old: Visit | undefined): Visit | undefined {
    const parent = old?.parent && find(old.parent.element.id);
    if (!parent) return undefined;
    const field = fieldOf(old);
    const held = heldIn(parent.element, field);
    if (!Array.isArray(held))
      return held === old.element ? visitAt(old.kind, held, [...parent.path, field], parent) : undefined;
    const place = held.indexOf(old.element);
    return place < 0 ? undefined : visitAt(old.kind, old.element, [...parent.path, field, place], parent);
  }

  function find(id: string): Visit | undefined {
    const visit = found.get(id) ?? stillThere(earlier.get(id));
    if (visit) found.set(id, visit);
    return visit;
  }

  const loose = (behaviour.editor?.loose ?? []).map(({ node }, at) =>
    visitAt("node", node, ["editor", "loose", at, "node"]),
  );
  const background = (behaviour.background ?? []).map((node, at) => visitAt("node", node, ["background", at]));
  if (![visitAt("node", behaviour.root, ["root"]), ...background, ...loose].every(noteChanged)) return undefined;
  const hasTwins = [...found].some(([id, { path }]) => {
    const twin = stillThere(earlier.get(id));
    return twin !== undefined && String(twin.path) !== String(path);
  });
  return hasTwins ? undefined : { find, found };
}
