import type { FileKind } from "./formats/fields.ts";
import { type DocumentOf, pathFor } from "./formats/kinds.ts";
import { currentVersion } from "./formats/migrations.ts";

function header<Kind extends FileKind>(kind: Kind): { format: `sortie.${Kind}`; version: number } {
  return { format: `sortie.${kind}`, version: currentVersion(kind) };
}

/** `level` is the name of the level that a new scenario plays in. */
const BLANKS: { [Kind in FileKind]: (level: string) => DocumentOf<Kind> } = {
  project: () => header("project"),
  behaviour: () => ({ ...header("behaviour"), body: "drone", root: { id: "root", type: "machine" } }),
  level: () => ({
    ...header("level"),
    bounds: { min: [-60, -35], max: [60, 35] },
    objects: [
      { id: "player-start", type: "start", at: [-40, 0], team: "player" },
      { id: "enemy-start", type: "start", at: [40, 0], heading: 180, team: "enemy" },
    ],
  }),
  formation: () => header("formation"),
  agent: () => ({ ...header("agent"), body: "drone" }),
  scenario: (level) => ({ ...header("scenario"), level }),
  catalogue: () => header("catalogue"),
};

/** What a new file of that kind starts as. A scenario needs the name of a level. */
export function blankDocument<Kind extends FileKind>(kind: Kind, level = "cave"): DocumentOf<Kind> {
  return BLANKS[kind](level);
}

export type TemplateFile = { [Kind in FileKind]: { path: string; kind: Kind; document: DocumentOf<Kind> } }[FileKind];

function file<Kind extends FileKind>(kind: Kind, name: string, fields: Partial<DocumentOf<Kind>>) {
  return { path: pathFor(kind, name), kind, document: { ...blankDocument(kind), ...fields } };
}

/** Nothing is drawn yet, but all is wired up, so that Play works as soon as there is one state. */
export function emptyProject(name: string): TemplateFile[] {
  return [
    file("project", "sortie", { name }),
    file("behaviour", "enemy", { name: "Enemy" }),
    file("level", "cave", { name: "Cave" }),
    file("agent", "enemy", { name: "Enemy", behaviour: "enemy" }),
    file("agent", "player", { name: "Player" }),
    file("scenario", "main", {
      name: "Main",
      agents: [
        { id: "enemy", agentType: "enemy" },
        { id: "player", agentType: "player", player: true },
      ],
    }),
  ];
}
