import type { ComponentType } from "react";
import type { FileKind } from "../../schemas/formats/fields.ts";
import type { View } from "../document/store.ts";
import { AgentTypeForm } from "../files/agent-type-form.tsx";
import { FormationEditor, FormationInspector } from "../formation/index.ts";
import { GraphEditor } from "../graph/graph-editor.tsx";
import { BehaviourInspector } from "../inspector/behaviour-inspector.tsx";
import { LevelEditor, LevelInspector } from "../level/index.ts";
import { CatalogueForm } from "../own-nodes/catalogue-form.tsx";
import { ScenarioForm } from "../scenario/scenario-form.tsx";
import { TableView } from "../table/table-view.tsx";
import { VariantsView } from "../variants/variants-view.tsx";

type FileView = ComponentType<{ path: string }>;

/** How each kind of file is shown besides its JSON. */
export const FILE_VIEWS: Partial<Record<FileKind, { label: string; Editor: FileView; Inspector?: FileView }>> = {
  behaviour: { label: "Graph", Editor: GraphEditor, Inspector: BehaviourInspector },
  level: { label: "Canvas", Editor: LevelEditor, Inspector: LevelInspector },
  formation: { label: "Canvas", Editor: FormationEditor, Inspector: FormationInspector },
  agent: { label: "Form", Editor: AgentTypeForm },
  scenario: { label: "Form", Editor: ScenarioForm },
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
