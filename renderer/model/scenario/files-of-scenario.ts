import type { FileKind } from "../../../schemas/formats/fields.ts";
import { pathOfName, useDocuments } from "../document/index.ts";
import { usageIndex } from "../refactor/project-edits.ts";

/** The paths of a scenario and of every file that it names, directly or through others. */
export function filesOfScenario(scenario: string | undefined): Set<string> {
  const state = useDocuments.getState();
  const start = pathOfName(state, "scenario", scenario);
  const paths = new Set(start === undefined ? [] : [start]);
  const references = usageIndex().all.filter(({ kind }) => kind === "file");
  for (const path of paths) {
    for (const { file, name, owners } of references) {
      const named = file === path && pathOfName(state, owners[0] as FileKind, name);
      if (named) paths.add(named);
    }
  }
  return paths;
}
