import { Handle, type Node, type NodeProps, Position } from "@xyflow/react";
import { ChevronDown, ChevronRight, Plus, RotateCcw, Zap } from "lucide-react";
import { type CSSProperties, type MouseEvent, memo, use } from "react";
import { secondsInWords, ticksIn } from "../../../../simulator/stage/frame.ts";
import { select } from "../../../model/document/index.ts";
import type { Card } from "../../../model/graph/scene/scene.ts";
import { GraphFile, useGraphSession } from "../../../model/graph/session.ts";
import { useLiveElement } from "../../../model/run/live.ts";
import { runCommand } from "../../../ui/commands/index.ts";
import { IconButton } from "../../../ui/index.ts";
import { LookIcon } from "../../../ui/look-icon.tsx";
import { toggleCards } from "../commands/arranging.ts";
import { Badge } from "./badge.tsx";
import { BreakpointDot } from "./breakpoint-dot.tsx";
import { CardTitle } from "./card-title.tsx";
import { ChangeMark } from "./change-mark.tsx";
import { CommitMarks } from "./commit-marks.tsx";
import { OUTCOME_MARKS, outcomeToShow } from "./outcome.ts";
import { ProblemBadge } from "./problem-badge.tsx";
import { ShownCanvas } from "./shown-canvas.ts";
import { TransitionLabel } from "./transition-label.tsx";
import { useIsFar } from "./use-area.ts";

/** All of a card but where it lies. */
type CardFront = Omit<Card, "box">;
export type CardNode = Node<{ card: CardFront }, "card">;

/** It reads as the run's clock does, so no state seems older than the run. */
const clockOf = (seconds: number) => (seconds < 100 ? secondsInWords(ticksIn(seconds)) : `${Math.floor(seconds)} s`);

/** It subscribes by itself, so that the clock on a card does not draw the rest of it again. */
function Status({ card }: { card: CardFront }) {
  const live = useLiveElement(use(GraphFile).name, card.id);
  const outcome = card.role === "node" ? outcomeToShow(live) : undefined;
  const text = live.active ? clockOf(live.seconds) : outcome && OUTCOME_MARKS[outcome];
  return text && card.role !== "any" ? <span className="card-status">{text}</span> : null;
}

const Face = memo(({ card }: { card: CardFront }) => {
  const { path } = use(GraphFile);
  const view = use(ShownCanvas);
  const action = card.isCollapsed ? "Expand" : "Collapse";
  function toggle(): void {
    const placed = view?.().rules.scene.cardOf(card.id);
    if (view && placed) toggleCards(view(), [placed]);
  }
  return (
    <div className="card-face" style={card.header && { height: card.header.height }}>
      <div className="card-title">
        <LookIcon look={card.look} />
        <CardTitle card={card} />
        <CommitMarks of={card} />
        {card.role !== "node" && (card.isOpen || card.isCollapsed) && (
          <IconButton
            small
            className="nodrag"
            icon={card.isCollapsed ? ChevronRight : ChevronDown}
            label={`${action} ${card.title}`}
            onClick={toggle}
          />
        )}
        <Status card={card} />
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
});

/** For the mouse. With the keyboard, the way is the command. */
function AddBadge({ id }: { id: string }) {
  const { path } = use(GraphFile);
  function add(event: MouseEvent): void {
    event.stopPropagation();
    select(path, [id]);
    runCommand("graph.decorate");
  }
  return (
    <button type="button" className="card-add-badge nodrag" title="Add a decorator" tabIndex={-1} onClick={add}>
      <Plus size={12} aria-hidden />
    </button>
  );
}

function Port({ card }: { card: CardFront }) {
  return (
    <Handle
      type="source"
      position={Position.Right}
      isConnectable={card.connects}
      isConnectableEnd={false}
      className="card-port"
      title="Drag to connect"
    />
  );
}

const ANCHOR = <Handle type="target" position={Position.Top} isConnectable={false} className="card-anchor" />;
const UNUSED_PORT = <Handle type="source" position={Position.Right} isConnectable={false} className="card-anchor" />;

function WholeCard({ card, selected }: { card: CardFront; selected: boolean }) {
  const { name } = use(GraphFile);
  const live = useLiveElement(name, card.id);
  // A Repeat runs on while the node that it wraps starts and ends within a tick.
  const isLit = useLiveElement(name, card.stack?.top ?? card.id).active && card.role !== "any";
  const isFar = useIsFar() && !selected;
  const isTarget = useGraphSession(({ dropTarget }) => dropTarget === card.id);
  const isActive = live.active && card.role !== "any";
  return (
    <div
      className="card"
      style={card.stack && ({ "--badges": `${card.stack.height}px` } as CSSProperties)}
      data-role={card.role}
      data-active={isActive}
      data-lit={isLit}
      data-outcome={card.role === "node" ? outcomeToShow(live) : undefined}
      data-selected={selected}
      data-target={isTarget}
      data-disabled={card.disabled}
      data-dashed={card.isLoose || card.isUnknown || card.isRegion || card.role === "any"}
    >
      {!isFar && <Face card={card} />}
      {card.isInitial && <span className="initial-marker" role="img" aria-label="Initial state" />}
      {!isFar && card.order && <span className="order card-order">{card.order}</span>}
      {isActive && live.progress !== undefined && (
        <progress className="card-progress" aria-label="Progress" value={live.progress} />
      )}
      {selected && card.role === "node" && <AddBadge id={card.id} />}
      {card.role !== "any" && <ProblemBadge id={card.id} isCollapsed={card.isCollapsed} />}
      <BreakpointDot id={card.id} />
      {ANCHOR}
      {card.connects ? <Port card={card} /> : UNUSED_PORT}
    </div>
  );
}

/** React Flow also hands it its position, which it has no use for. */
export const CardView = memo(
  ({ data: { card }, selected }: NodeProps<CardNode>) =>
    card.role === "badge" ? <Badge card={card} selected={selected} /> : <WholeCard card={card} selected={selected} />,
  (before, now) => before.data === now.data && before.selected === now.selected,
);
