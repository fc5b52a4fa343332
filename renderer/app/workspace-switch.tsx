import { Eye, LayoutDashboard, Map as MapIcon, Maximize2, Workflow } from "lucide-react";
import { z } from "zod";
import { mainBehaviour, scenarioNames } from "../../schemas/project.ts";
import { walkBehaviour } from "../../schemas/walk.ts";
import { openTab, pathOfName, projectOf, useDocuments } from "../model/document/index.ts";
import { remember, setting } from "../model/host/settings.ts";
import { useIsPoppedOut } from "../model/run/session.ts";
import { useRun } from "../model/run/viewer.ts";
import { useFind } from "../model/search/find.ts";
import type { Command } from "../ui/commands/index.ts";
import { Segmented, Tooltip } from "../ui/index.ts";
import { MAXIMISE_KEYS } from "./layout/panel-area.tsx";
import {
  resetLayout,
  setWorkspace,
  showPanel,
  showReport,
  storedChanges,
  toggleMaximised,
  useScreen,
} from "./layout/screen.ts";
import { type PanelId, WORKSPACES, type WorkspaceName } from "./layout/workspaces.ts";

const PAUSE_BEFORE_REMEMBERING = 400;
const ICONS = { Author: Workflow, Watch: Eye, Level: MapIcon };

const lastWorkspace = z.object({ folder: z.string(), name: z.enum(WORKSPACES) });

/** The file that was in front when a level or formation took its place. */
let pathBeforeLevel: string | undefined;

function isOnBoard(path: string | undefined): boolean {
  const kind = useDocuments.getState().files.get(path ?? "")?.kind;
  return kind === "level" || kind === "formation";
}

/** Level brings the scenario's level to the front, and the other two bring back what it covered. */
function switchTo(workspace: WorkspaceName): void {
  setWorkspace(workspace);
  const state = useDocuments.getState();
  if (isOnBoard(state.activeTab) === (workspace === "Level")) return;
  const project = projectOf(state);
  const scenario = useRun.getState().scenario ?? scenarioNames(project)[0] ?? "";
  const path =
    workspace === "Level"
      ? (pathOfName(state, "level", project.scenario.get(scenario)?.level) ?? [...state.files.keys()].find(isOnBoard))
      : (state.tabs.find((tab) => tab === pathBeforeLevel) ??
        pathOfName(state, "behaviour", mainBehaviour(project, scenario)));
  if (path) openTab(path);
}

/** A project opens on its main behaviour: in Watch if it was left there, or is new to the user and has something to watch. */
export function enterWorkspace(): void {
  const state = useDocuments.getState();
  const project = projectOf(state);
  const root = project.behaviour.get(mainBehaviour(project, scenarioNames(project)[0] ?? "") ?? "")?.root;
  const last = lastWorkspace.safeParse(setting("workspace")).data;
  const watches = last && last.folder === state.folder ? last.name === "Watch" : root && walkBehaviour(root).length > 1;
  useScreen.setState({
    changes: storedChanges.parse(setting("layouts")),
    report: "timeline",
    isPreviewAway: useIsPoppedOut.getState(),
  });
  setWorkspace(watches ? "Watch" : "Author");
}

/** Author and Level go with the kind of file in front. Watch shows any file beside the world. */
function followTab(path: string | undefined, before: string | undefined): void {
  if (path === undefined) return;
  if (isOnBoard(path) && !isOnBoard(before)) pathBeforeLevel = before;
  const { workspace, maximised, report } = useScreen.getState();
  if (workspace !== "Watch") useScreen.setState({ workspace: isOnBoard(path) ? "Level" : "Author" });
  // A click on an agent opens its graph too, and that should not end the watching.
  const isWatching = maximised === "preview" || (maximised === "reports" && report === "timeline");
  if (!isWatching) showPanel("documents");
}

/** Keeps the screen in step with the documents, and remembers it. Returns the way to stop. */
export function mindWorkspace(): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const rememberWorkspace = () =>
    remember("workspace", { folder: useDocuments.getState().folder, name: useScreen.getState().workspace });
  rememberWorkspace();
  const stops = [
    useDocuments.subscribe((now, before) => {
      if (now.folder !== before.folder) return;
      if (now.activeTab !== before.activeTab) followTab(now.activeTab, before.activeTab);
      if (now.revealed !== before.revealed || now.views !== before.views) showPanel("documents");
    }),
    useRun.subscribe(({ isAttached }, before) => isAttached && !before.isAttached && showPanel("preview")),
    useIsPoppedOut.subscribe((isPreviewAway) => useScreen.setState({ isPreviewAway, maximised: undefined })),
    useFind.subscribe((now, before) => now.requests !== before.requests && showReport("find")),
    useScreen.subscribe(({ workspace, changes }, before) => {
      if (workspace !== before.workspace) rememberWorkspace();
      if (changes === before.changes) return;
      clearTimeout(timer);
      timer = setTimeout(() => remember("layouts", changes), PAUSE_BEFORE_REMEMBERING);
    }),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}

function maximisePanelAtHand(): void {
  const panel =
    document.querySelector<HTMLElement>(".panel:hover") ?? document.activeElement?.closest<HTMLElement>(".panel");
  toggleMaximised(useScreen.getState().maximised ?? ((panel?.dataset.panel ?? "documents") as PanelId));
}

export const workspaceCommands: readonly Command[] = [
  ...WORKSPACES.map((name, at) => ({
    id: `workspace.${name.toLowerCase()}`,
    label: `${name} workspace`,
    icon: ICONS[name],
    keys: [String(at + 1)],
    run: () => switchTo(name),
  })),
  {
    id: "view.maximise",
    label: "Maximise or restore the panel under the pointer",
    icon: Maximize2,
    keys: [MAXIMISE_KEYS],
    run: maximisePanelAtHand,
  },
  { id: "view.reset-layout", label: "Reset layout", icon: LayoutDashboard, menu: "View", run: resetLayout },
];

const OPTIONS = WORKSPACES.map((name) => ({ value: name, label: name }));

export function WorkspaceSwitch() {
  const workspace = useScreen((screen) => screen.workspace);
  return (
    <Tooltip text="Switch workspace" keys="1, 2, 3">
      <div className="mode-switch workspace-switch">
        <Segmented label="Workspace" value={workspace} options={OPTIONS} onChange={switchTo} />
      </div>
    </Tooltip>
  );
}
