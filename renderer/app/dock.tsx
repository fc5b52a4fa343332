import {
  type DockviewApi,
  DockviewReact,
  type IDockviewPanelHeaderProps,
  type SerializedDockview,
} from "dockview-react";
import type { ComponentType } from "react";
import { hasErrors } from "../../schemas/problems/problem.ts";
import { useDocuments } from "../model/document/index.ts";
import { remember, setting } from "../model/host/settings.ts";
import { useFind } from "../model/search/find.ts";
import { ChangesPanel } from "../views/changes/changes-panel.tsx";
import { FilesPanel } from "../views/files/files-panel.tsx";
import { LogPanel } from "../views/log/log-panel.tsx";
import { PalettePanel } from "../views/palette/palette-panel.tsx";
import { PreviewPanel } from "../views/preview/index.ts";
import { ProblemsPanel } from "../views/problems/problems-panel.tsx";
import { FindPanel } from "../views/search/find-panel.tsx";
import { ScenarioScore } from "../views/tests/scenario-score.tsx";
import { TestsPanel } from "../views/tests/tests-panel.tsx";
import { TimelinePanel } from "../views/timeline/timeline-panel.tsx";
import { SweepPanel } from "../views/tune/sweep-panel.tsx";
import { VariablesPanel } from "../views/variables/variables-panel.tsx";
import { DocumentsPanel, InspectorPanel } from "./documents-panel.tsx";
import { FaultBarrier } from "./fault-barrier.tsx";

interface PanelSpec {
  title: string;
  Content: ComponentType;
  /** Where the default layout puts it: against an edge of the window, or beside an earlier panel. */
  position?: { direction: "left" | "right" | "below" | "within"; referencePanel?: string };
}

const PANELS = {
  documents: { title: "Files", Content: DocumentsPanel },
  timeline: {
    title: "Timeline",
    Content: TimelinePanel,
    position: { direction: "below", referencePanel: "documents" },
  },
  problems: {
    title: "Problems",
    Content: ProblemsPanel,
    position: { direction: "within", referencePanel: "timeline" },
  },
  log: { title: "Log", Content: LogPanel, position: { direction: "within", referencePanel: "problems" } },
  tests: { title: "Tests", Content: TestsPanel, position: { direction: "within", referencePanel: "problems" } },
  tune: { title: "Tune", Content: SweepPanel, position: { direction: "within", referencePanel: "problems" } },
  changes: { title: "Changes", Content: ChangesPanel, position: { direction: "within", referencePanel: "problems" } },
  find: { title: "Find", Content: FindPanel, position: { direction: "within", referencePanel: "problems" } },
  project: { title: "Project", Content: () => <FilesPanel Score={ScenarioScore} />, position: { direction: "left" } },
  variables: {
    title: "Variables",
    Content: VariablesPanel,
    position: { direction: "below", referencePanel: "project" },
  },
  palette: { title: "Add", Content: PalettePanel, position: { direction: "below", referencePanel: "variables" } },
  preview: { title: "Preview", Content: PreviewPanel, position: { direction: "right" } },
  inspector: {
    title: "Inspector",
    Content: InspectorPanel,
    position: { direction: "below", referencePanel: "preview" },
  },
} satisfies Record<string, PanelSpec>;

const SPECS = Object.entries<PanelSpec>(PANELS);
const COMPONENTS = Object.fromEntries(
  SPECS.map(([id, { Content }]) => [
    id,
    () => (
      <FaultBarrier>
        <Content />
      </FaultBarrier>
    ),
  ]),
);
const THEME = { name: "sortie", className: "dockview-theme-dark dock" };
const PAUSE_BEFORE_REMEMBERING = 400;

let dock: DockviewApi | undefined;

export function resetLayout(): void {
  if (!dock) return;
  dock.clear();
  for (const [id, { title, position }] of SPECS)
    dock.addPanel({ id, title, component: id, position, inactive: position?.direction === "within" });
  const documents = dock.getPanel("documents")?.group;
  if (documents) {
    documents.header.hidden = true;
    documents.locked = true;
  }
  const { innerWidth, innerHeight } = window;
  const size = (id: keyof typeof PANELS, to: { width?: number; height?: number }) =>
    dock?.getPanel(id)?.group.api.setSize(to);
  size("project", { width: innerWidth < 1400 ? 200 : 228 });
  size("preview", { width: Math.max(360, innerWidth * 0.26) });
  size("project", { width: innerWidth < 1400 ? 200 : 228, height: innerHeight * 0.35 });
  size("variables", { height: innerHeight * 0.24 });
  size("preview", { height: innerHeight * 0.35 });
  size("problems", { height: Math.max(130, innerHeight * 0.225) });
}

/** False if it is damaged, or is from a version with other panels. */
function restoreLayout(api: DockviewApi, layout: unknown): boolean {
  const panels = Object.keys((layout as Partial<SerializedDockview> | undefined)?.panels ?? {});
  if (String(panels.sort()) !== String(Object.keys(PANELS).sort())) return false;
  try {
    api.fromJSON(layout as SerializedDockview);
    return api.panels.length === SPECS.length;
  } catch {
    return false;
  }
}

function onReady({ api }: { api: DockviewApi }): void {
  dock = api;
  if (!restoreLayout(api, setting("layout"))) resetLayout();
  let timer: ReturnType<typeof setTimeout> | undefined;
  api.onDidLayoutChange(() => {
    const layout = api.toJSON();
    clearTimeout(timer);
    timer = setTimeout(() => remember("layout", layout), PAUSE_BEFORE_REMEMBERING);
  });
}

export function showPanel(id: keyof typeof PANELS): void {
  dock?.getPanel(id)?.api.setActive();
}

useFind.subscribe((now, before) => now.requests !== before.requests && showPanel("find"));

/** With no close button: a panel can be moved or shrunk, but never lost. */
function PanelTab({ api }: IDockviewPanelHeaderProps) {
  const problems = useDocuments((state) => (api.id === "problems" ? state.problems : undefined));
  return (
    <span className="panel-tab">
      {api.title}
      {!!problems?.length && (
        <span className="count" data-severity={hasErrors(problems) ? "error" : "warning"}>
          {problems.length}
        </span>
      )}
    </span>
  );
}

export function Dock() {
  return (
    <DockviewReact
      theme={THEME}
      components={COMPONENTS}
      defaultTabComponent={PanelTab}
      onReady={onReady}
      disableFloatingGroups
    />
  );
}
