import { Panel } from "@xyflow/react";
import { memo } from "react";
import { type Command, CommandButton } from "../../../ui/commands/index.ts";
import type { GraphCommand } from "../commands/context.ts";

/** `enabled` is there to have the buttons drawn again when one of them is enabled or disabled. */
export const Toolbar = memo(({ commands }: { commands: readonly (GraphCommand & Command)[]; enabled: string }) => (
  <Panel position="top-right" className="graph-tools" role="toolbar" aria-label="Graph tools">
    {commands.map((command) => command.inToolbar && <CommandButton key={command.id} command={command} />)}
  </Panel>
));
