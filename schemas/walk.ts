import type { Behaviour, BehaviourNode, State, Transition } from "./formats/behaviour-types.ts";
import type { JsonPath } from "./problems/problem.ts";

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

const nodesIn = <Field extends string>(field: Field) => ({ field, heldKind: "node" }) as const;
const OF_MACHINE = [
  { field: "transitions", heldKind: "transition" },
  { field: "states", heldKind: "state" },
] as const;

/** The fields in which each kind of element holds others. */
export const HELD_BY = {
  node: [nodesIn("children"), ...OF_MACHINE],
  state: [nodesIn("enter"), nodesIn("do"), nodesIn("exit"), ...OF_MACHINE],
  transition: [nodesIn("actions")],
};

type AnyElement = Visit["element"];

/** Every node, state and transition from `root` down, parents first, in file order. */
export function walkBehaviour(root: BehaviourNode, rootPath: JsonPath = ["root"]): Visit[] {
  const visits: Visit[] = [];
  function visit(kind: Visit["kind"], element: AnyElement, path: JsonPath, parent?: Visit): void {
    const here = { kind, element, path, parent, absent: !!(element.disabled || parent?.absent) } as Visit;
    visits.push(here);
    for (const { field, heldKind } of HELD_BY[kind]) {
      const held = (element as Partial<Record<typeof field, AnyElement | AnyElement[]>>)[field];
      if (Array.isArray(held)) {
        for (let index = 0; index < held.length; index++)
          visit(heldKind, held[index] as AnyElement, [...path, field, index], here);
      } else if (held) visit(heldKind, held, [...path, field], here);
    }
  }
  visit("node", root, rootPath);
  return visits;
}

/** All of a behaviour that runs: its root, and then its background. */
export function walkFile({ root, background = [] }: Pick<Behaviour, "root" | "background">): Visit[] {
  return walkBehaviour(root).concat(...background.map((node, at) => walkBehaviour(node, ["background", at])));
}

export function present<T extends { disabled?: boolean }>(elements: readonly T[] | undefined): T[] {
  return (elements ?? []).filter((element) => !element.disabled);
}
