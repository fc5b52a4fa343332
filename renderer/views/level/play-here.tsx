import { Play } from "lucide-react";
import { nameOfPath } from "../../../schemas/formats/kinds.ts";
import { editFile, pathOfName, useDocuments, useProject } from "../../model/document/index.ts";
import { useRun } from "../../model/run/viewer.ts";
import { Button } from "../../ui/index.ts";

/** Shown while the preview's scenario plays in another level. */
export function PlayHere({ path }: { path: string }) {
  const name = useRun((run) => run.scenario);
  const scenario = useProject().scenario.get(name ?? "");
  const level = nameOfPath(path);
  if (!scenario || scenario.level === level) return null;
  const move = () =>
    editFile("scenario", pathOfName(useDocuments.getState(), "scenario", name) ?? "", "Change level", (draft) => {
      draft.level = level;
    });
  return (
    <Button icon={Play} tooltip="Makes this the level of the scenario in the preview" onClick={move}>
      Move “{scenario.name || name}” to this level
    </Button>
  );
}
