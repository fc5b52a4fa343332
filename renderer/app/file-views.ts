import type { ComponentType } from "react";
import type { FileKind } from "../../schemas/formats/fields.ts";
import type { View } from "../model/document/store.ts";
import { GraphEditor } from "../views/graph/graph-editor.tsx";
import { AgentTypeForm } from "../views/inspector/forms/agent-type-form.tsx";
import { CatalogueForm } from "../views/inspector/forms/catalogue-form.tsx";
import { ProjectForm } from "../views/inspector/forms/project-form.tsx";
import { ScenarioForm } from "../views/inspector/forms/scenario-form.tsx";
import { FormationEditor, FormationInspector } from "../views/level/formation/index.ts";
import { LevelEditor, LevelInspector } from "../views/level/index.ts";
import { TableView } from "../views/table/table-view.tsx";
import { VariantsView } from "../views/variants/variants-view.tsx";
import { DebuggedInspector } from "./debugged-inspector.tsx";

type FileView = ComponentType<{ path: string }>;

/** How each kind of file is shown besides its JSON. */
export const FILE_VIEWS: Partial<Record<FileKind, { label: string; Editor: FileView; Inspector?: FileView }>> = {
  behaviour: { label: "Graph", Editor: GraphEditor, Inspector: DebuggedInspector },
  level: { label: "Canvas", Editor: LevelEditor, Inspector: LevelInspector },
  formation: { label: "Canvas", Editor: FormationEditor, Inspector: FormationInspector },
  agent: { label: "Form", Editor: AgentTypeForm },
  scenario: { label: "Form", Editor: ScenarioForm },
  project: { label: "Form", Editor: ProjectForm },
  catalogue: { label: "Form", Editor: CatalogueForm },
};

/** The views of a kind of file in the order of their tabs, but for the JSON. */
export function viewsOf(kind: FileKind): { view: View; label: string; Editor: FileView }[] {
  const main = FILE_VIEWS[kind];
  const further = [
    { view: "table", label: "Table", Editor: TableView },
    { view: "variants", label: "Variants", Editor: VariantsView },
  ] as const;
  return main ? [{ view: "visual", ...main }, ...(kind === "behaviour" ? further : [])] : [];
}
