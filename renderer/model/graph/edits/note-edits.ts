import type { Note } from "../../../../schemas/formats/behaviour-editor-data.ts";
import type { Behaviour } from "../../../../schemas/formats/behaviour-types.ts";
import { plain } from "../../document/index.ts";
import { freeName } from "./basics.ts";

/** The cards that a frame is drawn round, or the one that a comment follows. */
export function cardsOfNote({ around, beside }: Note): readonly string[] {
  return around ?? (beside === undefined ? [] : [beside]);
}

/** The slash keeps it apart from the ids that the editor gives to elements. */
export function freshNoteId({ editor }: Behaviour): string {
  return freeName("/note", (id) => !!editor?.notes?.some((note) => note.id === id));
}

export function addNote(draft: Behaviour, note: Omit<Note, "id">): string {
  const id = freshNoteId(draft);
  draft.editor ??= {};
  draft.editor.notes = [...(draft.editor.notes ?? []), { id, ...note }];
  return id;
}

export function changeNote(draft: Behaviour, id: string, fields: Partial<Note>): void {
  Object.assign(draft.editor?.notes?.find((note) => note.id === id) ?? {}, fields);
}

/** Takes cards out of their frames. A frame that is left empty goes. */
export function unframe(draft: Behaviour, ids: ReadonlySet<string>): void {
  if (!draft.editor?.notes?.some(({ around }) => around?.some((id) => ids.has(id)))) return;
  draft.editor.notes = plain(draft.editor.notes)
    .map((note) => (note.around ? { ...note, around: note.around.filter((id) => !ids.has(id)) } : note))
    .filter(({ around }) => around?.length !== 0);
}

/** Removes the notes that are named, and those that lay beside or inside the elements that are. */
export function dropNotes(draft: Behaviour, ids: ReadonlySet<string>): void {
  const goes = ({ id, beside = "", canvas = "" }: Note) => ids.has(id) || ids.has(beside) || ids.has(canvas);
  if (draft.editor?.notes?.some(goes)) draft.editor.notes = draft.editor.notes.filter((note) => !goes(note));
  unframe(draft, ids);
}
