import { getOwn } from "../../common/records.ts";
import type { Catalogue } from "../catalogue/specs.ts";
import { nameInExpression } from "../expression/tokens.ts";
import type { ProjectFile } from "../files/read.ts";
import { nameOfObject } from "../level-names.ts";
import { assembleProject, type Project } from "../project.ts";
import { changeAt, heldAt, renameKey } from "./change-at.ts";
import { mentionsOf } from "./mentions.ts";
import type { Named, Usage } from "./usage.ts";

const startOf = ({ spelling }: Usage) => (typeof spelling === "object" ? spelling.start : 0);

function respell(document: unknown, { name, path, spelling }: Usage, to: string): unknown {
  if (spelling === "value") return changeAt(document, path, () => to);
  if (spelling === "key") return renameKey(document, path, to);
  if (spelling === "source") return changeAt(document, path, () => ({ expr: nameInExpression(to) }));
  if (spelling === "input") return changeAt(document, path.with(-1, to), () => ({ expr: nameInExpression(name) }));
  const spelt = nameInExpression(to);
  return changeAt(
    document,
    path,
    (text) => String(text).slice(0, spelling.start) + spelt + String(text).slice(spelling.end),
  );
}

/** Who names what, across a project. Finding usages, renaming and the warning before deleting all ask it. */
export class UsageIndex {
  readonly all: readonly Usage[];
  private readonly project: Project;

  constructor(
    private readonly files: readonly ProjectFile[],
    catalogue: Catalogue,
  ) {
    this.project = assembleProject(files);
    this.all = files.flatMap((file) =>
      mentionsOf(file, this.project, catalogue).map((mention) => ({ ...mention, file: file.path })),
    );
  }

  private variable(behaviour: string, name: string) {
    return getOwn(this.project.behaviour.get(behaviour)?.variables, name);
  }

  /** Its owner, and for a team or world variable every behaviour that shares it. */
  ownersOf({ kind, name, owner = "" }: Named): string[] {
    const scope = kind === "variable" ? this.variable(owner, name)?.scope : undefined;
    if (scope !== "team" && scope !== "world") return [owner];
    return [...this.project.behaviour.keys()].filter((other) => this.variable(other, name)?.scope === scope);
  }

  usagesOf(named: Named): Usage[] {
    const owners = this.ownersOf(named);
    return this.all.filter(({ kind, name, level, owners: own }) => {
      if (kind !== named.kind) return false;
      // A listener for "hit" also hears "hit.missile".
      if (kind === "event") return name === named.name || name.startsWith(`${named.name}.`);
      if (kind === "object" && level !== undefined && level !== named.level) return false;
      return name === named.name && own.some((owner) => owners.includes(owner));
    });
  }

  /** Those that lose their meaning without it. Behaviours run in any level, so a namesake anywhere keeps theirs. */
  dependantsOf(named: Named): Usage[] {
    const usages = this.usagesOf(named);
    if (named.kind !== "object") return usages;
    const namesakes = [...this.project.level.values()]
      .flatMap(({ objects = [] }) => objects)
      .filter((object) => object.type === named.owner && nameOfObject(object) === named.name);
    return namesakes.length > 1 ? usages.filter(({ level }) => level !== undefined) : usages;
  }

  /** An unset input is bound by name, so a new name could tie two variables that had nothing to do with each other. */
  wouldBindInput(named: Named, to: string): boolean {
    const owners = this.ownersOf(named);
    const documents = new Map(this.files.map((file) => [file.path, file]));
    return this.all.some(({ kind, name: callee, owners: [fileKind], file, path }) => {
      const caller = documents.get(file);
      if (kind !== "file" || fileKind !== "behaviour" || caller?.kind !== "behaviour") return false;
      const isUnset = (input: string) =>
        this.variable(callee, input)?.scope === "input" && heldAt(caller.document, path.with(-1, input)) === undefined;
      if (owners.includes(caller.name)) return isUnset(to);
      const isFree = owners.includes(callee) && isUnset(named.name) && !this.variable(caller.name, named.name);
      return isFree && this.variable(caller.name, to) !== undefined;
    });
  }

  /** The documents that change, by path. A variable's declarations are renamed too; a file or object itself is not. */
  renamed(named: Named, to: string): Map<string, unknown> {
    const documents = new Map<string, unknown>();
    const originals = new Map(this.files.map((file) => [file.path, file.document]));
    const change = (file: string, make: (document: unknown) => unknown) =>
      documents.set(file, make(documents.get(file) ?? originals.get(file)));
    const owners = this.ownersOf(named);
    // Inner and later places first, so that no change moves one that is still to come.
    const usages = this.dependantsOf(named).sort((a, b) => b.path.length - a.path.length || startOf(b) - startOf(a));
    for (const usage of usages) {
      const { file, path, name, spelling } = usage;
      const servesOthers = usage.owners.some((owner) => !owners.includes(owner) && this.variable(owner, name));
      if (spelling === "key" && servesOthers)
        change(file, (document) => changeAt(document, path.with(-1, to), () => heldAt(document, path)));
      else change(file, (document) => respell(document, usage, to + name.slice(named.name.length)));
    }
    for (const { kind, name, path } of named.kind === "variable" ? this.files : []) {
      if (kind === "behaviour" && owners.includes(name))
        change(path, (document) => renameKey(document, ["variables", named.name], to));
    }
    return documents;
  }
}
