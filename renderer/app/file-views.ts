import type { ComponentType } from "react";
import type { FileKind } from "../../schemas/formats/fields.ts";
import { AgentTypeForm } from "../files/agent-type-form.tsx";
import { FormationEditor, FormationInspector } from "../formation/index.ts";
import { GraphEditor } from "../graph/graph-editor.tsx";
import { BehaviourInspector } from "../inspector/behaviour-inspector.tsx";
import { LevelEditor, LevelInspector } from "../level/index.ts";
import { ScenarioForm } from "../scenario/scenario-form.tsx";

type FileView = ComponentType<{ path: string }>;

/** How each kind of file is shown besides its JSON. */
export const FILE_VIEWS: Partial<Record<FileKind, { label: string; Editor: FileView; Inspector?: FileView }>> = {
  behaviour: { label: "Graph", Editor: GraphEditor, Inspector: BehaviourInspector },
  level: { label: "Canvas", Editor: LevelEditor, Inspector: LevelInspector },
  formation: { label: "Canvas", Editor: FormationEditor, Inspector: FormationInspector },
  agent: { label: "Form", Editor: AgentTypeForm },
  scenario: { label: "Form", Editor: ScenarioForm },
};
