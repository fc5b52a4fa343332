import type { Behaviour } from "../../../schemas/formats/behaviour-types.ts";
import { toList } from "../../../schemas/records.ts";
import { indexOf } from "../model/behaviour-index.ts";
import { anyStateKey } from "../model/state-faces.ts";
import { setFields, setPositions, takeOut } from "./basics.ts";
import { oneOrMore, pruneInitials } from "./state-edits.ts";

/** Removes elements with all that they hold, the transitions that pointed at them, and their editor data. */
export function removeElements(draft: Behaviour, ids: readonly string[]): void {
  const before = indexOf(draft);
  for (const id of ids) if (indexOf(draft).has(id)) takeOut(draft, id);
  const isGone = (id: string) => before.has(id) && !indexOf(draft).has(id);

  // Nodes left lying inside a removed state go too, and may hold states with loose nodes of their own.
  const findStray = () => draft.editor?.loose?.find(({ canvas }) => canvas !== undefined && isGone(canvas));
  for (let stray = findStray(); stray; stray = findStray())
    draft.editor?.loose?.splice(draft.editor.loose.indexOf(stray), 1);

  const after = indexOf(draft);
  const gone = new Set([...before.keys()].filter((id) => !after.has(id)));
  for (const { kind, element } of after.values()) {
    if (kind !== "transition" || !toList(element.to).some((id) => gone.has(id))) continue;
    const to = oneOrMore(toList(element.to).filter((id) => !gone.has(id)));
    if (to === undefined) takeOut(draft, element.id);
    else setFields<"transition">(draft, element.id, { to });
  }
  pruneInitials(draft);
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
