import { create } from "zustand";
import { TICKS_PER_SECOND } from "../../../simulator/stage/frame.ts";
import { type RunView, useRun } from "../../model/run/viewer.ts";

/** In ticks. */
export interface View {
  from: number;
  to: number;
}

const NARROWEST = TICKS_PER_SECOND / 2;
/** The room that a time on the ruler needs, from its middle to the next one's. */
export const LABEL_PIXELS = 46;
const RULER_SECONDS = [0.1, 0.2, 0.5, 1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1800, 3600];

/** With no zoom, the whole run is in view. */
export const useZoom = create<{ zoom: View | undefined }>(() => ({ zoom: undefined }));

/** It grows in leaps, so that the lanes stand still while they are read. */
export function wholeLength({ end, ghost }: RunView): number {
  let ticks = 10 * TICKS_PER_SECOND;
  while (ticks < Math.max(end, ghost?.end ?? 0)) ticks *= 1.5;
  return Math.round(ticks);
}

function currentView(): View {
  return useZoom.getState().zoom ?? { from: 0, to: wholeLength(useRun.getState()) };
}

function show(from: number, width: number): void {
  const whole = wholeLength(useRun.getState());
  const start = Math.round(Math.max(0, Math.min(from, whole - width)));
  useZoom.setState({ zoom: width >= whole ? undefined : { from: start, to: start + Math.round(width) } });
}

/** `about` stays where it is. */
export function zoomBy(factor: number, about = useRun.getState().frame?.tick ?? 0): void {
  const { from, to } = currentView();
  const width = Math.max(NARROWEST, (to - from) / factor);
  show(about - ((about - from) * width) / (to - from), width);
}

export function panBy(share: number): void {
  const { from, to } = currentView();
  show(from + share * (to - from), to - from);
}

export function tickAt(share: number): number {
  const { from, to } = currentView();
  return from + Math.max(0, Math.min(1, share)) * (to - from);
}

export const shareOf = ({ from, to }: View, tick: number): number => (tick - from) / (to - from);
export const leftOf = (view: View, tick: number) => ({ left: `${100 * shareOf(view, tick)}%` });

export function rulerTicks({ from, to }: View, pixels: number): number[] {
  const most = Math.max(2, Math.min(9, pixels / LABEL_PIXELS));
  const seconds = RULER_SECONDS.find((each) => (to - from) / (each * TICKS_PER_SECOND) <= most) ?? 7200;
  const step = seconds * TICKS_PER_SECOND;
  const first = Math.ceil(from / step);
  return Array.from({ length: Math.floor(to / step) - first + 1 }, (_, index) => (first + index) * step);
}

// A zoomed view turns the page when the playhead leaves it.
useRun.subscribe(({ frame }, before) => {
  const { zoom } = useZoom.getState();
  if (!zoom || !frame || frame.tick === before.frame?.tick || (frame.tick >= zoom.from && frame.tick <= zoom.to))
    return;
  show(frame.tick - (zoom.to - zoom.from) / 4, zoom.to - zoom.from);
});
