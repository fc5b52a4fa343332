import { ArrowLeft } from "lucide-react";
import { create } from "zustand";
import type { Recording } from "../../debugger/index.ts";
import type { FlightContent } from "../../runtime/debug.ts";
import { FILE_KINDS, pathFor } from "../../schemas/formats/kinds.ts";
import { mainBehaviour, type Project } from "../../schemas/project.ts";
import { behavioursFrom } from "../../schemas/subtrees.ts";
import { borrowLayout } from "../model/debugger/borrow-layout.ts";
import { debugCommands } from "../model/debugger/commands.ts";
import type { OpenedRecording } from "../model/debugger/recordings.ts";
import { fileFromDocument } from "../model/document/files.ts";
import { openTab, useDocuments } from "../model/document/index.ts";
import { hear, startRunWorker } from "../model/run/session.ts";
import { transportCommands } from "../model/run/transport-commands.ts";
import { send, useRun } from "../model/run/viewer.ts";
import { useCommands } from "../ui/commands/index.ts";
import { Button, EmptyState, Notices, setTheme, toast } from "../ui/index.ts";
import { PreviewView } from "../views/preview/preview-view.tsx";
import { Transport } from "../views/preview/transport.tsx";
import { TimelinePanel } from "../views/timeline/timeline-panel.tsx";
import { VariablesPanel } from "../views/variables/variables-panel.tsx";
import { DocumentsPanel, InspectorPanel } from "./documents-panel.tsx";
import { Surroundings } from "./surroundings.tsx";
import "./app.css";
import "./recording-window.css";

const COMMANDS = [...transportCommands, ...debugCommands];
const NONE: never[] = [];
const useName = create<string | undefined>(() => undefined);

function showFiles(project: Project): void {
  const files = new Map(
    FILE_KINDS.flatMap((kind) =>
      Array.from(project[kind].keys(), (name) => {
        const path = pathFor(kind, name);
        return [path, fileFromDocument(path, kind, project[kind].get(name) as never)] as const;
      }),
    ),
  );
  useDocuments.setState({ files, saved: files });
}

function showPreviewRecording(recording: Recording): void {
  const { project, options } = recording;
  showFiles(project);
  const main = mainBehaviour(project, options.scenario) ?? "";
  const level = options.level ?? project.scenario.get(options.scenario)?.level ?? "";
  openTab(pathFor("level", level));
  for (const each of behavioursFrom(main, project.behaviour).keys()) openTab(pathFor("behaviour", each));
  openTab(pathFor("behaviour", main));
  useRun.subscribe(({ recorded }, before) => recorded && recorded !== before.recorded && showFiles(recorded));
  startRunWorker();
  send({ type: "recording", recording });
}

/** Its files come from the worker, as that finds them. The first agent that is watched brings its graph up. */
function showFlight(content: FlightContent, lenders: Project["behaviour"]): void {
  let hasGraph = false;
  useRun.subscribe(({ recorded, inspection, length }, before) => {
    if (recorded && recorded !== before.recorded) showFiles(borrowLayout(recorded, lenders));
    if (hasGraph || !recorded || (!inspection && length === Infinity)) return;
    hasGraph = true;
    for (const name of [...recorded.behaviour.keys(), inspection?.behaviour ?? ""])
      if (recorded.behaviour.has(name)) openTab(pathFor("behaviour", name));
  });
  startRunWorker(undefined, content);
}

export function showRecording(opened: OpenedRecording): void {
  const { name, theme } = opened;
  setTheme(theme);
  if ("recording" in opened) showPreviewRecording(opened.recording);
  else showFlight(opened.content, opened.lenders);
  useDocuments.subscribe(({ files, saved }) => {
    if (files === saved) return;
    useDocuments.setState({ files: saved, undoSteps: [] });
    toast("A recording's files cannot be edited.");
  });
  document.title = `${name} – Sortie`;
  useName.setState(name, true);
}

/** Asks the editor that opened this window for the recording. */
export function fetchRecording(link: string): void {
  const channel = new BroadcastChannel(link);
  channel.onmessage = ({ data }: MessageEvent<OpenedRecording>) => {
    channel.close();
    showRecording(data);
  };
  channel.postMessage("ready");
}

/** With `onClose` it stands in the editor's own window. */
export function RecordingWindow({ onClose }: { onClose?(): void }) {
  const name = useName();
  useCommands(COMMANDS);
  if (name === undefined)
    return <EmptyState title="Waiting for the recording">If it does not come, open it again in the editor.</EmptyState>;
  return (
    <Surroundings>
      <div className="recording-window">
        <header className="top-bar">
          <div className="row">
            <h1>Recording</h1>
            <span className="muted truncate">{name}</span>
          </div>
          <Transport isFixed />
          <div className="row top-bar-end">
            <Button icon={ArrowLeft} onClick={onClose ?? (() => window.close())}>
              {onClose ? "Go to the editor" : "Back to your project"}
            </Button>
          </div>
        </header>
        <div>
          <VariablesPanel />
        </div>
        <div>
          <DocumentsPanel />
        </div>
        <div>
          <PreviewView named={NONE} tellEditor={hear} />
        </div>
        <div>
          <InspectorPanel />
        </div>
        <div>
          <TimelinePanel fileCommands={NONE} />
        </div>
        <Notices />
      </div>
    </Surroundings>
  );
}
