import { useCommands } from "../commands/index.ts";
import { debugCommands } from "./commands.ts";
import { recordingCommands } from "./recordings.ts";

export { isRecording, openRecording } from "./recordings.ts";
export { TimelinePanel } from "./timeline/timeline-panel.tsx";

const COMMANDS = [...debugCommands, ...recordingCommands];

/** Offers the debugger's commands while the component is mounted. */
export function useDebugger(): void {
  useCommands(COMMANDS);
}
