import { useEffect, useMemo, useState } from "react";
import type { FileKind } from "../../../schemas/formats/fields.ts";
import { mentionsOf } from "../../../schemas/usages/mentions.ts";
import { catalogue, type DocumentState, pathOfName, projectOf, useDocuments } from "../document/index.ts";

const MILLISECONDS_AFTER_EDIT = 500;

/** The paths of a scenario and of every file that it names, directly or through others. */
export function filesOfScenario(state: DocumentState, scenario: string | undefined): Set<string> {
  const start = pathOfName(state, "scenario", scenario);
  const paths = new Set(start === undefined ? [] : [start]);
  // What the game declares holds in every run.
  for (const { kind, path } of state.files.values()) if (kind === "catalogue" && start !== undefined) paths.add(path);
  for (const path of paths) {
    const file = state.files.get(path);
    for (const { kind, name, owners } of file ? mentionsOf(file, projectOf(state), catalogue) : []) {
      const named = kind === "file" && pathOfName(state, owners[0] as FileKind, name);
      if (named) paths.add(named);
    }
  }
  return paths;
}

/** The same, renewed when editing pauses, so that it adds nothing to the cost of an edit. */
export function useFilesOfScenario(scenario: string | undefined): ReadonlySet<string> {
  const [settled, setSettled] = useState(useDocuments.getState);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const unsubscribe = useDocuments.subscribe((now, before) => {
      if (now.files === before.files) return;
      clearTimeout(timer);
      timer = setTimeout(() => setSettled(now), MILLISECONDS_AFTER_EDIT);
    });
    return () => {
      clearTimeout(timer);
      unsubscribe();
    };
  }, []);
  return useMemo(() => filesOfScenario(settled, scenario), [settled, scenario]);
}
