import { Download, FolderOpen, Gamepad2 } from "lucide-react";
import { type Recording, readRecording } from "../../../debugger/index.ts";
import type { Command } from "../../ui/commands/command.ts";
import { confirm, toast } from "../../ui/notices.ts";
import { type Theme, useTheme } from "../../ui/theme.ts";
import { isPreviewing } from "../run/transport-commands.ts";
import { askRun, useRun } from "../run/viewer.ts";
import { RECORDING_LINK } from "../run/window-link.ts";
import { download } from "./download.ts";
import { savePlaytest } from "./playtest.ts";

export interface OpenedRecording {
  name: string;
  recording: Recording;
  theme: Theme;
}

async function saveRecording(): Promise<void> {
  const text = await askRun("recordingText");
  const { scenario, seed } = useRun.getState();
  if (text) download(`${scenario}-seed-${seed}.recording.json`, text, "application/json");
}

/** A window of its own has stores of its own, and no link to the disk: nothing done there can reach the project. */
export async function openRecording(file: File): Promise<void> {
  const { recording, problems } = readRecording(file.name, await file.text());
  if (!recording) {
    const [problem] = problems;
    toast(`${file.name} cannot be opened. Line ${problem?.line}: ${problem?.message}`, "error");
    return;
  }
  // A browser opens a window only straight after a click, and a drop is none.
  if (!navigator.userActivation.isActive && !(await confirm(file.name, "It opens in a window of its own.", "Open")))
    return;
  const link = `${RECORDING_LINK}${crypto.randomUUID()}`;
  const channel = new BroadcastChannel(link);
  channel.onmessage = () =>
    channel.postMessage({ name: file.name, recording, theme: useTheme.getState() } satisfies OpenedRecording);
  window.open(`preview.html#${link}`, "_blank", `noopener,width=${innerWidth},height=${innerHeight}`);
}

function chooseRecording(): void {
  const input = Object.assign(document.createElement("input"), { type: "file", accept: ".json" });
  input.addEventListener("change", () => input.files?.[0] && openRecording(input.files[0]));
  input.click();
}

/** By its name, or by the format that it starts with. A file that cannot be read is none. */
export async function isRecording(file: File): Promise<boolean> {
  const start = await file
    .slice(0, 1000)
    .text()
    .catch(() => "");
  return /\.recording\.json$/i.test(file.name) || start.includes('"sortie.recording"');
}

function onceRun(run: () => Promise<void>): Pick<Command, "menu" | "enabled" | "run"> {
  return {
    menu: "Preview",
    enabled: isPreviewing,
    run: () => (useRun.getState().end > 0 ? run() : toast("Nothing has run yet. Press Play.")),
  };
}

export const recordingCommands: readonly Command[] = [
  { id: "recording.playtest", label: "Save playtest as a scenario", icon: Gamepad2, ...onceRun(savePlaytest) },
  { id: "recording.save", label: "Save a recording…", icon: Download, ...onceRun(saveRecording) },
  { id: "recording.open", label: "Open a recording…", icon: FolderOpen, menu: "Preview", run: chooseRecording },
];
