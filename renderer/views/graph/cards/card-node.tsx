import { Handle, type Node, type NodeProps, Position } from "@xyflow/react";
import { ChevronDown, ChevronRight, RotateCcw, Zap } from "lucide-react";
import { type CSSProperties, memo, use } from "react";
import { editBehaviour } from "../../../model/graph/edits/basics.ts";
import { toggleCollapsed } from "../../../model/graph/edits/state-edits.ts";
import type { Card } from "../../../model/graph/scene/scene.ts";
import { GraphFile, useGraphSession } from "../../../model/graph/session.ts";
import { useLiveElement } from "../../../model/run/live.ts";
import { IconButton } from "../../../ui/index.ts";
import { LookIcon } from "../../../ui/look-icon.tsx";
import { BreakpointDot } from "./breakpoint-dot.tsx";
import { CardTitle } from "./card-title.tsx";
import { ChangeMark } from "./change-mark.tsx";
import { ProblemBadge } from "./problem-badge.tsx";
import { TransitionLabel } from "./transition-label.tsx";
import { useIsFar } from "./use-area.ts";

export type CardNode = Node<{ card: Card }, "card">;

const OUTCOME_MARKS = new Map([
  ["success", "✓"],
  ["failure", "✕"],
]);

function Face({ card, status }: { card: Card; status: string | undefined }) {
  const { path } = use(GraphFile);
  const action = card.isCollapsed ? "Expand" : "Collapse";
  const toggle = () => editBehaviour(path, action, (draft) => toggleCollapsed(draft, card.id));
  return (
    <div className="card-face" style={card.header && { height: card.header.height }}>
      <div className="card-title">
        <LookIcon look={card.look} />
        <CardTitle card={card} />
        {card.role !== "node" && (card.isOpen || card.isCollapsed) && (
          <IconButton
            small
            className="nodrag"
            icon={card.isCollapsed ? ChevronRight : ChevronDown}
            label={`${action} ${card.title}`}
            onClick={toggle}
          />
        )}
        {status && <span className="card-status">{status}</span>}
      </div>
      {card.role !== "any" && <ChangeMark path={path} id={card.id} />}
      {card.caption && (
        <div className="card-caption" style={{ "--tone": `var(--${card.captionTone})` } as CSSProperties}>
          {card.caption}
        </div>
      )}
      {card.hides && (
        <button type="button" className="card-hidden nodrag" aria-label={`Expand ${card.title}`} onClick={toggle}>
          +{card.hides}
        </button>
      )}
      {card.rows?.map((row) => (
        <TransitionLabel key={row.id} label={row}>
          {row.loops ? <RotateCcw size={12} aria-hidden /> : <Zap size={12} aria-hidden />}
        </TransitionLabel>
      ))}
    </div>
  );
}

export const CardView = memo(({ data: { card }, selected }: NodeProps<CardNode>) => {
  const live = useLiveElement(use(GraphFile).name, card.id);
  const isFar = useIsFar() && !selected;
  const isTarget = useGraphSession(({ dropTarget }) => dropTarget === card.id);
  const isActive = live.active && card.role !== "any";
  const outcome = card.role === "node" && live.fresh && !live.active ? live.outcome : undefined;
  const status = isActive ? `${live.seconds.toFixed(1)} s` : OUTCOME_MARKS.get(outcome ?? "");
  return (
    <div
      className="card"
      data-role={card.role}
      data-active={isActive}
      data-outcome={outcome}
      data-selected={selected}
      data-target={isTarget}
      data-disabled={card.disabled}
      data-dashed={card.isLoose || card.isUnknown || card.isRegion || card.role === "any"}
    >
      {!isFar && <Face card={card} status={status} />}
      {card.isInitial && <span className="initial-marker" role="img" aria-label="Initial state" />}
      {!isFar && card.order && <span className="order card-order">{card.order}</span>}
      {isActive && live.progress !== undefined && (
        <progress className="card-progress" aria-label="Progress" value={live.progress} />
      )}
      {card.role !== "any" && <ProblemBadge id={card.id} />}
      <BreakpointDot id={card.id} />
      <Handle type="target" position={Position.Top} isConnectable={false} className="card-anchor" />
      <Handle
        type="source"
        position={card.role === "node" ? Position.Bottom : Position.Right}
        isConnectable={card.connects}
        isConnectableEnd={false}
        className={card.connects ? "card-port" : "card-anchor"}
        title={card.connects ? "Drag to connect" : undefined}
      />
    </div>
  );
});
