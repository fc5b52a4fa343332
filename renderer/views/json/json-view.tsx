import { lazy, type ReactElement, Suspense } from "react";
import { useFile } from "../../model/document/index.ts";
import { EmptyState } from "../../ui/index.ts";
import "./json-view.css";

export interface JsonViewProps {
  path: string;
}

/** Monaco cannot load once the server has stopped, which is just when unsaved text must be copied out. */
function PlainText({ path }: JsonViewProps): ReactElement {
  return <textarea className="json-plain" aria-label={`${path}, read-only`} readOnly value={useFile(path)?.text} />;
}

const TextEditor = lazy(() =>
  import("./text-editor.tsx").then(
    (module) => ({ default: module.TextEditor }),
    () => ({ default: PlainText }),
  ),
);

/** A file's text, edited both ways. It follows `revealLine`. */
export function JsonView({ path }: JsonViewProps): ReactElement {
  return (
    <Suspense fallback={<EmptyState title="Loading the text editor…" />}>
      <TextEditor key={path} path={path} />
    </Suspense>
  );
}
