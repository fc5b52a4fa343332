import type { z } from "zod";
import { agentTypeSchema } from "./agent-type.ts";
import { behaviourSchema } from "./behaviour.ts";
import { catalogueSchema } from "./catalogue.ts";
import type { FileKind } from "./fields.ts";
import { formationSchema } from "./formation.ts";
import { levelSchema } from "./level.ts";
import { currentVersion } from "./migrations.ts";
import { projectSchema } from "./project.ts";
import { scenarioSchema } from "./scenario.ts";

export const PROJECT_FILE = "sortie.json";

function format<Schema extends z.ZodType>(
  kind: FileKind,
  label: string,
  folder: string,
  schemaOf: (version: number) => Schema,
) {
  return { label, folder, schema: schemaOf(currentVersion(kind)) };
}

export const FORMATS = {
  project: format("project", "project", "", projectSchema),
  behaviour: format("behaviour", "behaviour", "behaviours", behaviourSchema),
  level: format("level", "level", "levels", levelSchema),
  formation: format("formation", "formation", "formations", formationSchema),
  agent: format("agent", "agent type", "agents", agentTypeSchema),
  scenario: format("scenario", "scenario", "scenarios", scenarioSchema),
  catalogue: format("catalogue", "node catalogue", "catalogues", catalogueSchema),
} satisfies Record<FileKind, unknown>;

export const FILE_KINDS = Object.keys(FORMATS) as FileKind[];

/** A document as stored: a field at its default may be missing. */
export type DocumentOf<Kind extends FileKind> = z.input<(typeof FORMATS)[Kind]["schema"]>;

function baseName(path: string): string {
  return path.slice(Math.max(path.lastIndexOf("/"), path.lastIndexOf("\\")) + 1);
}

/** A file's kind comes from the end of its name, so it may lie in any folder of the project. */
export function kindOfPath(path: string): FileKind | undefined {
  const name = baseName(path).toLowerCase();
  if (name === PROJECT_FILE) return "project";
  if (name.startsWith(".")) return undefined;
  return FILE_KINDS.find((kind) => kind !== "project" && name.endsWith(`.${kind}.json`));
}

/** What other files call it: its name up to the first dot. Disks differ in how they store "é", so it is composed. */
export function nameOfPath(path: string): string {
  return (baseName(path).split(".")[0] ?? "").normalize();
}

/** Where a new file goes. */
export function pathFor(kind: FileKind, name: string): string {
  return kind === "project" ? PROJECT_FILE : `${FORMATS[kind].folder}/${name}.${kind}.json`;
}
