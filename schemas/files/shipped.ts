import type { Catalogue } from "../catalogue/specs.ts";
import type { FileKind } from "../formats/fields.ts";
import type { DocumentOf } from "../formats/kinds.ts";
import { writeDocument } from "./write.ts";

export function drop(holders: Iterable<object>, ...keys: string[]): void {
  for (const holder of holders) for (const key of keys) delete (holder as Record<string, unknown>)[key];
}

/** A copy as a game gets it: with no notes, and in canonical form, so that how a file was laid out or ordered leaves no trace. */
export function shipped<Kind extends FileKind>(kind: Kind, document: DocumentOf<Kind>, catalogue: Catalogue) {
  const copy = JSON.parse(writeDocument(kind, document, catalogue)) as DocumentOf<Kind>;
  drop([copy], "$schema", "note", "editor");
  if (kind === "level") drop((copy as DocumentOf<"level">).objects ?? [], "note");
  if (kind === "formation") drop((copy as DocumentOf<"formation">).slots ?? [], "note");
  return copy;
}
