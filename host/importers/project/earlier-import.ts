import { posix } from "node:path";
import type { FileOf } from "../../../schemas/files/read.ts";
import type { Origin } from "../../../schemas/formats/origin.ts";
import type { Namesake } from "../../contract.ts";
import type { Conversion } from "../conversion/convert.ts";
import type { Part } from "../importer.ts";
import { Refused } from "../reading/place.ts";
import { nameForTitle, type Workspace } from "./workspace.ts";

/** Which file a source is. */
export interface Identity {
  /** As an Origin has it. */
  source: string;
  /** Whether a path from the project leads to this file, perhaps through a link. Unknown for a drop. */
  isThisFile?(path: string): boolean;
  /** Whether there is a file at a path from the project. Unknown for a drop. */
  isStillAt?(path: string): boolean;
}

type Kind = "level" | "behaviour";

/** A file that an import made. */
export type Imported<Of extends Kind = Kind> = FileOf<Of> & {
  document: NonNullable<FileOf<Of>["document"]>;
  origin: Origin;
};

/** A browser tells only a file's name, which proves nothing. */
const isPath = (source: string) => source.includes("/");

const shareSource = (a: Origin, b: Origin) => a.source === b.source && a.namesake === b.namesake;

/** An LDtk level that was imported without its project. */
const isLoneLevel = ({ source }: Origin) => /\.ldtkl$/i.test(source);

function importedFiles<Of extends Kind>(workspace: Workspace, kind: Of): Imported<Of>[] {
  return workspace.all(kind).flatMap((file) => {
    const origin = (file as FileOf<Kind>).document?.editor?.origin;
    return origin ? [{ ...file, origin } as Imported<Of>] : [];
  });
}

/**
 * Finds what earlier imports made of a source. Only a source at the same path is surely the same one. In any other
 * case nothing is updated unless the user names a file, and `namesakes` lists those that they might mean.
 */
export class EarlierImport {
  /** All that were made of this source. */
  readonly files: Imported[];
  readonly namesakes: Namesake[] = [];
  /** What this import's files are to remember of their source. */
  readonly source: Pick<Origin, "source" | "namesake">;
  /** Files that the source names and that are missing now, but were not at the last import. */
  readonly lost: string[];
  private readonly named: Imported | undefined;
  /** The key of the part that goes into the named file. */
  private readonly namedKey: string | undefined;

  /** `update` is the name of a file that the user says was made of this source. */
  constructor(conversion: Conversion, identity: Identity, workspace: Workspace, update: string | null | undefined) {
    const parts: Part[] = conversion.levels ?? conversion.behaviours ?? [];
    const all: Imported[] = importedFiles(workspace, conversion.levels ? "level" : "behaviour");
    const { source, isThisFile, isStillAt } = identity;
    const isAmongParts = (origin: Origin) => parts.some(({ key }) => key === (origin.part ?? ""));
    const atSamePath = all.filter(
      ({ origin }) => isPath(origin.source) && (origin.source === source || isThisFile?.(origin.source)),
    );
    const unreadable = workspace
      .all(conversion.levels ? "level" : "behaviour")
      .find(({ document, text }) => !document && text.includes(JSON.stringify(source)));
    if (unreadable) {
      const message = `${unreadable.path} was imported from this file, but cannot be read now. Repair or delete it first.`;
      throw new Refused(conversion.source, message);
    }

    const fromWhole = all.find(({ origin }) => origin.part === parts[0]?.key && /\.ldtk$/i.test(origin.source));
    if (conversion.lacksWhole && fromWhole) {
      const { name, origin } = fromWhole;
      const advice = "This file alone lacks the names of its values, so import that one to update it.";
      throw new Refused(conversion.source, `This is the level "${name}", which came from ${origin.source}. ${advice}`);
    }

    if (typeof update === "string") {
      const named = all.find(({ name, path }) => [name, path].some((each) => each.normalize() === update.normalize()));
      const kind = conversion.levels ? "level" : "behaviour";
      if (!named) throw new Refused(conversion.source, `The project has no imported ${kind} "${update}" to update.`);
      const part = parts.length === 1 ? parts[0] : parts.find(({ key }) => key === (named.origin.part ?? ""));
      if (!part) throw new Refused(conversion.source, `This holds nothing that "${update}" was made from.`);
      [this.named, this.namedKey] = [named, part.key];
    }
    const former = this.named?.origin;
    const lone = conversion.lacksWhole ? [] : all.filter(({ origin }) => isLoneLevel(origin) && isAmongParts(origin));
    if (former && isLoneLevel(former) && !conversion.lacksWhole) this.files = [...lone, ...atSamePath];
    else this.files = former ? all.filter(({ origin }) => shareSource(origin, former)) : atSamePath;
    if (this.files.length === 0 && lone[0]) this.namesakes.push({ name: lone[0].name, source: lone[0].origin.source });

    for (const { name, origin } of atSamePath.length > 0 || parts.length === 0 ? [] : all) {
      const isAlike = posix.basename(origin.source).normalize() === posix.basename(source).normalize();
      const isAnotherFile = isPath(origin.source) && isStillAt?.(origin.source);
      if (!isAlike || isAnotherFile || !isAmongParts(origin)) continue;
      // One file stands for each source: that of its main part, if there is one.
      const siblings = all.filter((each) => shareSource(each.origin, origin));
      const leads = parts
        .map((part) => withoutCopies(madeOf(part.key, siblings), part))
        .find((files) => files.length > 0);
      if (leads?.some((lead) => lead.name === name)) this.namesakes.push({ name, source: origin.source });
    }

    const numbers = all.flatMap(({ origin }) => (origin.source === source ? (origin.namesake ?? 1) : []));
    if (isPath(source)) this.source = { source };
    else if (former && posix.basename(former.source) === source) {
      this.source = { source: former.source, namesake: former.namesake };
    } else this.source = { source, namesake: numbers.length > 0 ? Math.max(...numbers) + 1 : undefined };

    this.lost = conversion.missing.filter((path) => this.files.some(({ origin }) => !origin.missing?.includes(path)));
  }

  /** The files made of this tree or level, but for copies of them. */
  versionsOf<Of extends Kind>(part: Part): Imported<Of>[] {
    const versions = withoutCopies(madeOf(part.key, this.files), part);
    if (!this.named || part.key !== this.namedKey) return versions as Imported<Of>[];
    // A behaviour that was edited has a numbered successor, which is the one to replace.
    const others = this.named.kind === "behaviour" && versions.includes(this.named) ? versions : [];
    return [this.named, ...others.filter((each) => each !== this.named)] as Imported<Of>[];
  }

  /** The one of `candidates` to update. If that is in doubt there is none, and they join `namesakes`. */
  choose<Of extends Kind>(candidates: Imported<Of>[]): Imported<Of> | undefined {
    const named = candidates.find((each) => each === this.named);
    if (named || candidates.length < 2) return named ?? candidates[0];
    const notRenamed = candidates.filter(({ name, origin }) => name === origin.name);
    if (notRenamed.length === 1) return notRenamed[0];
    for (const { name, origin } of candidates) {
      if (!this.namesakes.some((each) => each.name === name)) this.namesakes.push({ name, source: origin.source });
    }
    return undefined;
  }
}

function madeOf(key: string, files: Imported[]): Imported[] {
  return files.filter(({ origin }) => (origin.part ?? "") === key);
}

/** A file that no longer has the name it was imported under was renamed, or is a copy if another still has that name. */
function withoutCopies(files: Imported[], { title }: Part): Imported[] {
  const names = new Set(files.map(({ name }) => name));
  return files.filter(({ name, origin }) => {
    const importedAs = origin.name ?? nameForTitle(title, []);
    return name === importedAs || !names.has(importedAs);
  });
}
