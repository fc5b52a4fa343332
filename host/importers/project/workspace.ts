import { standardCatalogue } from "../../../runtime/catalogue.ts";
import { catalogueOf } from "../../../schemas/catalogue/own-nodes.ts";
import type { Catalogue } from "../../../schemas/catalogue/specs.ts";
import { type FileOf, type ProjectFile, readProjectFile } from "../../../schemas/files/read.ts";
import { writeDocument } from "../../../schemas/files/write.ts";
import type { FileKind } from "../../../schemas/formats/fields.ts";
import { type DocumentOf, nameOfPath, pathFor } from "../../../schemas/formats/kinds.ts";
import { nameForImport } from "../../../schemas/import-names.ts";
import { assembleProject } from "../../../schemas/project.ts";
import { readStoredFile, type StoredFile } from "../../contract.ts";
import { type Placed, Refused } from "../reading/place.ts";

/** Disks allow a name 255 bytes, and the ending needs some. */
const MOST_TITLE_BYTES = 190;

/** What the file for a tree or level of that title is called. */
export function nameForTitle(title: string, taken: readonly string[]): string {
  const stem = title.slice(0, new TextEncoder().encodeInto(title, new Uint8Array(MOST_TITLE_BYTES)).read);
  return nameForImport(stem.replace(/[./\\]/g, "-"), taken);
}

/** A project in memory, which an import changes. */
export class Workspace {
  readonly files: Map<string, ProjectFile>;
  readonly changed = new Set<string>();
  private readonly paths: Set<string>;

  constructor(stored: readonly StoredFile[]) {
    this.files = new Map(stored.map((file) => [file.path, readStoredFile(file)]));
    this.paths = new Set(this.files.keys());
  }

  all<Kind extends FileKind>(kind: Kind): FileOf<Kind>[] {
    return [...this.files.values()].filter((file) => file.kind === kind) as unknown as FileOf<Kind>[];
  }

  get catalogue(): Catalogue {
    return catalogueOf(assembleProject(this.all("catalogue")), standardCatalogue);
  }

  /** Reserves a path for a new file. */
  newPath(kind: FileKind, title: string): string {
    const taken = [...this.paths].filter((path) => path.toLowerCase().endsWith(`.${kind}.json`)).map(nameOfPath);
    const path = pathFor(kind, nameForTitle(title, taken));
    this.paths.add(path);
    return path;
  }

  /** As it would be read after saving. */
  asSaved<Kind extends FileKind>(kind: Kind, document: DocumentOf<Kind>): DocumentOf<Kind> {
    return JSON.parse(writeDocument(kind, document, this.catalogue));
  }

  /** Refuses, at `from`, what Sortie could not read again. */
  write<Kind extends FileKind>(kind: Kind, path: string, document: DocumentOf<Kind>, from: Placed): void {
    const file = readProjectFile(path, writeDocument(kind, document, this.catalogue));
    if (!file.document) throw new Refused(from, `This does not make a valid ${kind}. ${file.problems[0]?.message}`);
    if (this.files.get(path)?.text === file.text) return;
    this.files.set(path, file);
    this.changed.add(path);
  }
}
