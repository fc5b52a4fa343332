import { type ProjectFile, readProjectFile } from "../../schemas/files/read.ts";
import { writeDocument } from "../../schemas/files/write.ts";
import type { FileKind } from "../../schemas/formats/fields.ts";
import { type DocumentOf, nameOfPath } from "../../schemas/formats/kinds.ts";
import { catalogue } from "./catalogue.ts";

/** Its text cannot be read. If it has a document, that is the last good one. */
export function isBroken(file: ProjectFile): boolean {
  return file.problems.length > 0;
}

export function titleOf(file: ProjectFile): string {
  return file.document?.name || file.name;
}

/** The text is written only when asked for, so that a drag in a large file stays quick. */
export function fileFromDocument<Kind extends FileKind>(
  path: string,
  kind: Kind,
  document: DocumentOf<Kind>,
): ProjectFile {
  let text: string | undefined;
  return {
    path,
    kind,
    name: nameOfPath(path),
    document,
    hasComments: false,
    problems: [],
    get text() {
      text ??= writeDocument(kind, document, catalogue);
      return text;
    },
  } as unknown as ProjectFile;
}

export function fileFromText(path: string, text: string, previous: ProjectFile | undefined): ProjectFile {
  const file = readProjectFile(path, text);
  return file.document ? file : ({ ...file, document: previous?.document } as ProjectFile);
}
