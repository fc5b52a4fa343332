import { editor, Uri } from "monaco-editor/editor";
import { type ReactElement, useEffect, useRef } from "react";
import { useDocuments } from "../../model/document/index.ts";
import { bindDocument } from "./bind-document.ts";
import { bindSelection } from "./bind-selection.ts";
import { setUpMonaco } from "./monaco.ts";

setUpMonaco();

const OPTIONS: editor.IStandaloneEditorConstructionOptions = {
  automaticLayout: true,
  fontSize: 13,
  lineHeight: 20,
  padding: { top: 10, bottom: 10 },
  minimap: { enabled: false },
  stickyScroll: { enabled: false },
  scrollBeyondLastLine: false,
  wordWrap: "on",
  wrappingIndent: "indent",
  occurrencesHighlight: "off",
  wordBasedSuggestions: "off",
  quickSuggestions: { other: true, strings: true, comments: false },
  // Names may be in any script.
  unicodeHighlight: { ambiguousCharacters: false },
  unusualLineTerminators: "off",
};

/** Where each file was scrolled to, for when its view opens again. */
const viewStates = new Map<string, editor.ICodeEditorViewState | null>();
let models = 0;

function mount(element: HTMLElement, path: string): (() => void) | undefined {
  const { files, folder } = useDocuments.getState();
  const file = files.get(path);
  if (!file) return undefined;
  const key = `${folder}/${path}`;
  const model = editor.createModel(file.text, "json", Uri.parse(`inmemory://files/${++models}.${file.kind}.json`));
  model.updateOptions({
    tabSize: 2,
    bracketColorizationOptions: { enabled: false, independentColorPoolPerBracketType: false },
  });
  const fontFamily = getComputedStyle(element).getPropertyValue("--font-mono");
  const view = editor.create(element, { ...OPTIONS, model, fontFamily, ariaLabel: `JSON of ${path}` });
  view.restoreViewState(viewStates.get(key) ?? null);
  const unbindSelection = bindSelection(view, model, path);
  const unbind = bindDocument(view, model, path);
  return () => {
    viewStates.set(key, view.saveViewState());
    unbind();
    unbindSelection();
    view.dispose();
    model.dispose();
  };
}

export function TextEditor({ path }: { path: string }): ReactElement {
  const holder = useRef<HTMLDivElement>(null);
  useEffect(() => (holder.current ? mount(holder.current, path) : undefined), [path]);
  return <div ref={holder} className="json-view" />;
}
