import { CircleCheck, CircleX, TriangleAlert, Wrench } from "lucide-react";
import { useDocuments } from "../../model/document/index.ts";
import { fixesFor } from "../../model/problems/fixes.ts";
import { goToProblem } from "../../model/search/places.ts";
import { Button, EmptyState } from "../../ui/index.ts";

const MOST_SHOWN = 300;

export function ProblemsPanel() {
  const problems = useDocuments((state) => state.problems);
  if (problems.length === 0)
    return (
      <EmptyState icon={CircleCheck} title="No problems">
        The project is checked as you edit.
      </EmptyState>
    );
  const errorsFirst = problems.toSorted((a, b) => a.severity.localeCompare(b.severity)).slice(0, MOST_SHOWN);
  const byText = new Map(
    errorsFirst.map((problem) => [`${problem.file}:${problem.line}:${problem.column} ${problem.message}`, problem]),
  );
  return (
    <ul className="panel-scroll problems" aria-label="Problems">
      {[...byText].map(([key, problem]) => (
        <li key={key}>
          <button type="button" className="list-row" onClick={() => goToProblem(problem)}>
            {problem.severity === "error" ? (
              <CircleX size={14} color="var(--red)" aria-label="Error" />
            ) : (
              <TriangleAlert size={14} color="var(--yellow)" aria-label="Warning" />
            )}
            <span className="spacer">{problem.message}</span>{" "}
            <span className="muted list-value">{`${problem.file}:${problem.line}:${problem.column}`}</span>
          </button>
          {fixesFor(problem).map(({ label, run }) => (
            <Button key={label} variant="link" icon={Wrench} onClick={run}>
              {label}
            </Button>
          ))}
        </li>
      ))}
      {problems.length > MOST_SHOWN && <li className="list-row muted">And {problems.length - MOST_SHOWN} more.</li>}
    </ul>
  );
}
