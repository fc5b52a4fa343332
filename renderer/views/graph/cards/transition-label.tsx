import { type CSSProperties, type ReactNode, use } from "react";
import { toList } from "../../../../common/records.ts";
import type { Behaviour } from "../../../../schemas/formats/behaviour-types.ts";
import { documentOf, select, useDocuments } from "../../../model/document/index.ts";
import { indexOf, nameOf } from "../../../model/graph/scene/behaviour-index.ts";
import type { Label } from "../../../model/graph/scene/scene.ts";
import { GraphFile } from "../../../model/graph/session.ts";
import { useLiveElement } from "../../../model/run/live.ts";
import { BreakpointDot } from "./breakpoint-dot.tsx";
import { ChangeMark } from "./change-mark.tsx";
import { CommitMarks } from "./commit-marks.tsx";
import { ProblemBadge } from "./problem-badge.tsx";

/** For styling: what has happened to a transition, and whether it is selected. */
export function useTransitionMarks({ id, disabled }: Label) {
  const { path, name } = use(GraphFile);
  const isSelected = useDocuments(({ selection }) => selection.path === path && selection.ids.includes(id));
  return { "data-selected": isSelected, "data-taken": useLiveElement(name, id).fresh, "data-disabled": disabled };
}

export function pick(path: string, id: string, event: { shiftKey: boolean; ctrlKey: boolean; metaKey: boolean }): void {
  const { ids } = useDocuments.getState().selection;
  if (!event.shiftKey && !event.ctrlKey && !event.metaKey) select(path, [id]);
  else select(path, ids.includes(id) ? ids.filter((each) => each !== id) : [...ids, id]);
}

/** "Patrol → Chase", for a screen reader. */
function endsInWords(behaviour: Behaviour | undefined, id: string): string {
  const index = behaviour && indexOf(behaviour);
  const visit = index?.get(id);
  if (visit?.kind !== "transition") return "";
  const source = visit.parent?.kind === "state" ? nameOf(visit.parent.element) : "Any state";
  const targets = toList(visit.element.to).map((to) => nameOf(index?.get(to)?.element ?? { id: to }));
  return `${source} → ${targets.join(" and ") || "no target"}`;
}

export function TransitionLabel({
  label,
  style,
  children,
}: {
  label: Label;
  style?: CSSProperties;
  children?: ReactNode;
}) {
  const { path } = use(GraphFile);
  const marks = useTransitionMarks(label);
  const ends = useDocuments((state) => endsInWords(documentOf(state, "behaviour", path), label.id));
  return (
    <button
      type="button"
      className="transition-label nodrag nopan"
      aria-label={`${ends}: ${label.text}`}
      data-stop={label.id}
      aria-pressed={marks["data-selected"]}
      style={style}
      {...marks}
      onClick={(event) => {
        event.stopPropagation();
        pick(path, label.id, event);
      }}
    >
      <span className="order" title={`Priority ${label.priority}`}>
        {label.priority}
      </span>
      <span className="spacer">{label.text}</span>
      <CommitMarks of={label} />
      {children}
      <ProblemBadge id={label.id} />
      <BreakpointDot id={label.id} />
      <ChangeMark path={path} id={label.id} />
    </button>
  );
}
