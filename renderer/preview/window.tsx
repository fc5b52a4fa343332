import "../ui/kit.css";
import type { ComponentType } from "react";
import { createRoot } from "react-dom/client";
import { followMenuBar } from "../commands/menu-bar.ts";
import { handleShortcut } from "../commands/registry.ts";
import { host } from "../host/index.ts";
import { RECORDING_LINK } from "./window-link.ts";

// The entry point of preview.html, which shows either an editor's run or a recording.

async function load(link: string): Promise<ComponentType> {
  if (!link.startsWith(RECORDING_LINK)) return (await import("./popped-out.tsx")).PreviewWindow;
  const { fetchRecording, RecordingWindow } = await import("../debugger/recording-window.tsx");
  fetchRecording(link);
  return RecordingWindow;
}

window.addEventListener("keydown", handleShortcut);
followMenuBar(host);
void load(location.hash.slice(1)).then((Content) =>
  createRoot(document.body.appendChild(document.createElement("div"))).render(<Content />),
);
