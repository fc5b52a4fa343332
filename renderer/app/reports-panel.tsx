import { Tabs } from "radix-ui";
import type { ComponentType } from "react";
import { hasErrors } from "../../schemas/problems/problem.ts";
import { useDocuments } from "../model/document/index.ts";
import { ChangesPanel } from "../views/changes/changes-panel.tsx";
import { LogPanel } from "../views/log/log-panel.tsx";
import { ProblemsPanel } from "../views/problems/problems-panel.tsx";
import { FindPanel } from "../views/search/find-panel.tsx";
import { TestsPanel } from "../views/tests/tests-panel.tsx";
import { TimelinePanel } from "../views/timeline/timeline-panel.tsx";
import { SweepPanel } from "../views/tune/sweep-panel.tsx";
import { FaultBarrier } from "./fault-barrier.tsx";
import { FoldReportsButton, MaximiseButton } from "./layout/panel-area.tsx";
import { foldedPanels, type ReportId, showReport, useScreen } from "./layout/screen.ts";

const REPORTS: Record<ReportId, { title: string; Content: ComponentType }> = {
  timeline: { title: "Timeline", Content: TimelinePanel },
  problems: { title: "Problems", Content: ProblemsPanel },
  log: { title: "Log", Content: LogPanel },
  tests: { title: "Tests", Content: TestsPanel },
  tune: { title: "Tune", Content: SweepPanel },
  changes: { title: "Changes", Content: ChangesPanel },
  find: { title: "Find", Content: FindPanel },
};

function ProblemCount() {
  const problems = useDocuments((state) => state.problems);
  if (problems.length === 0) return null;
  return (
    <span className="count" data-severity={hasErrors(problems) ? "error" : "warning"}>
      {problems.length}
    </span>
  );
}

/** The tabs at the bottom. Folded, it keeps the tabs and shows none of them. */
export function ReportsPanel() {
  const shown = useScreen((screen) =>
    screen.maximised !== "reports" && foldedPanels(screen).includes("reports") ? "" : screen.report,
  );
  return (
    <Tabs.Root
      className="reports"
      activationMode="manual"
      value={shown}
      onValueChange={(id) => showReport(id as ReportId)}
    >
      <div className="panel-header tab-strip">
        <Tabs.List className="view-tabs spacer" aria-label="Reports">
          {Object.entries(REPORTS).map(([id, { title }]) => (
            <Tabs.Trigger key={id} value={id} className="tab">
              {title} {id === "problems" && <ProblemCount />}
            </Tabs.Trigger>
          ))}
        </Tabs.List>
        <MaximiseButton id="reports" title="the bottom panel" />
        <FoldReportsButton />
      </div>
      {Object.entries(REPORTS).map(([id, { Content }]) => (
        <Tabs.Content key={id} value={id} className="panel-body" tabIndex={-1}>
          <FaultBarrier>
            <Content />
          </FaultBarrier>
        </Tabs.Content>
      ))}
    </Tabs.Root>
  );
}
