import type { ReactNode } from "react";
import type { GivenRecording } from "../../host/contract.ts";
import { readEitherRecording } from "../model/debugger/recordings.ts";
import { host } from "../model/host/index.ts";
import { handleShortcut } from "../ui/commands/registry.ts";
import { useTheme } from "../ui/theme.ts";
import { followMenuBar } from "./menu-bar.ts";
import { RecordingWindow, showRecording } from "./recording-window.tsx";

async function leave(): Promise<void> {
  await host.closeRecording();
  location.reload();
}

/** The page for a recording that Sortie was started with. Nothing, and it says why, if that cannot be read. */
export function pageFor({ name, base64 }: GivenRecording): ReactNode {
  const characters = atob(base64);
  const opened = readEitherRecording(
    name,
    new Uint8Array(characters.length).map((_, at) => characters.charCodeAt(at)),
  );
  if (!opened) return undefined;
  window.addEventListener("keydown", handleShortcut);
  followMenuBar(host);
  showRecording({ ...opened, name, theme: useTheme.getState() });
  return <RecordingWindow onClose={leave} />;
}
