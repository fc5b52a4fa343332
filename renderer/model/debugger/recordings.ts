import { Download, FolderOpen, Gamepad2 } from "lucide-react";
import { messageOf } from "../../../common/message-of.ts";
import { type Recording, readRecording } from "../../../debugger/index.ts";
import { type FlightContent, isFlightFile, unframe } from "../../../runtime/debug.ts";
import { FLIGHT_EXTENSION, FLIGHT_FORMAT } from "../../../schemas/program/flight.ts";
import type { Project } from "../../../schemas/project.ts";
import type { Command } from "../../ui/commands/command.ts";
import { confirm, toast } from "../../ui/notices.ts";
import { type Theme, useTheme } from "../../ui/theme.ts";
import { projectOf, useDocuments } from "../document/index.ts";
import { isPreviewing } from "../run/transport-commands.ts";
import { askRun, useRun } from "../run/viewer.ts";
import { RECORDING_LINK } from "../run/window-link.ts";
import { download } from "./download.ts";
import { savePlaytest } from "./playtest.ts";

/** The preview's, or a game's with the behaviours that can lend it their layout. */
export type Opened = { recording: Recording } | { content: FlightContent; lenders: Project["behaviour"] };

export type OpenedRecording = Opened & { name: string; theme: Theme };

async function saveRecording(): Promise<void> {
  const file = await askRun("recordingFile");
  const { scenario, seed } = useRun.getState();
  if (typeof file === "string") download(`${scenario}-seed-${seed}.recording.json`, file, "application/json");
  else if (file) download(`game${FLIGHT_EXTENSION}`, file, "application/octet-stream");
}

const isNamedAsFlight = (name: string) => name.toLowerCase().endsWith(FLIGHT_EXTENSION);

/** Nothing, and it says why, if the file is no sound recording. */
export function readEitherRecording(name: string, bytes: Uint8Array): Opened | undefined {
  try {
    if (isFlightFile(bytes) || isNamedAsFlight(name))
      return { content: unframe(bytes), lenders: projectOf(useDocuments.getState()).behaviour };
    const { recording, problems } = readRecording(name, new TextDecoder().decode(bytes));
    if (!recording) throw new Error(`Line ${problems[0]?.line}: ${problems[0]?.message}`);
    return { recording };
  } catch (error) {
    toast(`${name} cannot be opened. ${messageOf(error)}`, "error");
    return undefined;
  }
}

/** A window of its own has stores of its own, and no link to the disk: nothing done there can reach the project. */
export async function openRecording(file: File): Promise<void> {
  const opened = readEitherRecording(file.name, new Uint8Array(await file.arrayBuffer()));
  if (!opened) return;
  // A browser opens a window only straight after a click, and a drop is none.
  if (!navigator.userActivation.isActive && !(await confirm(file.name, "It opens in a window of its own.", "Open")))
    return;
  const link = `${RECORDING_LINK}${crypto.randomUUID()}`;
  const channel = new BroadcastChannel(link);
  channel.onmessage = () =>
    channel.postMessage({ ...opened, name: file.name, theme: useTheme.getState() } satisfies OpenedRecording);
  window.open(`preview.html#${link}`, "_blank", `noopener,width=${innerWidth},height=${innerHeight}`);
}

function chooseRecording(): void {
  const input = Object.assign(document.createElement("input"), { type: "file", accept: `.json,${FLIGHT_EXTENSION}` });
  input.addEventListener("change", () => input.files?.[0] && openRecording(input.files[0]));
  input.click();
}

/** By its name, or by the format that it starts with. A file that cannot be read is none. */
export async function isRecording(file: File): Promise<boolean> {
  const start = await file
    .slice(0, 1000)
    .text()
    .catch(() => "");
  const isNamedSo = /\.recording\.json$/i.test(file.name) || isNamedAsFlight(file.name);
  return isNamedSo || start.includes('"sortie.recording"') || start.startsWith(FLIGHT_FORMAT);
}

function onceRun(run: () => Promise<void>): Pick<Command, "menu" | "run"> {
  return {
    menu: "Preview",
    run: () => (useRun.getState().end > 0 ? run() : toast("Nothing has run yet. Press Play.")),
  };
}

export const recordingCommands: readonly Command[] = [
  {
    id: "recording.playtest",
    label: "Save playtest as a scenario",
    icon: Gamepad2,
    enabled: isPreviewing,
    ...onceRun(savePlaytest),
  },
  { id: "recording.save", label: "Save a recording…", icon: Download, ...onceRun(saveRecording) },
  { id: "recording.open", label: "Open a recording…", icon: FolderOpen, menu: "Preview", run: chooseRecording },
];
