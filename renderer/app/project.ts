import type { OpenedProject } from "../../host/contract.ts";
import { PROJECT_FILE } from "../../schemas/formats/kinds.ts";
import { mainBehaviour, scenarioNames } from "../../schemas/project.ts";
import {
  type DocumentState,
  documentOf,
  isDirty,
  loadProject,
  openTab,
  pathOfName,
  projectOf,
  saveProject,
  useDocuments,
} from "../model/document/index.ts";
import { useGraphSession } from "../model/graph/session.ts";
import { host } from "../model/host/index.ts";
import { ask, toast } from "../ui/index.ts";
import { flushPending } from "../ui/pending.ts";
import { enterWorkspace } from "./workspace-switch.tsx";

export function projectTitle(state: DocumentState): string {
  return documentOf(state, "project", PROJECT_FILE)?.name || state.folder?.split(/[\\/]/).at(-1) || "";
}

/** Opens on the first scenario's main behaviour, with its level in a second tab. */
export function enterProject(opened: OpenedProject): void {
  loadProject(opened);
  useGraphSession.setState({ inside: new Map() });
  const state = useDocuments.getState();
  const project = projectOf(state);
  const [scenario = ""] = scenarioNames(project);
  const behaviour =
    pathOfName(state, "behaviour", mainBehaviour(project, scenario)) ??
    [...state.files.values()].find((file) => file.kind === "behaviour")?.path;
  const level = pathOfName(state, "level", project.scenario.get(scenario)?.level);
  for (const path of [behaviour, level, behaviour]) if (path) openTab(path);
  enterWorkspace();
}

export async function closeProject(): Promise<void> {
  flushPending();
  if (isDirty(useDocuments.getState())) {
    const answer = await ask({
      title: "Save your changes?",
      message: "Unsaved edits are lost when the project closes.",
      answers: ["Don't save", "Save"],
    });
    if (answer === undefined || (answer === "Save" && !(await saveProject(host)))) return;
  }
  const outcome = await host.closeProject();
  if (outcome.ok) loadProject(undefined);
  else toast(outcome.message, "error");
}
