import { findNodeAtLocation, getLocation, parseTree } from "jsonc-parser";
import { editor } from "monaco-editor/editor";
import type { JsonPath } from "../../../schemas/problems/problem.ts";
import { heldAt } from "../../../schemas/usages/change-at.ts";
import { type DocumentState, isBroken, select, selectVariable, useDocuments } from "../../model/document/index.ts";
import { indexOf } from "../../model/graph/scene/behaviour-index.ts";

function placeOfSelection({ files, selection }: DocumentState, path: string): JsonPath | undefined {
  const file = files.get(path);
  const [id] = selection.ids;
  if (selection.path !== path || !file?.document) return undefined;
  if (selection.variable !== undefined) return ["variables", selection.variable];
  if (file.kind === "behaviour") return indexOf(file.document).get(id ?? "")?.path;
  const list = file.kind === "level" ? "objects" : "slots";
  const at = (heldAt(file.document, [list]) as { id: string }[] | undefined)?.findIndex((each) => each.id === id) ?? -1;
  return at < 0 ? undefined : [list, at];
}

/** The cursor selects the element that it is in, and goes to one that is selected elsewhere. Returns the way to stop. */
export function bindSelection(view: editor.ICodeEditor, model: editor.ITextModel, path: string): () => void {
  let isSelecting = false;

  function selectAtCursor({ position, reason, source }: editor.ICursorPositionChangedEvent): void {
    const file = useDocuments.getState().files.get(path);
    if (source === "api" || reason !== editor.CursorChangeReason.Explicit || !file || isBroken(file)) return;
    const place = getLocation(model.getValue(), model.getOffsetAt(position)).path;
    const id = place
      .map((_key, at) => heldAt(file.document, [...place.slice(0, at + 1), "id"]))
      .findLast((each) => typeof each === "string");
    isSelecting = true;
    if (file.kind === "behaviour" && place[0] === "variables" && place[1]) selectVariable(path, String(place[1]));
    else select(path, id === undefined ? [] : [id]);
    isSelecting = false;
  }

  function showSelection(state: DocumentState): void {
    const place = placeOfSelection(state, path);
    const tree = place && parseTree(model.getValue(), [], { allowTrailingComma: true });
    const node = tree && findNodeAtLocation(tree, [...place]);
    if (!node) return;
    const position = model.getPositionAt(node.children?.[0]?.offset ?? node.offset);
    view.setPosition(position);
    view.revealPositionInCenterIfOutsideViewport(position, editor.ScrollType.Immediate);
  }

  showSelection(useDocuments.getState());
  const listener = view.onDidChangeCursorPosition(selectAtCursor);
  const unsubscribe = useDocuments.subscribe((now, before) => {
    // Undo restores a selection too, but while one types the cursor belongs at the change.
    if (now.selection !== before.selection && !isSelecting && !view.hasTextFocus()) showSelection(now);
  });
  return () => {
    listener.dispose();
    unsubscribe();
  };
}
