import { use } from "react";
import type { Problem } from "../../../../schemas/problems/problem.ts";
import { type DocumentState, documentOf, useDocuments } from "../../../model/document/index.ts";
import { indexOf, lineage } from "../../../model/graph/scene/behaviour-index.ts";
import { GraphFile } from "../../../model/graph/session.ts";

const worstByElement = new WeakMap<readonly Problem[], Map<string, Map<string, Problem>>>();

/** A problem also marks what it is hidden inside: a state for its tree and actions, a machine node for its states. */
function worstProblems(state: DocumentState, path: string): Map<string, Problem> {
  const byFile = worstByElement.get(state.problems) ?? new Map<string, Map<string, Problem>>();
  worstByElement.set(state.problems, byFile);
  const known = byFile.get(path);
  if (known) return known;
  const worst = new Map<string, Problem>();
  const behaviour = documentOf(state, "behaviour", path);
  for (const problem of state.problems) {
    if (!behaviour || problem.file !== path || problem.elementId === undefined) continue;
    const line = lineage(indexOf(behaviour).get(problem.elementId));
    for (const [depth, { kind, element }] of line.entries()) {
      const isHidden = depth === 0 || (kind === "node") !== (line[depth - 1]?.kind === "node");
      if (isHidden && worst.get(element.id)?.severity !== "error") worst.set(element.id, problem);
    }
  }
  byFile.set(path, worst);
  return worst;
}

export function ProblemBadge({ id }: { id: string }) {
  const { path } = use(GraphFile);
  const problem = useDocuments((state) => worstProblems(state, path).get(id));
  if (!problem) return null;
  return (
    <span
      className="problem-badge"
      role="img"
      data-severity={problem.severity}
      title={problem.message}
      aria-label={`${problem.severity}: ${problem.message}`}
    >
      {problem.severity === "error" ? "×" : "!"}
    </span>
  );
}
