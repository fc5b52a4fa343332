import { GitCompareArrows } from "lucide-react";
import { useShallow } from "zustand/react/shallow";
import type { Change } from "../../../schemas/diff/diff.ts";
import { SIGNS, useChanges } from "../../model/changes/changes.ts";
import { changedPaths, openTab, revealElement, selectVariable, useDocuments } from "../../model/document/index.ts";
import { EmptyState } from "../../ui/index.ts";

const MOST_SHOWN = 200;

function goTo(path: string, { id, kind, about }: Change): void {
  openTab(path);
  if (kind === "removed" || about === "file") return;
  if (about === "variable") selectVariable(path, id);
  else revealElement(path, id);
}

/** Of a file that cannot be compared by meaning, or whose meaning is the same. */
function asAWhole(path: string): Change {
  const { files, saved } = useDocuments.getState();
  const kind = !files.has(path) ? "removed" : saved.has(path) ? "changed" : "added";
  const edited = files.get(path)?.kind === "behaviour" ? "Only layout or spelling changed" : "Edited";
  return { id: "", about: "file", kind, text: { added: "New file", removed: "Deleted", changed: edited }[kind] };
}

export function ChangesPanel() {
  const paths = useDocuments(useShallow(({ files, saved }) => changedPaths(files, saved)));
  const changes = useChanges();
  if (paths.length === 0) {
    return (
      <EmptyState icon={GitCompareArrows} title="All is saved">
        What you change is listed here, and marked on the graph, until you save.
      </EmptyState>
    );
  }
  const rows = paths.flatMap((path) =>
    (changes.get(path)?.list ?? [asAWhole(path)]).map((change) => ({ path, change })),
  );
  return (
    <ul className="panel-scroll problems" aria-label="Changes since saved">
      {rows.slice(0, MOST_SHOWN).map(({ path, change }) => (
        <li key={`${path} ${change.id} ${change.text}`}>
          <button type="button" className="list-row" onClick={() => goTo(path, change)}>
            <span className="change-sign" data-kind={change.kind} role="img" aria-label={change.kind}>
              {SIGNS[change.kind]}
            </span>
            <span className="spacer">{change.text}</span> <span className="muted list-value">{path}</span>
          </button>
        </li>
      ))}
      {rows.length > MOST_SHOWN && <li className="list-row muted">And {rows.length - MOST_SHOWN} more.</li>}
    </ul>
  );
}
