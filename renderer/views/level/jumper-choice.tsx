import { useMemo } from "react";
import { useProject } from "../../model/document/index.ts";
import { Select } from "../../ui/index.ts";
import { jumpersAt, shownJumper, useJumperChoice } from "./jump-links.ts";
import { levelBoard } from "./level-board.ts";

/** Whose jumps the canvas draws. It shows only in a level with platformers. */
export function JumperChoice({ path }: { path: string }) {
  const project = useProject();
  const choice = useJumperChoice();
  const jumpers = useMemo(() => jumpersAt(project, path), [project, path]);
  if (jumpers.length === 0) return null;
  function choose(agentType: string | null): void {
    useJumperChoice.setState(agentType, true);
    levelBoard(path).refresh();
  }
  return (
    <Select
      label="Jumps shown"
      placeholder="No jumps"
      value={shownJumper(jumpers, choice)?.agentType}
      options={jumpers.map(({ agentType }) => ({
        value: agentType,
        label: `Jumps of ${project.agent.get(agentType)?.name || agentType}`,
      }))}
      onChange={choose}
      onClear={() => choose(null)}
    />
  );
}
