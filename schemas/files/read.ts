import type { z } from "zod";
import { isRecord } from "../../common/records.ts";
import type { FileKind } from "../formats/fields.ts";
import { type DocumentOf, FILE_KINDS, FORMATS, kindOfPath, nameOfPath } from "../formats/kinds.ts";
import { currentVersion, MIGRATIONS, migrate } from "../formats/migrations.ts";
import type { Finding, Problem } from "../problems/problem.ts";
import { composeFileNames } from "./file-names.ts";
import { parseJson, withoutByteOrderMark } from "./json-text.ts";
import { locate, positionFinder } from "./locate.ts";
import { shapeErrors } from "./validate.ts";

export interface FileOf<Kind extends FileKind> {
  /** From the project's folder, with forward slashes. */
  path: string;
  kind: Kind;
  name: string;
  text: string;
  /** None if the text is malformed or of the wrong shape; `problems` then says why. */
  document: DocumentOf<Kind> | undefined;
  hasComments: boolean;
  problems: Problem[];
}

export type ProjectFile = { [Kind in FileKind]: FileOf<Kind> }[FileKind];

type Upgraded = { document: Record<string, unknown> } | { refusal: Finding };

function upgrade(kind: FileKind, value: unknown): Upgraded {
  const refuse = (message: string, ...path: string[]): Upgraded => ({ refusal: { severity: "error", message, path } });
  const { label } = FORMATS[kind];
  if (!isRecord(value)) return refuse(`A Sortie ${label} file must be an object, in { }.`);
  if (value.format !== `sortie.${kind}`) {
    const found = value.format === undefined ? "it is missing" : `not ${JSON.stringify(value.format)}`;
    return refuse(`"format" must be "sortie.${kind}" in a Sortie ${label} file, ${found}.`, "format");
  }
  const { version } = value;
  const newest = currentVersion(kind);
  if (typeof version !== "number" || !Number.isInteger(version) || version < 1) {
    return refuse(`"version" must be a whole number, such as ${newest}.`, "version");
  }
  if (version > newest) {
    const versions = `it has version ${version}, and this Sortie reads up to ${newest}`;
    return refuse(`This file was saved by a newer Sortie: ${versions}. Update Sortie to open it.`, "version");
  }
  return { document: migrate(value, version, MIGRATIONS[kind]) };
}

/** Where editor data of the wrong shape is kept, under `editor`. */
export const SET_ASIDE = "unreadable";

/** Layout cannot stop a behaviour from running, so a fault in it alone is no reason to refuse the file. */
function validate(kind: FileKind, document: Record<string, unknown>): { document: unknown; findings: Finding[] } {
  const findings = shapeErrors(FORMATS[kind].schema, document);
  if (findings.length === 0) return { document, findings };
  if (findings.some(({ path }) => path[0] !== "editor")) return { document: undefined, findings };
  const { editor } = document;
  const isFaulty = ([key]: [string, unknown]) => key === SET_ASIDE || findings.some(({ path }) => path[1] === key);
  const fields = isRecord(editor) ? Object.entries(editor) : [];
  const aside = isRecord(editor) ? Object.fromEntries(fields.filter(isFaulty)) : editor;
  const sound = Object.fromEntries(fields.filter((field) => !isFaulty(field)));
  return { document: { ...document, editor: { ...sound, [SET_ASIDE]: aside } }, findings: [] };
}

function declaredKind(value: unknown): FileKind | undefined {
  return FILE_KINDS.find((kind) => isRecord(value) && value.format === `sortie.${kind}`);
}

function syntaxProblem(file: string, text: string, fault: { offset: number; message: string }): Problem {
  return { severity: "error", file, ...positionFinder(text)(fault.offset), message: fault.message };
}

/**
 * Parses, migrates and validates one file. The document is the JSON as written, unknown fields included.
 * A path that does not tell the kind leaves it to the `format` field.
 */
export function readProjectFile(path: string, source: string): ProjectFile {
  const text = withoutByteOrderMark(source);
  const parsed = parseJson(text);
  const kind = kindOfPath(path) ?? (parsed.ok ? declaredKind(parsed.value) : undefined) ?? "behaviour";
  const file = { path, kind, name: nameOfPath(path), text, document: undefined };
  if (!parsed.ok) return { ...file, hasComments: false, problems: [syntaxProblem(path, text, parsed)] };

  // A text of ASCII alone, with no escapes, has no letter that could be decomposed.
  if (/[^\0-\x7f]|\\u/.test(text)) composeFileNames(parsed.value);
  const upgraded = upgrade(kind, parsed.value);
  const { document, findings } =
    "refusal" in upgraded ? { document: undefined, findings: [upgraded.refusal] } : validate(kind, upgraded.document);
  return { ...file, document, hasComments: parsed.hasComments, problems: locate(path, text, findings) } as ProjectFile;
}

/** Reads JSON that is no project file, such as a trace script, with the same tolerance and messages. */
export function readJsonAs<Schema extends z.ZodType>(
  schema: Schema,
  path: string,
  source: string,
): { value: z.input<Schema> | undefined; problems: Problem[] } {
  const text = withoutByteOrderMark(source);
  const parsed = parseJson(text);
  if (!parsed.ok) return { value: undefined, problems: [syntaxProblem(path, text, parsed)] };
  const problems = locate(path, text, shapeErrors(schema, parsed.value));
  return { value: problems.length === 0 ? (parsed.value as z.input<Schema>) : undefined, problems };
}
