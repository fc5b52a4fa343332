import { getOwn } from "../../common/records.ts";
import { behavioursRunIn } from "../cast.ts";
import type { Catalogue } from "../catalogue/specs.ts";
import type { ProjectFile } from "../files/read.ts";
import { nameOfPath } from "../formats/kinds.ts";
import { nameOfObject } from "../level-names.ts";
import { assembleProject, type Project } from "../project.ts";
import { changeAt, heldAt, renameKey } from "./change-at.ts";
import { mentionsOf } from "./mentions.ts";
import { inRespellingOrder, respell } from "./respell.ts";
import type { Named, Usage } from "./usage.ts";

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
    return this.all.filter(({ kind, name, level, group, owners: own }) => {
      if (kind !== named.kind) return false;
      // A listener for "hit" also hears "hit.missile".
      if (kind === "event") return name === named.name || name.startsWith(`${named.name}.`);
      if (kind === "object" && level !== undefined && level !== named.level) return false;
      return (kind === "agent" ? group : name) === named.name && own.some((owner) => owners.includes(owner));
    });
  }

  /**
   * The usages that take a new name along with it. A behaviour may run in any level, so while another object has the
   * name, a node follows only if this object is the one that it finds wherever the scenarios run it.
   */
  private followersOf(named: Named): Usage[] {
    const usages = this.usagesOf(named);
    if (named.kind !== "object") return usages;
    const levels = [...this.project.level].flatMap(([level, { objects = [] }]) =>
      objects.filter((object) => object.type === named.owner && nameOfObject(object) === named.name).map(() => level),
    );
    if (levels.length <= 1) return usages;
    const here = behavioursRunIn(this.project, named.level ?? "");
    const elsewhere = levels
      .toSpliced(levels.indexOf(named.level ?? ""), 1)
      .map((level) => behavioursRunIn(this.project, level));
    return usages.filter(({ level, file }) => {
      const behaviour = nameOfPath(file);
      return level !== undefined || (here.has(behaviour) && !elsewhere.some((others) => others.has(behaviour)));
    });
  }

  /** A file in which a value is given under the name `to` already. It is ignored now, and would count after a rename. */
  fileWithValueFor(named: Named, to: string): string | undefined {
    const owners = this.ownersOf(named);
    const documents = new Map(this.files.map((file) => [file.path, file.document]));
    return this.all.find(({ kind, name, owners: own, spelling, file, path }) => {
      if (kind === "variable") return spelling === "key" && name === to && own.some((each) => owners.includes(each));
      const isCall = kind === "file" && own[0] === "behaviour" && owners.includes(name) && path.at(-2) === "params";
      const isInput = isCall && this.variable(name, named.name)?.scope === "input";
      return isInput && heldAt(documents.get(file), path.with(-1, to)) !== undefined;
    })?.file;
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

  /** The documents that change, by path. A variable's declarations are renamed too; a file, object or agent itself is not. */
  renamed(named: Named, to: string): Map<string, unknown> {
    const documents = new Map<string, unknown>();
    const originals = new Map(this.files.map((file) => [file.path, file.document]));
    const change = (file: string, make: (document: unknown) => unknown) =>
      documents.set(file, make(documents.get(file) ?? originals.get(file)));
    const owners = this.ownersOf(named);
    for (const usage of inRespellingOrder(this.followersOf(named))) {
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
