import { type KeyboardEvent, type PointerEvent, useEffect, useEffectEvent, useRef, useState } from "react";
import { TICKS_PER_SECOND } from "../../../simulator/stage/frame.ts";
import { seek, useDebugging } from "../../model/debugger/state.ts";
import { exactSecondsAt, secondsAt } from "../../model/run/seconds.ts";
import { type Pace, useAnswer } from "../../model/run/use-answer.ts";
import { send, useRun } from "../../model/run/viewer.ts";
import { BeforePlay } from "./before-play.tsx";
import { LaneRow, Marks, PlotRow, TrackRow } from "./row-views.tsx";
import {
  LABEL_PIXELS,
  leftOf,
  panBy,
  rulerTicks,
  shareOf,
  tickAt,
  useZoom,
  type View,
  wholeLength,
  zoomBy,
} from "./view.ts";

const SMOOTH: Pace = { playing: 200 };
/** Rows are asked for in pages of this many pixels, so that scrolling seldom waits. */
const PAGE = 120;
/** In a view of fewer ticks than this, each can be told from the next. */
const CLOSE_UP = 5 * TICKS_PER_SECOND;

function onKeyDown(event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const stride = event.shiftKey ? TICKS_PER_SECOND : 1;
  const actions: Record<string, () => void> = {
    ArrowLeft: () => send({ type: "skip", ticks: -stride }),
    ArrowRight: () => send({ type: "skip", ticks: stride }),
    Home: () => seek(0),
    End: () => seek(useRun.getState().end),
    " ": () => send({ type: useRun.getState().playing ? "pause" : "play" }),
    "+": () => zoomBy(2),
    "-": () => zoomBy(0.5),
  };
  if (!actions[event.key]) return;
  event.preventDefault();
  actions[event.key]?.();
}

function Playhead({ view }: { view: View }) {
  // Its label shows tenths of a second, and moving it more often than that takes frames from the preview.
  const coarse = (tick: number, playing: boolean) => (playing ? tick - (tick % (TICKS_PER_SECOND / 10)) : tick);
  const tick = useRun((run) => coarse(run.frame?.tick ?? 0, run.playing));
  const end = useRun((run) => coarse(run.end, run.playing));
  const shown = Math.max(view.from, Math.min(view.to, tick));
  return (
    <div className="playhead" data-in-view={shown === tick} style={leftOf(view, shown)}>
      <span
        role="slider"
        tabIndex={0}
        aria-label="Time"
        aria-valuemin={0}
        aria-valuemax={end}
        aria-valuenow={tick}
        aria-valuetext={secondsAt(tick)}
        onKeyDown={onKeyDown}
      >
        {view.to - view.from < CLOSE_UP ? exactSecondsAt(tick) : secondsAt(tick)}
      </span>
    </div>
  );
}

/** Its time gives way to the playhead's, since "12 s" half covered reads as "2 s". */
function Rule({ tick, view, pixels }: { tick: number; view: View; pixels: number }) {
  const isCovered = useRun(({ frame }) => {
    const playhead = Math.max(0, Math.min(1, shareOf(view, frame?.tick ?? 0)));
    return Math.abs(playhead - shareOf(view, tick)) * pixels < LABEL_PIXELS - 6;
  });
  return (
    <span className="timeline-rule" style={leftOf(view, tick)}>
      {!isCovered && <span>{Number((tick / TICKS_PER_SECOND).toFixed(1))} s</span>}
    </span>
  );
}

export function Lanes() {
  const whole = useRun(wholeLength);
  const view = useZoom(({ zoom }) => zoom) ?? { from: 0, to: whole };
  const differsAt = useRun((run) => run.ghost?.differsAt);
  const [page, setPage] = useState(0);
  const [pages, setPages] = useState(2);
  const [pixels, setPixels] = useState(800);
  const folds = useDebugging((state) => state.folds);
  const inView = { ...view, pixels, top: (page - 1) * PAGE, bottom: (page + pages + 1) * PAGE };
  const shown = useAnswer(SMOOTH, "rows", inView, folds);
  /** How far to the side of the playhead it was grabbed, in ticks. */
  const grip = useRef(0);
  const scroller = useRef<HTMLDivElement>(null);
  const scale = useRef<HTMLDivElement>(null);

  const watchedTop = shown?.watchedTop ?? 0;
  useEffect(() => {
    const list = scroller.current;
    if (list && (watchedTop < list.scrollTop || watchedTop > list.scrollTop + list.clientHeight - 20))
      list.scrollTop = watchedTop;
  }, [watchedTop]);

  function shareAt({ clientX }: { clientX: number }): number {
    const { left = 0, width = 1 } = scale.current?.getBoundingClientRect() ?? {};
    return (clientX - left) / width;
  }

  function press(event: PointerEvent<HTMLElement>): void {
    const target = event.target as Element;
    if (event.button !== 0 || target === scroller.current || target.closest("button, .timeline-name")) return;
    event.preventDefault();
    event.currentTarget.setPointerCapture(event.pointerId);
    event.currentTarget.querySelector<HTMLElement>("[role=slider]")?.focus({ preventScroll: true });
    const tick = tickAt(shareAt(event));
    const isGrabbed = target.closest(".playhead[data-in-view=true]") !== null;
    grip.current = isGrabbed ? (useRun.getState().frame?.tick ?? tick) - tick : 0;
    seek(tick + grip.current);
  }

  function drag(event: PointerEvent<HTMLElement>): void {
    if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
    seek(tickAt(shareAt(event) + grip.current / (view.to - view.from)));
  }

  const wheel = useEffectEvent((event: WheelEvent) => {
    const across = event.deltaX || (event.shiftKey ? event.deltaY : 0);
    if (event.ctrlKey || event.metaKey)
      zoomBy(Math.exp(-Math.max(-0.4, Math.min(0.4, event.deltaY * 0.01))), tickAt(shareAt(event)));
    else if (event.shiftKey || Math.abs(across) > Math.abs(event.deltaY)) panBy(across / 800);
    else return;
    event.preventDefault();
  });
  useEffect(() => {
    const list = scroller.current;
    if (!list) return;
    const listening = new AbortController();
    const observer = new ResizeObserver(() => {
      setPages(Math.ceil(list.clientHeight / PAGE));
      setPixels(Math.max(1, scale.current?.clientWidth ?? 0));
    });
    observer.observe(list);
    list.parentElement?.addEventListener("wheel", (event) => wheel(event), {
      passive: false,
      signal: listening.signal,
    });
    return () => {
      listening.abort();
      observer.disconnect();
    };
  }, []);

  return (
    <div className="timeline-lanes" onPointerDown={press} onPointerMove={drag}>
      <div className="timeline-scale" aria-hidden>
        {rulerTicks(view, pixels).map((tick) => (
          <Rule key={tick} tick={tick} view={view} pixels={pixels} />
        ))}
      </div>
      <div
        ref={scroller}
        className="timeline-rows"
        onScroll={({ currentTarget }) => setPage(Math.floor(currentTarget.scrollTop / PAGE))}
      >
        <ul aria-label="Lanes" style={{ height: shown?.height }}>
          {shown?.rows.map((row) =>
            row.kind === "plot" ? (
              <PlotRow key={`plot ${row.agent} ${row.variable}`} row={row} view={view} />
            ) : row.kind === "track" ? (
              <TrackRow key={`${row.agent} ${row.key} ${row.isGhost}`} row={row} view={view} />
            ) : (
              <LaneRow key={`${row.kind} ${row.agent}`} row={row} view={view} />
            ),
          )}
        </ul>
        {!shown?.height && <BeforePlay />}
      </div>
      <div ref={scale} className="timeline-scale">
        <Marks marks={shown?.marks ?? []} view={view} />
        {differsAt !== undefined && differsAt >= view.from && differsAt <= view.to && (
          <span className="timeline-parting" style={leftOf(view, differsAt)} />
        )}
        <Playhead view={view} />
      </div>
    </div>
  );
}
