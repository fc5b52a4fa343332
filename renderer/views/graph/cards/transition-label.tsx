import { type CSSProperties, type ReactNode, use } from "react";
import { select, useDocuments } from "../../../model/document/index.ts";
import type { Label } from "../../../model/graph/scene/scene.ts";
import { GraphFile } from "../../../model/graph/session.ts";
import { useLiveElement } from "../../../model/run/live.ts";
import { BreakpointDot } from "./breakpoint-dot.tsx";
import { ChangeMark } from "./change-mark.tsx";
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
  return (
    <button
      type="button"
      className="transition-label nodrag nopan"
      aria-label={label.name}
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
      {children}
      <ProblemBadge id={label.id} />
      <BreakpointDot id={label.id} />
      <ChangeMark path={path} id={label.id} />
    </button>
  );
}
