import { use } from "react";
import type { Problem } from "../../../../schemas/problems/problem.ts";
import { type DocumentState, documentOf, useDocuments } from "../../../model/document/index.ts";
import { indexOf, lineage } from "../../../model/graph/scene/behaviour-index.ts";
import { GraphFile } from "../../../model/graph/session.ts";

/** By element: the worst problem that its card shows while it is open, and while it is collapsed. */
type Marks = Record<"open" | "collapsed", Map<string, Problem>>;

const marksByFile = new WeakMap<readonly Problem[], Map<string, Marks>>();

/** A problem also marks what it is hidden inside: a state for its tree and actions, a machine node for its states. */
function worstProblems(state: DocumentState, path: string): Marks {
  const byFile = marksByFile.get(state.problems) ?? new Map<string, Marks>();
  marksByFile.set(state.problems, byFile);
  const known = byFile.get(path);
  if (known) return known;
  const marks: Marks = { open: new Map(), collapsed: new Map() };
  const behaviour = documentOf(state, "behaviour", path);
  for (const problem of state.problems) {
    if (!behaviour || problem.file !== path || problem.elementId === undefined) continue;
    const line = lineage(indexOf(behaviour).get(problem.elementId));
    for (const [depth, { kind, element }] of line.entries()) {
      const isHidden = depth === 0 || (kind === "node") !== (line[depth - 1]?.kind === "node");
      for (const worst of isHidden ? [marks.open, marks.collapsed] : [marks.collapsed])
        if (worst.get(element.id)?.severity !== "error") worst.set(element.id, problem);
    }
  }
  byFile.set(path, marks);
  return marks;
}

export function ProblemBadge({ id, isCollapsed }: { id: string; isCollapsed?: boolean }) {
  const { path } = use(GraphFile);
  const problem = useDocuments((state) => worstProblems(state, path)[isCollapsed ? "collapsed" : "open"].get(id));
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
