import { FolderTree, type LucideIcon, MonitorPlay, SlidersHorizontal, SquarePlus, Variable } from "lucide-react";
import type { ReactNode } from "react";
import { FilesPanel } from "../views/files/files-panel.tsx";
import { PalettePanel } from "../views/palette/palette-panel.tsx";
import { PreviewPanel } from "../views/preview/index.ts";
import { ScenarioScore } from "../views/tests/scenario-score.tsx";
import { VariablesPanel } from "../views/variables/variables-panel.tsx";
import { DocumentsPanel, InspectorPanel } from "./documents-panel.tsx";
import { FaultBarrier } from "./fault-barrier.tsx";
import { MaximiseButton, type Panel, type Panels, Titled } from "./layout/panel-area.tsx";
import type { PanelId } from "./layout/workspaces.ts";
import { ReportsPanel } from "./reports-panel.tsx";

function sidePanel(id: PanelId, title: string, icon: LucideIcon, body: ReactNode): Panel {
  const content = (
    <Titled id={id} title={title}>
      <FaultBarrier>{body}</FaultBarrier>
    </Titled>
  );
  return { title, icon, content };
}

/** In the order in which the Tab key visits them. */
export const PANELS: Panels = {
  files: sidePanel("files", "Files", FolderTree, <FilesPanel Score={ScenarioScore} />),
  variables: sidePanel("variables", "Variables", Variable, <VariablesPanel />),
  palette: sidePanel("palette", "Add", SquarePlus, <PalettePanel />),
  documents: {
    title: "Open files",
    content: (
      <FaultBarrier>
        <DocumentsPanel corner={<MaximiseButton id="documents" title="this file" />} />
      </FaultBarrier>
    ),
  },
  reports: { title: "Reports", content: <ReportsPanel /> },
  preview: {
    title: "Preview",
    icon: MonitorPlay,
    content: (
      <FaultBarrier>
        <PreviewPanel corner={<MaximiseButton id="preview" title="Preview" />} />
      </FaultBarrier>
    ),
  },
  inspector: sidePanel("inspector", "Inspector", SlidersHorizontal, <InspectorPanel />),
};
