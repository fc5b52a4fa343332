import { useProject } from "../../model/document/index.ts";
import { useTests } from "../../model/testing/test-run.ts";

/** How a scenario's checks last went; nothing if they have not been run. */
export function ScenarioScore({ name }: { name: string }) {
  const latest = useTests(({ reports }) => reports.get(name));
  const isStale = useProject() !== latest?.project;
  if (!latest) return null;
  const { checks } = latest.report;
  const failed = checks.filter(({ passed }) => !passed).length;
  const words = failed > 0 ? `${failed} of ${checks.length} checks failed` : `All ${checks.length} checks passed`;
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
