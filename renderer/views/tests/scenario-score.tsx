import { useProject } from "../../model/document/index.ts";
import { checkResults } from "../../model/testing/check-results.ts";
import { useTests } from "../../model/testing/test-run.ts";

/** How a scenario's checks last went; nothing if they have not been run. */
export function ScenarioScore({ name }: { name: string }) {
  const latest = useTests(({ reports }) => reports.get(name));
  const project = useProject();
  const isStale = project !== latest?.project;
  const checks = checkResults(project, name, latest).filter((result) => result !== undefined);
  if (checks.length === 0) return null;
  const failed = checks.filter(({ passed }) => !passed).length;
  const words = failed > 0 ? `${failed} of ${checks.length} checks failed` : `${checks.length} checks passed`;
  return (
    <span
      className="score"
      data-passed={failed === 0}
      data-stale={isStale}
      title={isStale ? `${words}, before your last edit` : words}
    >
      {failed > 0 ? `✗ ${failed}` : `✓ ${checks.length}`}
    </span>
  );
}
