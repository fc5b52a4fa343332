import type { ReactNode } from "react";
import { revealElement, select, useSelectedIds } from "../../../model/document/index.ts";

/** A row of a list that selects an item on the board. Shift adds it to the selection. */
export function BoardEntry(props: { path: string; id: string; disabled?: boolean; children: ReactNode }) {
  const { path, id, disabled, children } = props;
  const ids = useSelectedIds(path);
  const toggled = ids.includes(id) ? ids.filter((each) => each !== id) : [...ids, id];
  return (
    <button
      type="button"
      className="board-entry"
      aria-pressed={ids.includes(id)}
      disabled={disabled}
      onClick={({ shiftKey }) => (shiftKey ? select(path, toggled) : revealElement(path, id))}
    >
      {children}
    </button>
  );
}
