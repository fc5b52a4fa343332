import { useEffect } from "react";
import { useCommands } from "../commands/index.ts";
import { debugCommands } from "./commands.ts";
import { acceptDroppedRecordings, recordingCommands } from "./recordings.ts";

export { TimelinePanel } from "./timeline/timeline-panel.tsx";

const COMMANDS = [...debugCommands, ...recordingCommands];

/** Offers the debugger's commands, and takes dropped recordings, while the component is mounted. */
export function useDebugger(): void {
  useCommands(COMMANDS);
  useEffect(acceptDroppedRecordings, []);
}
