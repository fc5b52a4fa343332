import { type CSSProperties, use } from "react";
import type { Card } from "../../../model/graph/scene/scene.ts";
import { GraphFile, useGraphSession } from "../../../model/graph/session.ts";
import { useLiveElement } from "../../../model/run/live.ts";
import { BreakpointDot } from "./breakpoint-dot.tsx";
import { CardTitle } from "./card-title.tsx";
import { ChangeMark } from "./change-mark.tsx";
import { CommitMarks } from "./commit-marks.tsx";
import { OUTCOME_MARKS, outcomeToShow } from "./outcome.ts";
import { ProblemBadge } from "./problem-badge.tsx";
import { useIsFar } from "./use-area.ts";

/** A decorator, on the card of the node that it wraps. */
export function Badge({ card, selected }: { card: Omit<Card, "box">; selected: boolean }) {
  const { path, name } = use(GraphFile);
  const live = useLiveElement(name, card.id);
  const isFar = useIsFar() && !selected;
  const isTarget = useGraphSession(({ dropTarget }) => dropTarget === card.id);
  const outcome = outcomeToShow(live);
  return (
    <div
      className="card-badge"
      style={{ "--tone": `var(--${card.look.tone})` } as CSSProperties}
      data-active={live.active}
      data-outcome={outcome}
      data-selected={selected}
      data-target={isTarget}
      data-disabled={card.disabled}
    >
      {!isFar && <CommitMarks of={card} />}
      {!isFar && (
        <span className="card-badge-text">
          <CardTitle card={card} /> {card.caption}
        </span>
      )}
      {(live.active || outcome) && (
        <span className="card-status" role="img" aria-label={outcome ?? "running"}>
          {outcome ? OUTCOME_MARKS[outcome] : "●"}
        </span>
      )}
      {live.active && live.progress !== undefined && (
        <progress className="card-progress" aria-label="Progress" value={live.progress} />
      )}
      <ProblemBadge id={card.id} />
      <BreakpointDot id={card.id} />
      <ChangeMark path={path} id={card.id} />
    </div>
  );
}
