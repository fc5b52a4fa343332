import { compareText } from "../common/records.ts";
import type { ProjectFile } from "./files/read.ts";
import type { FileKind } from "./formats/fields.ts";
import { type DocumentOf, FILE_KINDS } from "./formats/kinds.ts";

/** A project's readable documents, by kind and then by name. Plain data, so it can be posted to a worker. */
export type Project = { readonly [Kind in FileKind]: ReadonlyMap<string, DocumentOf<Kind>> };

export type NamedDocument = Pick<ProjectFile, "kind" | "name" | "document">;

/** The order of `files` makes no difference, unless two of a kind share a name: then the first counts. */
export function assembleProject(files: readonly NamedDocument[]): Project {
  const project = new Map(FILE_KINDS.map((kind) => [kind, new Map<string, unknown>()]));
  for (const { kind, name, document } of files.toSorted((a, b) => compareText(a.name, b.name))) {
    const ofKind = project.get(kind);
    if (document && ofKind && !ofKind.has(name)) ofKind.set(name, document);
  }
  return Object.fromEntries(project) as unknown as Project;
}

export function scenarioNames(project: Project): string[] {
  const listed = project.project.get("sortie")?.scenarios ?? [];
  return [...new Set([...listed, ...project.scenario.keys()])].filter((name) => project.scenario.has(name));
}

/** The behaviour that a scenario is about: that of its first agent other than the player, or else of those that its level makes. */
export function mainBehaviour(project: Project, scenarioName: string): string | undefined {
  const { agents = [], level = "" } = project.scenario.get(scenarioName) ?? {};
  const made = project.level.get(level)?.objects ?? [];
  return [...agents.filter((agent) => !agent.player), ...made, ...agents]
    .map(({ agentType }) => (typeof agentType === "string" ? project.agent.get(agentType)?.behaviour : undefined))
    .find((name) => name !== undefined && project.behaviour.has(name));
}
