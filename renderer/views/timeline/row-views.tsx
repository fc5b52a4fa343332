import { ChevronDown, ChevronRight, Ghost, TriangleAlert, X } from "lucide-react";
import type { CSSProperties } from "react";
import type { Mark, Plot } from "../../../debugger/index.ts";
import { type Alarm, isIntended } from "../../../simulator/index.ts";
import { goToMark, setFolded, togglePlot } from "../../model/debugger/state.ts";
import { useProject } from "../../model/document/index.ts";
import { secondsAt } from "../../model/run/seconds.ts";
import { hear } from "../../model/run/session.ts";
import type { Row } from "../../model/run/timeline-rows.ts";
import { send, useRun } from "../../model/run/viewer.ts";
import { readingInWords } from "../../model/variables/readings.ts";
import { IconButton } from "../../ui/index.ts";
import { Spans } from "./spans.tsx";
import { leftOf, shareOf, type View } from "./view.ts";

export function Marks({ marks, view }: { marks: readonly Mark[]; view: View }) {
  const project = useProject();
  return marks.map((mark) => {
    const isTrouble = mark.kind !== "event" && mark.kind !== "intervention";
    const isAlarm = isTrouble && mark.kind !== "departure";
    if (isAlarm && isIntended(project, mark as Alarm)) return null;
    const words = `${secondsAt(mark.tick)}: ${mark.kind === "event" ? `event “${mark.text}”` : mark.text}`;
    return (
      <button
        key={`${mark.kind} ${mark.tick}`}
        type="button"
        className="timeline-mark"
        data-kind={isAlarm ? "trouble" : mark.kind}
        style={leftOf(view, mark.tick)}
        title={words}
        aria-label={words}
        tabIndex={-1}
        onClick={() => goToMark(mark)}
      >
        {isTrouble && <TriangleAlert size={14} aria-hidden />}
      </button>
    );
  });
}

function watch(agent: string): void {
  send({ type: "watch", agent });
  const agentType = useRun.getState().frame?.agents.find(({ id }) => id === agent)?.agentType;
  if (agentType !== undefined) hear({ type: "show-graph", agentType });
}

export function LaneRow({ row, view }: { row: Extract<Row, { marks: unknown }>; view: View }) {
  const { agent, kind, top, height, spans, marks, isFolded } = row;
  const isWatched = useRun((run) => run.watched === agent);
  const Chevron = isFolded ? ChevronRight : ChevronDown;
  return (
    <li
      className="timeline-row"
      data-kind={kind}
      data-agent={agent}
      style={{ top, height }}
      aria-label={`${kind === "ghost" ? "Ghost" : "States"} of ${agent}`}
    >
      {kind === "ghost" ? (
        <span className="timeline-name muted">
          <Ghost size={12} aria-hidden /> ghost
        </span>
      ) : (
        <span className="timeline-name" data-watched={isWatched}>
          {isFolded !== undefined && (
            <button
              type="button"
              className="timeline-fold"
              aria-label={`Lanes of ${agent}`}
              aria-expanded={!isFolded}
              onClick={() => setFolded(agent, !isFolded)}
            >
              <Chevron size={13} aria-hidden />
            </button>
          )}
          <button
            type="button"
            className="timeline-agent truncate"
            aria-label={`Watch ${agent}`}
            aria-current={isWatched}
            onClick={() => watch(agent)}
          >
            {agent}
          </button>
        </span>
      )}
      <div className="timeline-track">
        <Spans spans={spans} view={view} />
        <Marks marks={marks} view={view} />
      </div>
    </li>
  );
}

export function TrackRow({ row, view }: { row: Extract<Row, { kind: "track" }>; view: View }) {
  const { agent, name, depth, isGhost, top, height, spans } = row;
  return (
    <li
      className="timeline-row"
      data-kind={isGhost ? "ghost" : "track"}
      data-agent={agent}
      style={{ top, height }}
      aria-label={`${isGhost ? "Ghost lane" : "Lane"} “${name}” of ${agent}`}
    >
      <span className="timeline-name muted" style={{ "--depth": Math.min(depth, 3) + 1 } as CSSProperties}>
        {isGhost && <Ghost size={12} aria-hidden />}
        <span className="truncate" title={name}>
          {name}
        </span>
      </span>
      <div className="timeline-track">
        <Spans spans={spans} view={view} />
      </div>
    </li>
  );
}

export function PlotRow({ row, view }: { row: Extract<Row, { kind: "plot" }>; view: View }) {
  const { agent, variable, top, height, points, ghostPoints } = row;
  const values = [...points, ...ghostPoints].map(([, value]) => value).filter(Number.isFinite);
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const lineOf = (line: Plot["points"]) =>
    line
      .map(([tick, value], at) => {
        const place = `${shareOf(view, tick)},${high === low ? 0.5 : (high - value) / (high - low)}`;
        return Number.isFinite(value) ? `${Number.isFinite(line[at - 1]?.[1]) ? "L" : "M"}${place}` : "";
      })
      .join("");
  return (
    <li className="timeline-row" data-kind="plot" style={{ top, height }} aria-label={`Plot of ${variable}`}>
      <span className="timeline-name muted">
        <span className="truncate spacer" title={variable}>
          {variable}
        </span>
        <IconButton
          small
          icon={X}
          label={`Stop plotting ${variable}`}
          onClick={() => togglePlot({ agent, variable })}
        />
      </span>
      <div className="timeline-track">
        <svg viewBox="0 -0.1 1 1.2" preserveAspectRatio="none" aria-hidden>
          <path className="ghostly" d={lineOf(ghostPoints)} />
          <path d={lineOf(points)} />
        </svg>
      </div>
      {values.length > 0 && (
        <span className="timeline-range">
          <span>{readingInWords(high)}</span> {low < high && <span>{readingInWords(low)}</span>}
        </span>
      )}
    </li>
  );
}
