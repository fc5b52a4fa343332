import type { BehaviourNode, State, Transition } from "./formats/behaviour-types.ts";
import type { JsonPath } from "./problem.ts";

interface Place {
  path: JsonPath;
  parent: Visit | undefined;
  /** It, or something that holds it, is disabled. */
  absent: boolean;
}

export type Visit =
  | (Place & { kind: "node"; element: BehaviourNode })
  | (Place & { kind: "state"; element: State })
  | (Place & { kind: "transition"; element: Transition });

const HELD = [
  ["enter", "node"],
  ["do", "node"],
  ["exit", "node"],
  ["actions", "node"],
  ["children", "node"],
  ["transitions", "transition"],
  ["states", "state"],
] as const;

const FIELDS_OF: Record<Visit["kind"], readonly string[]> = {
  node: ["children", "transitions", "states"],
  state: ["enter", "do", "exit", "transitions", "states"],
  transition: ["actions"],
};

type AnyElement = Visit["element"];

/** Every node, state and transition from `root` down, parents first, in file order. */
export function walkBehaviour(root: BehaviourNode, rootPath: JsonPath = ["root"]): Visit[] {
  const visits: Visit[] = [];
  function visit(kind: Visit["kind"], element: AnyElement, path: JsonPath, parent?: Visit): void {
    const here = { kind, element, path, parent, absent: !!(element.disabled || parent?.absent) } as Visit;
    visits.push(here);
    for (const [field, heldKind] of HELD) {
      if (!FIELDS_OF[kind].includes(field)) continue;
      const held = (element as Partial<Record<typeof field, AnyElement | AnyElement[]>>)[field];
      if (Array.isArray(held)) {
        for (const [index, each] of held.entries()) visit(heldKind, each, [...path, field, index], here);
      } else if (held) visit(heldKind, held, [...path, field], here);
    }
  }
  visit("node", root, rootPath);
  return visits;
}

export function present<T extends { disabled?: boolean }>(elements: readonly T[] | undefined): T[] {
  return (elements ?? []).filter((element) => !element.disabled);
}
