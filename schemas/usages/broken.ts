import { getOwn } from "../../common/records.ts";
import { behavioursRunIn, entryCalled, makerCalled } from "../cast.ts";
import type { Catalogue } from "../catalogue/specs.ts";
import type { ProjectFile } from "../files/read.ts";
import type { FileKind } from "../formats/fields.ts";
import { kindOfPath, nameOfPath } from "../formats/kinds.ts";
import { findObject } from "../level-names.ts";
import { assembleProject, type Project } from "../project.ts";
import { walkFile } from "../walk.ts";
import { mentionsOf } from "./mentions.ts";
import type { Usage } from "./usage.ts";
import { UsageIndex } from "./usage-index.ts";

function levelHas(project: Project, level: string, { name, owners }: Usage): boolean {
  const objects = project.level.get(level)?.objects?.filter(({ type }) => owners.includes(type));
  return findObject(objects ?? [], name) !== undefined;
}

/** Whether the project holds what the usage names. */
function resolves(usage: Usage, project: Project): boolean {
  const { kind, name, owners, level } = usage;
  const behaviours = () => owners.flatMap((owner) => project.behaviour.get(owner) ?? []);
  switch (kind) {
    case "file":
      return project[owners[0] as FileKind].has(name);
    case "variable":
      return behaviours().some(({ variables }) => getOwn(variables, name));
    case "state":
      return behaviours().some((behaviour) =>
        walkFile(behaviour).some((visit) => visit.kind === "state" && visit.element.id === name),
      );
    case "agent": {
      const scenario = project.scenario.get(owners[0] ?? "");
      return !!scenario && !!(entryCalled(scenario, name) ?? makerCalled(project, scenario, name));
    }
    case "object":
      return (level === undefined ? [...project.level.keys()] : [level]).some((each) => levelHas(project, each, usage));
    default:
      return true;
  }
}

/**
 * The places that would be left naming something that is gone, if these documents were written: a scenario's start,
 * a check's agent or state, a node's route, and so on. `documents` is by path, and null deletes a file.
 */
export function usagesBrokenBy(
  files: readonly ProjectFile[],
  documents: ReadonlyMap<string, unknown>,
  catalogue: Catalogue,
): Usage[] {
  const written = [...documents].flatMap(([path, document]) => {
    const kind = kindOfPath(path);
    return kind && document ? ({ path, kind, name: nameOfPath(path), document } as ProjectFile) : [];
  });
  const next = [...files.filter(({ path }) => !documents.has(path)), ...written];
  const [before, after] = [assembleProject(files), assembleProject(next)];
  const changedLevels = written.flatMap(({ kind, name }) =>
    kind === "level" ? { name, behaviours: behavioursRunIn(after, name) } : [],
  );
  // A namesake in another level is no help to a node that a scenario runs in this one.
  const isLostWhereItRuns = (usage: Usage) =>
    usage.kind === "object" &&
    usage.level === undefined &&
    changedLevels.some(
      ({ name, behaviours }) =>
        behaviours.has(nameOfPath(usage.file)) && levelHas(before, name, usage) && !levelHas(after, name, usage),
    );
  // A name can also be lost by looking for it elsewhere, as a check's state is when its agent gets another behaviour.
  const placeOf = ({ file, path, name }: Usage) => JSON.stringify([file, path, name]);
  const soundPlaces = new Set(
    files
      .filter(({ path, kind }) => documents.has(path) || kind === "scenario")
      .flatMap((file) => mentionsOf(file, before, catalogue).map((mention) => ({ ...mention, file: file.path })))
      .filter((usage) => resolves(usage, before))
      .map(placeOf),
  );
  const wasSound = (usage: Usage) =>
    resolves(usage, before) || (usage.owners.length > 0 && soundPlaces.has(placeOf(usage)));
  return new UsageIndex(next, catalogue).all.filter(
    (usage) => (!resolves(usage, after) && wasSound(usage)) || isLostWhereItRuns(usage),
  );
}
