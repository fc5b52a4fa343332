import { resolve } from "node:path";
import type { RoleRow } from "../../../schemas/map-roles.ts";
import { IMPORT_LIMITS, tooLarge } from "../../../schemas/problems/limits.ts";
import type { Problem } from "../../../schemas/problems/problem.ts";
import { couldNot } from "../../failure.ts";
import type { Converted, Warn } from "../importer.ts";
import { type Placed, Refused } from "../reading/place.ts";
import { Source } from "../reading/source.ts";
import { Roles } from "../roles.ts";
import { importerFor } from "./registry.ts";

/** Where sources lie: on the disk, or among the files of a drop. */
export interface Shelf {
  /** The path of the file that `reference` names from the file at `from`. One file has one path. */
  find(reference: string, from: string): string;
  /** Throws if it cannot. */
  read(path: string): Uint8Array;
}

export interface Conversion extends Converted {
  source: Source;
  warnings: Problem[];
  /** The paths of all the files that were read. */
  used: string[];
  missing: string[];
  roles: RoleRow[];
  /** The same source converted again, with these roles by their rows' keys. */
  withRoles(choices: Readonly<Record<string, string>>): Conversion;
}

/**
 * Tilesets often lie outside a map's folder, so a source may name a file anywhere on this computer. But it must have the
 * ending of a part, and its reader takes nothing from it unless it holds one.
 */
function safeReference(reference: string): string {
  const path = reference.replaceAll("\\", "/");
  // Windows would sign in to that computer with the user's credentials.
  if (/^\/(\/|\?\?\/)/.test(path)) throw new Error("it is on another computer");
  if (/\.(xml|tree|json|ts[xj]|t[xj]|ldtkl)$/i.test(path)) return path;
  throw new Error("its ending is not that of a tree, tileset, template or level");
}

/** Throws `Refused`. */
export function convert(path: string, shelf: Shelf, choices: Readonly<Record<string, string>> = {}): Conversion {
  const warnings = new Map<string, Problem>();
  const warn: Warn = ({ place }, message) =>
    void warnings.set(JSON.stringify([place, message]), { severity: "warning", ...place, message });
  const sources = new Map<string, Source>();
  const missing = new Set<string>();

  let bytesRead = 0;

  function load(found: string): Source {
    const bytes = shelf.read(found);
    bytesRead += bytes.length;
    if (bytesRead > IMPORT_LIMITS.bytes) {
      const message = `Could not import this with the files that it names: ${tooLarge(IMPORT_LIMITS.bytes)}.`;
      throw new Refused({ place: { file: path, line: 1, column: 1 } }, message);
    }
    const source = new Source(found, bytes);
    sources.set(found, source);
    return source;
  }

  function open(reference: string, at: Placed, consequence: string): Source | undefined {
    if (sources.size > IMPORT_LIMITS.files) throw new Refused(at, `This names over ${IMPORT_LIMITS.files} files.`);
    try {
      const found = shelf.find(safeReference(reference), at.place.file);
      return sources.get(found) ?? load(found);
    } catch (error) {
      if (error instanceof Refused) throw error;
      missing.add(reference);
      warn(at, `${couldNot(`read ${reference}`, error)} ${consequence}`);
      return undefined;
    }
  }

  function besideFolder(ending: string): Source | undefined {
    try {
      const found = resolve(shelf.find(".", path)) + ending;
      return new Source(found, shelf.read(found));
    } catch (error) {
      if (error instanceof Refused) throw error;
      return undefined;
    }
  }

  const source = load(path);
  const roles = new Roles(choices);
  const converted = importerFor(source).convert(source, { warn, open, besideFolder, roles });
  if ((converted.behaviours?.length ?? 0) + (converted.levels?.length ?? 0) > IMPORT_LIMITS.files) {
    throw new Refused(source, `This would make over ${IMPORT_LIMITS.files} files.`);
  }
  const used = [...sources.keys()];
  const inOrder = [...warnings.values()].sort(
    (a, b) => used.indexOf(a.file) - used.indexOf(b.file) || a.line - b.line || a.column - b.column,
  );
  return {
    ...converted,
    source,
    warnings: inOrder,
    used,
    missing: [...missing],
    roles: roles.rows,
    withRoles: (others) => convert(path, shelf, others),
  };
}
