import { Panel } from "@xyflow/react";
import { memo } from "react";
import type { Scene } from "../../../model/graph/scene/scene.ts";
import { type Command, CommandButton } from "../../../ui/commands/index.ts";
import type { GraphCommand } from "../commands/context.ts";

/** `scene` is there to have the buttons ask again whether they are enabled. */
export const Toolbar = memo(({ commands }: { commands: readonly (GraphCommand & Command)[]; scene: Scene }) => (
  <Panel position="top-right" className="graph-tools" role="toolbar" aria-label="Graph tools">
    {commands.map((command) => command.inToolbar && <CommandButton key={command.id} command={command} />)}
  </Panel>
));
