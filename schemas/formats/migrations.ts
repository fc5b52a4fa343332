import type { FileKind } from "./fields.ts";

/** Turns a file of one version into the next. It gets unvalidated JSON, and must keep what it does not know. */
export interface Migration {
  name: string;
  apply(document: Record<string, unknown>): Record<string, unknown>;
}

/** The first entry leads from version 1 to 2, and so on: adding one is what raises a format's version. */
export const MIGRATIONS: Record<FileKind, readonly Migration[]> = {
  project: [],
  behaviour: [],
  level: [],
  formation: [],
  agent: [],
  scenario: [],
  catalogue: [],
};

export function currentVersion(kind: FileKind): number {
  return MIGRATIONS[kind].length + 1;
}

export function migrate(
  document: Record<string, unknown>,
  from: number,
  migrations: readonly Migration[],
): Record<string, unknown> {
  return migrations
    .slice(from - 1)
    .reduce((older, migration, step) => ({ ...migration.apply(older), version: from + step + 1 }), document);
}
