import { type ProjectFile, readProjectFile } from "../../../schemas/files/read.ts";
import { writeDocument } from "../../../schemas/files/write.ts";
import type { FileKind } from "../../../schemas/formats/fields.ts";
import { type DocumentOf, nameOfPath } from "../../../schemas/formats/kinds.ts";
import { catalogue } from "./catalogue.ts";

/** Its text cannot be read. If it has a document, that is the last good one. */
export function isBroken(file: ProjectFile): boolean {
  return file.problems.length > 0;
}

export function titleOf(file: ProjectFile): string {
  return file.document?.name || file.name;
}

/** Of files that were edited as documents; undefined until it is written. */
const texts = new WeakMap<ProjectFile, string | undefined>();

export function hasText(file: ProjectFile): boolean {
  return !texts.has(file) || texts.get(file) !== undefined;
}

/** Takes the text from a worker that has written it. */
export function supplyText(file: ProjectFile | undefined, text: string): void {
  if (file && !hasText(file)) texts.set(file, text);
}

/** The text is written only when asked for, so that a drag in a large file stays quick. */
export function fileFromDocument<Kind extends FileKind>(
  path: string,
  kind: Kind,
  document: DocumentOf<Kind>,
): ProjectFile {
  const file: ProjectFile = {
    path,
    kind,
    name: nameOfPath(path),
    document,
    hasComments: false,
    problems: [],
    get text() {
      const text = texts.get(file) ?? writeDocument(kind, document, catalogue);
      texts.set(file, text);
      return text;
    },
  } as unknown as ProjectFile;
  texts.set(file, undefined);
  return file;
}

export function fileFromText(path: string, text: string, previous: ProjectFile | undefined): ProjectFile {
  const file = readProjectFile(path, text);
  return file.document ? file : ({ ...file, document: previous?.document } as ProjectFile);
}
