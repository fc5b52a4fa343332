import type { Project } from "../../../schemas/project.ts";
import type { CheckReport, ScenarioReport } from "../../../simulator/index.ts";

/** For each check that a scenario has in `project`, how it last went. Nothing for one that was added or changed since. */
export function checkResults(
  project: Project,
  scenario: string,
  latest: { report: ScenarioReport; project: Project } | undefined,
): (CheckReport | undefined)[] {
  const checksIn = (of: Project | undefined) => of?.scenario.get(scenario)?.checks ?? [];
  const meaningOf = (check: object) => JSON.stringify({ ...check, name: undefined });
  const tried = checksIn(latest?.project).map(meaningOf);
  return checksIn(project).map((check) => {
    const result = latest?.report.checks[tried.indexOf(meaningOf(check))];
    return result && { ...result, name: check.name };
  });
}
