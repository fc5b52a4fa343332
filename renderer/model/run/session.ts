import { create } from "zustand";
import type { FlightContent } from "../../../runtime/debug.ts";
import type { Project } from "../../../schemas/project.ts";
import { flushPending } from "../../ui/pending.ts";
import { useTheme } from "../../ui/theme.ts";
import { openTab, pathOfName, projectOf, useDocuments } from "../document/index.ts";
import { useNamed } from "../level/named-by-selection.ts";
import { goToProblem } from "../search/places.ts";
import { publishInspection } from "./live.ts";
import type { Request } from "./protocol.ts";
import { connect, useRun } from "./viewer.ts";
import { holdLock, linkNames, type ToEditor, type ToWindow, whenReleased } from "./window-link.ts";

// The editor's side of the preview: it starts the worker, keeps it fed with the documents, and minds the window.

/** A drag edits on every pointer move; the run takes it up when it rests. */
const MILLISECONDS_AFTER_EDIT = 120;
const MILLISECONDS_OF_DOUBLE_CLICK = 600;

const editorId = crypto.randomUUID();
const names = linkNames(editorId);
let poppedOutAt = -Infinity;
let talk: BroadcastChannel | undefined;

export const useIsPoppedOut = create<boolean>(() => false);

/** Tracing images are large, and nothing to the run. Graph layout stays, for recordings. */
function withoutTracings(project: Project): Project {
  const levels = Array.from(project.level, ([name, level]) => [name, { ...level, editor: undefined }] as const);
  return { ...project, level: new Map(levels) };
}

export const newRunWorker = (): Worker => new Worker(new URL("./run.worker.ts", import.meta.url), { type: "module" });

/** Makes this window the viewer of a new run, or of a game's recording. */
export function startRunWorker(beforeOrder?: () => void, content?: FlightContent): Worker {
  const worker = newRunWorker();
  if (content) worker.postMessage({ type: "flight", content } satisfies Request);
  worker.onerror = ({ message = "It could not be loaded." }) =>
    useRun.setState({ ready: true, playing: false, error: `The simulator stopped. ${message}` });
  connect(worker, beforeOrder);
  useRun.subscribe(({ inspection, frame, playing }) => publishInspection(inspection, frame?.tick ?? 0, playing));
  return worker;
}

function runDocuments(): void {
  const worker = startRunWorker(() => {
    flushPending();
    load();
  });
  const post = (request: Request) => worker.postMessage(request);
  let loaded: Project | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function load(): void {
    const state = useDocuments.getState();
    if (projectOf(state) === loaded) return;
    loaded = projectOf(state);
    post({ type: "load", folder: state.folder, project: withoutTracings(loaded) });
  }

  post({ type: "listen", channel: names.run });
  load();
  useDocuments.subscribe((now, before) => {
    if (now.files === before.files) return;
    clearTimeout(timer);
    timer = setTimeout(load, now.folder === before.folder ? MILLISECONDS_AFTER_EDIT : 0);
  });
}

function tellWindow(message: ToWindow): void {
  talk?.postMessage(message);
}

function shareSurroundings(): void {
  tellWindow({ type: "surroundings", theme: useTheme.getState(), named: useNamed.getState() });
}

/** The first error or, if the checks found none, the scenario that would not run. */
function showProblem(): void {
  const state = useDocuments.getState();
  const problem = state.problems.find(({ severity }) => severity === "error");
  if (problem) goToProblem(problem);
  else openTab(pathOfName(state, "scenario", useRun.getState().scenario) ?? "");
}

export function hear(message: ToEditor): void {
  if (message.type === "show-graph") {
    const state = useDocuments.getState();
    const types = projectOf(state).agent;
    // An agent whose limits are varied has a type of its own, such as "ace (red)".
    const type = types.get(message.agentType) ?? types.get(message.agentType.replace(/ \(.*\)$/, ""));
    // A game's agents are known only by their behaviours.
    const path = pathOfName(state, "behaviour", useRun.getState().flight ? message.agentType : type?.behaviour);
    if (path) openTab(path);
  } else if (message.type === "show-problem") showProblem();
  else {
    useIsPoppedOut.setState(true, true);
    shareSurroundings();
    whenReleased(names.windowLock, () => useIsPoppedOut.setState(false, true));
  }
}

/** Does nothing after the first time. */
export function startPreview(): void {
  if (talk) return;
  talk = new BroadcastChannel(names.talk);
  talk.onmessage = ({ data }: MessageEvent<ToEditor>) => hear(data);
  holdLock(names.editorLock);
  useTheme.subscribe(shareSurroundings);
  useNamed.subscribe(shareSurroundings);
  runDocuments();
}

export function popOut(): void {
  if (performance.now() - poppedOutAt < MILLISECONDS_OF_DOUBLE_CLICK) return;
  poppedOutAt = performance.now();
  // With no opener the window gets a process of its own, so it keeps drawing while the editor is busy.
  window.open(`preview.html#${editorId}`, "_blank", "noopener,width=1040,height=700");
}

export function dock(): void {
  tellWindow({ type: "close" });
}
