import type { ProjectFile } from "../../../schemas/files/read.ts";
import type { FileKind } from "../../../schemas/formats/fields.ts";
import type { DocumentOf } from "../../../schemas/formats/kinds.ts";
import { assembleProject, type Project } from "../../../schemas/project.ts";
import { changedPaths } from "./edits.ts";
import { type DocumentState, type Files, useDocuments } from "./store.ts";

const projects = new WeakMap<Files, Project>();
const NO_IDS: readonly string[] = [];

/** The same object until a file changes. */
export function projectOf({ files }: DocumentState): Project {
  const project = projects.get(files) ?? assembleProject([...files.values()]);
  projects.set(files, project);
  return project;
}

export function documentOf<Kind extends FileKind>(
  state: DocumentState,
  kind: Kind,
  path: string | undefined,
): DocumentOf<Kind> | undefined {
  const file = state.files.get(path ?? "");
  return file?.kind === kind ? (file.document as DocumentOf<Kind> | undefined) : undefined;
}

/** The path of the file that others call `name`. */
export function pathOfName({ files }: DocumentState, kind: FileKind, name: string | undefined): string | undefined {
  return [...files.values()].find((file) => file.kind === kind && file.name === name)?.path;
}

export function isDirty({ files, saved }: DocumentState, path?: string): boolean {
  return path === undefined ? changedPaths(files, saved).length > 0 : files.get(path) !== saved.get(path);
}

export function useProject(): Project {
  return useDocuments(projectOf);
}

export function useFile(path: string | undefined): ProjectFile | undefined {
  return useDocuments((state) => state.files.get(path ?? ""));
}

export function useDocument<Kind extends FileKind>(kind: Kind, path: string | undefined): DocumentOf<Kind> | undefined {
  return useDocuments((state) => documentOf(state, kind, path));
}

export function useSelectedIds(path: string): readonly string[] {
  return useDocuments(({ selection }) => (selection.path === path ? selection.ids : NO_IDS));
}
