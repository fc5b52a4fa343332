import type { Project } from "../../../schemas/project.ts";

/**
 * All that a scenario's run can depend on, as text to compare. Any file whose name is quoted in a used one counts as used:
 * that errs on the safe side, and needs no list of the fields that refer to files.
 */
export function usedByRun(project: Project, scenarioName: string | undefined): string {
  const scenario = project.scenario.get(scenarioName ?? "");
  const textOf = (document: object | undefined) =>
    JSON.stringify({ ...document, editor: undefined, checks: undefined });
  const used = [textOf(scenario), textOf(project.level.get(scenario?.level ?? ""))];
  const others = new Set<[string, object]>([...project.agent, ...project.behaviour, ...project.formation]);
  for (const text of used) {
    for (const entry of others) {
      if (text.includes(JSON.stringify(entry[0])) && others.delete(entry)) used.push(textOf(entry[1]));
    }
  }
  return [...used, ...Array.from(project.catalogue.values(), textOf)].join("\n");
}
