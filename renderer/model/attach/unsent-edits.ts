import { FILE_KINDS, pathFor } from "../../../schemas/formats/kinds.ts";
import type { Project } from "../../../schemas/project.ts";

const contentOf = (document: object | undefined) => document && JSON.stringify({ ...document, editor: undefined });

/** The files that differ between two projects, other than the behaviours that a game has taken. */
export function unsentEdits(before: Project, after: Project, behavioursInGame: ReadonlySet<string>): string[] {
  // Scenarios and the project's own file are nothing to a game.
  return FILE_KINDS.filter((kind) => kind !== "scenario" && kind !== "project").flatMap((kind) =>
    [...new Set([...before[kind].keys(), ...after[kind].keys()])]
      .filter((name) => kind !== "behaviour" || !behavioursInGame.has(name))
      .filter((name) => {
        const [was, is] = [before[kind].get(name), after[kind].get(name)];
        return was !== is && contentOf(was) !== contentOf(is);
      })
      .map((name) => pathFor(kind, name)),
  );
}
