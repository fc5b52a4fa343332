import { CircleX, FileText, X } from "lucide-react";
import type { ReactNode } from "react";
import { memo } from "react";
import type { ProjectFile } from "../../schemas/files/read.ts";
import { closeTab, isBroken, openTab, setView, titleOf, useDocuments, useFile } from "../model/document/index.ts";
import { toneOfFile } from "../model/files/kinds.ts";
import { goToProblem } from "../model/search/places.ts";
import { Button, EmptyState, IconButton, Swatch } from "../ui/index.ts";
import { UnsavedDot } from "../views/files/files-panel.tsx";
import { JsonView } from "../views/json/json-view.tsx";
import { FaultBarrier } from "./fault-barrier.tsx";
import { FILE_VIEWS, viewsOf } from "./file-views.ts";

function bringIntoView(tab: HTMLElement | null): void {
  tab?.scrollIntoView({ block: "nearest" });
}

const FileTab = memo(({ path, isActive }: { path: string; isActive: boolean }) => {
  const file = useFile(path);
  if (!file) return null;
  return (
    <div className="file-tab" data-active={isActive} ref={isActive ? bringIntoView : undefined}>
      <button
        type="button"
        role="tab"
        className="tab"
        aria-selected={isActive}
        title={path}
        onClick={() => openTab(path)}
        onAuxClick={({ button }) => button === 1 && closeTab(path)}
      >
        <Swatch tone={toneOfFile(file)} />
        <span className="truncate">{titleOf(file)}</span>
        <UnsavedDot path={path} />
      </button>
      {/* A tab list may hold only tabs. Without a mouse, the way is the Close tab command. */}
      <IconButton
        small
        icon={X}
        aria-hidden
        tabIndex={-1}
        label={`Close ${titleOf(file)}`}
        onClick={() => closeTab(path)}
      />
    </div>
  );
});

function BrokenBanner({ file, isStale }: { file: ProjectFile; isStale: boolean }) {
  const [problem] = file.problems;
  if (!problem) return null;
  return (
    <div className="banner" role="status">
      <CircleX size={14} color="var(--red)" aria-hidden />
      <span className="spacer">
        Line {problem.line}, column {problem.column}: {problem.message}{" "}
        {isStale && "This is the last version that could be read."}
      </span>
      <Button variant="link" onClick={() => goToProblem(problem)}>
        Go there
      </Button>
    </div>
  );
}

/** `corner` ends the strip of tabs. */
export function DocumentsPanel({ corner }: { corner?: ReactNode }) {
  const tabs = useDocuments((state) => state.tabs);
  const file = useFile(useDocuments((state) => state.activeTab));
  const wanted = useDocuments((state) => state.views.get(state.activeTab ?? "") ?? "visual");
  if (!file)
    return (
      <EmptyState icon={FileText} title="Nothing is open">
        Pick a file under Files, or make one with +.
      </EmptyState>
    );
  const { path } = file;
  const views = file.document ? viewsOf(file.kind) : [];
  const { view: shown = "json", Editor } = views.find(({ view }) => view === wanted) ?? {};
  return (
    <main className="documents">
      <div className="panel-header tab-strip">
        <div role="tablist" aria-label="Open files" className="file-tabs">
          {tabs.map((each) => (
            <FileTab key={each} path={each} isActive={each === path} />
          ))}
        </div>
        <div role="tablist" aria-label="Views" className="view-tabs">
          {[...views, { view: "json", label: "JSON" } as const].map(({ view, label }) => (
            <button
              key={view}
              type="button"
              role="tab"
              className="tab"
              aria-selected={view === shown}
              onClick={() => setView(path, view)}
            >
              {label}
            </button>
          ))}
        </div>
        {corner}
      </div>
      <div className="document-view">
        <FaultBarrier key={`${path} ${shown}`}>
          {Editor ? <Editor path={path} /> : <JsonView path={path} />}
        </FaultBarrier>
      </div>
      {isBroken(file) && <BrokenBanner file={file} isStale={!!Editor} />}
    </main>
  );
}

export function InspectorPanel() {
  const file = useFile(useDocuments((state) => state.activeTab));
  const Inspector = file?.document && FILE_VIEWS[file.kind]?.Inspector;
  if (!file || !Inspector)
    return <EmptyState title="Nothing to inspect">Select something in a graph, a level or a formation.</EmptyState>;
  return (
    <aside className="panel-scroll" aria-label="Inspector">
      <Inspector key={file.path} path={file.path} />
    </aside>
  );
}
