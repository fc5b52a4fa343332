import "../ui/kit.css";
import type { ComponentType } from "react";
import { createRoot } from "react-dom/client";
import { host } from "../model/host/index.ts";
import { RECORDING_LINK } from "../model/run/window-link.ts";
import { handleShortcut } from "../ui/commands/registry.ts";
import { followMenuBar } from "./menu-bar.ts";

// The entry point of preview.html, which shows either an editor's run or a recording.

async function load(link: string): Promise<ComponentType> {
  if (!link.startsWith(RECORDING_LINK)) return (await import("../views/preview/popped-out.tsx")).PreviewWindow;
  const { fetchRecording, RecordingWindow } = await import("./recording-window.tsx");
  fetchRecording(link);
  return RecordingWindow;
}

window.addEventListener("keydown", handleShortcut);
followMenuBar(host);
void load(location.hash.slice(1)).then((Content) =>
  createRoot(document.body.appendChild(document.createElement("div"))).render(<Content />),
);
