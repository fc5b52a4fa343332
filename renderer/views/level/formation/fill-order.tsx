import { ChevronDown, ChevronUp } from "lucide-react";
import { editFile, useDocument } from "../../../model/document/index.ts";
import { reorderSlot } from "../../../model/level/formation-edits.ts";
import { IconButton, Section } from "../../../ui/index.ts";
import { BoardEntry } from "../board/board-entry.tsx";

export function FillOrder({ path }: { path: string }) {
  const slots = useDocument("formation", path)?.slots ?? [];
  const reorder = (id: string, order: number) => () =>
    editFile("formation", path, "Change the fill order", (draft) => reorderSlot(draft, id, order));
  return (
    <Section title="Fill order">
      {slots.length === 0 && (
        <p className="message">No slots yet. Pick a shape above, or add them with the slot tool.</p>
      )}
      <ol className="board-list">
        {slots.map(({ id, role, rank = 1 }, order) => (
          <li key={id}>
            <BoardEntry path={path} id={id}>
              <span className="muted">{order + 1}</span>
              <span className="truncate spacer">{role || id}</span>
              {rank > 1 && <span className="muted">rank {rank}</span>}
            </BoardEntry>
            <IconButton
              small
              icon={ChevronUp}
              label={`Fill ${id} sooner`}
              disabled={order === 0}
              onClick={reorder(id, order - 1)}
            />
            <IconButton
              small
              icon={ChevronDown}
              label={`Fill ${id} later`}
              disabled={order === slots.length - 1}
              onClick={reorder(id, order + 1)}
            />
          </li>
        ))}
      </ol>
    </Section>
  );
}
