import type { GameSession } from "../../../debugger/index.ts";
import { FILE_KINDS, pathFor } from "../../../schemas/formats/kinds.ts";
import type { Project } from "../../../schemas/project.ts";

const contentOf = (document: object | undefined) => document && JSON.stringify({ ...document, editor: undefined });

/** Of the files that differ between two projects: those that a game lacks, and those that it has but its own code was not told of. */
export function editsNotInEffect(
  before: Project,
  after: Project,
  session: GameSession,
): { unsent: string[]; unheeded: string[] } {
  const found = { unsent: [] as string[], unheeded: [] as string[] };
  const { behavioursInGame, deliveries, isGameTold } = session;
  for (const kind of FILE_KINDS) {
    // Scenarios and the project's own file are nothing to a game.
    if (kind === "scenario" || kind === "project") continue;
    for (const name of new Set([...before[kind].keys(), ...after[kind].keys()])) {
      const [was, is] = [before[kind].get(name), after[kind].get(name)];
      if (was === is || (kind === "behaviour" && behavioursInGame.has(name)) || contentOf(was) === contentOf(is))
        continue;
      if (kind === "behaviour" || kind === "catalogue" || !deliveries.has(kind, name, is))
        found.unsent.push(pathFor(kind, name));
      else if (!isGameTold && !(kind === "agent" && differsOnlyInVariables(was, is)))
        found.unheeded.push(pathFor(kind, name));
    }
  }
  return found;
}

/** The runtime gives agents their new variables itself. */
const differsOnlyInVariables = (was: object | undefined, is: object | undefined) =>
  contentOf({ ...was, variables: undefined }) === contentOf({ ...is, variables: undefined });
