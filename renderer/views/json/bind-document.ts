import { editor, KeyCode, KeyMod, MarkerSeverity, Range } from "monaco-editor/editor";
import type { Problem } from "../../../schemas/problems/problem.ts";
import { type DocumentState, newGesture, redo, setFileText, undo, useDocuments } from "../../model/document/index.ts";
import { changesByLine, smallestChange } from "./text-change.ts";

/** Typing with no longer pause than this is one undo step. */
const PAUSE_MILLISECONDS = 1000;

/** So that a view which opens again does not repeat an old jump. */
let lastRevealed: DocumentState["revealed"];

function markerFor(model: editor.ITextModel, { severity, line, column, message }: Problem): editor.IMarkerData {
  const start = model.validatePosition({ lineNumber: line, column });
  const rest = model.getLineContent(start.lineNumber).slice(start.column - 1);
  const length = /^("(\\.|[^"\\])*"|[\w.+-]+)/.exec(rest)?.[0].length ?? 1;
  return {
    severity: severity === "error" ? MarkerSeverity.Error : MarkerSeverity.Warning,
    message,
    startLineNumber: start.lineNumber,
    startColumn: start.column,
    endLineNumber: start.lineNumber,
    endColumn: start.column + length,
  };
}

/** The cursor goes to a change that the user made, as by undo. One from disk leaves it where they are typing. */
function replaceText(view: editor.ICodeEditor, model: editor.ITextModel, text: string, isFromDisk: boolean): void {
  model.setEOL(text.includes("\r\n") ? editor.EndOfLineSequence.CRLF : editor.EndOfLineSequence.LF);
  const [before, after] = [model.getValue(), text.replace(/\r\n?|\n/g, model.getEOL())];
  const change = smallestChange(before, after);
  model.applyEdits(
    (isFromDisk ? changesByLine(before, after) : [change]).map(({ start, end, text }) => ({
      range: Range.fromPositions(model.getPositionAt(start), model.getPositionAt(end)),
      text,
    })),
  );
  if (isFromDisk || !view.hasTextFocus()) return;
  const end = model.getPositionAt(change.start + change.text.length);
  view.setPosition(end);
  view.revealPositionInCenterIfOutsideViewport(end);
}

/** There is one history, the document's, so Monaco's own is never used. */
function shareUndo(view: editor.IStandaloneCodeEditor): { dispose(): void }[] {
  const { CtrlCmd, Shift } = KeyMod;
  return [
    { id: "sortie.undo", label: "Undo", keybindings: [CtrlCmd | KeyCode.KeyZ], run: undo },
    {
      id: "sortie.redo",
      label: "Redo",
      keybindings: [CtrlCmd | Shift | KeyCode.KeyZ, CtrlCmd | KeyCode.KeyY],
      run: redo,
    },
  ].map((action) => view.addAction({ ...action, keybindingContext: "editorTextFocus" }));
}

/** Keeps a Monaco editor and a file of the project in step. Returns a function that parts them. */
export function bindDocument(view: editor.IStandaloneCodeEditor, model: editor.ITextModel, path: string): () => void {
  let shown = useDocuments.getState().files.get(path)?.text;
  let marked: readonly Problem[] | undefined;
  let isReplacing = false;
  let gesture = newGesture();
  let typedAt = 0;

  function onTyped(): void {
    if (isReplacing) return;
    if (Date.now() - typedAt > PAUSE_MILLISECONDS) gesture = newGesture();
    typedAt = Date.now();
    shown = model.getValue();
    setFileText(path, shown, { gesture });
  }

  function follow({ files, saved, problems, revealed }: DocumentState, before?: DocumentState): void {
    const text = files.get(path)?.text;
    if (text !== undefined && text !== shown) {
      shown = text;
      typedAt = 0;
      isReplacing = true;
      replaceText(view, model, text, saved !== before?.saved);
      isReplacing = false;
    }
    if (problems !== marked) {
      marked = problems;
      const markers = problems.filter(({ file }) => file === path).map((problem) => markerFor(model, problem));
      editor.setModelMarkers(model, "sortie", markers);
    }
    if (revealed !== lastRevealed && revealed?.path === path && revealed.line !== undefined) {
      lastRevealed = revealed;
      const position = { lineNumber: revealed.line, column: revealed.column ?? 1 };
      view.setPosition(position);
      view.revealPositionInCenter(position);
      view.focus();
    }
  }

  const attached = [model.onDidChangeContent(onTyped), ...shareUndo(view)];
  const unsubscribe = useDocuments.subscribe(follow);
  follow(useDocuments.getState());
  return () => {
    unsubscribe();
    for (const each of attached) each.dispose();
  };
}
