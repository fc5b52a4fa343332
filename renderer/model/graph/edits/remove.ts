import { toList } from "../../../../common/records.ts";
import type { Behaviour, Transition } from "../../../../schemas/formats/behaviour-types.ts";
import { type BehaviourIndex, indexOf, outermost, valueAt } from "../scene/behaviour-index.ts";
import { anyStateKey } from "../scene/state-faces.ts";
import { setFields, setPositions, takeOutAt } from "./basics.ts";
import { dropNotes } from "./note-edits.ts";
import { oneOrMore, pruneInitials } from "./state-edits.ts";

/** Removes elements with all that they hold, the transitions that pointed at them, and their editor data. */
export function removeElements(draft: Behaviour, ids: readonly string[]): void {
  const before = indexOf(draft);
  // Last first, so that the paths of the rest stay true.
  for (const visit of outermost(draft, ids).reverse()) takeOutAt(draft, visit);
  dropNotes(draft, new Set(ids));
  forgetRemoved(draft, before);
}

/** Removes what referred to the elements that have gone since `before`. */
export function forgetRemoved(draft: Behaviour, before: BehaviourIndex): void {
  // Nodes left lying inside a removed state go too, and may hold states with loose nodes of their own.
  const findStray = () => {
    const now = indexOf(draft);
    return draft.editor?.loose?.find(({ canvas = "" }) => before.has(canvas) && !now.has(canvas));
  };
  for (let stray = findStray(); stray; stray = findStray())
    draft.editor?.loose?.splice(draft.editor.loose.indexOf(stray), 1);

  const after = indexOf(draft);
  const gone = new Set([...before.keys()].filter((id) => !after.has(id)));
  for (const visit of [...after.values()].reverse()) {
    const { kind, element } = visit;
    if (kind !== "transition" || !toList(element.to).some((id) => gone.has(id))) continue;
    const to = oneOrMore(toList(element.to).filter((id) => !gone.has(id)));
    if (to === undefined) takeOutAt(draft, visit);
    else valueAt<Transition>(draft, visit.path).to = to;
  }
  pruneInitials(draft);
  dropNotes(draft, gone);
  setPositions(
    draft,
    [...gone].flatMap(
      (id) =>
        [
          [id, undefined],
          [anyStateKey(id), undefined],
        ] as const,
    ),
  );
  if (draft.editor?.collapsed?.some((id) => gone.has(id)))
    draft.editor.collapsed = draft.editor.collapsed.filter((id) => !gone.has(id));
}

export function removeAnyState(draft: Behaviour, machineId: string): void {
  setFields<"node">(draft, machineId, { transitions: undefined });
  setPositions(draft, [[anyStateKey(machineId), undefined]]);
}
