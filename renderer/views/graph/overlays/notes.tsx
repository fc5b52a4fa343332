import { use, useEffect, useRef, useState } from "react";
import { useDocuments } from "../../../model/document/index.ts";
import { editBehaviour } from "../../../model/graph/edits/basics.ts";
import { changeNote } from "../../../model/graph/edits/note-edits.ts";
import type { Spot } from "../../../model/graph/scene/geometry.ts";
import type { NoteBox } from "../../../model/graph/scene/notes.ts";
import { GraphFile, useGraphSession } from "../../../model/graph/session.ts";
import { holdPending } from "../../../ui/pending.ts";
import { pick } from "../cards/transition-label.tsx";
import type { CanvasRules, Drag } from "../rules/rules.ts";
import { usePull } from "./use-pull.ts";

function NoteInput({ id, text }: { id: string; text: string }) {
  const { path } = use(GraphFile);
  const input = useRef<HTMLTextAreaElement>(null);
  useEffect(() => {
    const element = input.current as HTMLTextAreaElement;
    let withdraw: (() => void) | undefined;
    function finish(): void {
      const typed = withdraw && element.value.trim();
      withdraw?.();
      withdraw = undefined;
      if (useGraphSession.getState().renaming?.id === id) useGraphSession.setState({ renaming: undefined });
      if (typed) editBehaviour(path, "Edit note", (draft) => changeNote(draft, id, { text: typed }));
    }
    element.oninput = () => {
      withdraw ??= holdPending(finish);
    };
    element.onblur = finish;
    element.onkeydown = (event) => {
      if (event.key === "Escape") element.value = text;
      else if (event.key !== "Enter" || event.shiftKey) return;
      event.preventDefault();
      finish();
    };
    element.focus({ preventScroll: true });
    element.select();
  }, [path, id, text]);
  return <textarea ref={input} className="note-text nopan" aria-label="Text of the note" defaultValue={text} />;
}

interface NoteProps {
  placed: NoteBox;
  rules: CanvasRules;
  /** Shows a frame's cards on their way. */
  onDrag(drag: Drag | undefined): void;
}

export function NoteView({ placed: { note, box }, rules, onDrag }: NoteProps) {
  const { path } = use(GraphFile);
  const { id, text, around } = note;
  const isSelected = useDocuments(({ selection }) => selection.path === path && selection.ids.includes(id));
  const isTyping = useGraphSession(({ renaming }) => renaming?.id === id);
  const [by, setBy] = useState<Spot>();
  const carried = () =>
    rules.scene.cards
      .filter((card) => around?.includes(card.id) && !around.includes(card.parent ?? "") && rules.canDrag(card))
      .map((card) => card.id);
  const pull = usePull(
    (now) => (around ? onDrag(now && { ...now, ids: carried() }) : setBy(now?.by)),
    (last) => {
      const [x, y] = note.at ?? [0, 0];
      if (around) rules.move("Move frame", new Map(carried().map((each) => [each, last.by])));
      else rules.edit("Move comment", (draft) => changeNote(draft, id, { at: [x + last.by.x, y + last.by.y] }));
    },
  );
  const { width, height } = box;
  return (
    <div
      className={around ? "note-frame" : "note-comment"}
      data-selected={isSelected}
      style={{ left: box.x + (by?.x ?? 0), top: box.y + (by?.y ?? 0), width, minHeight: height }}
    >
      {isTyping ? (
        <NoteInput id={id} text={text} />
      ) : (
        <button
          type="button"
          className="note-text nopan"
          aria-label={`${around ? "Frame" : "Comment"}: ${text}`}
          aria-pressed={isSelected}
          data-stop={id}
          {...pull}
          onClick={(event) => {
            event.stopPropagation();
            pick(path, id, event);
          }}
          onDoubleClick={() => useGraphSession.setState({ renaming: { id, isNew: false } })}
        >
          {text}
        </button>
      )}
    </div>
  );
}
