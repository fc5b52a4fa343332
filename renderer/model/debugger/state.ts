import { create } from "zustand";
import type { Breakpoint, Mark } from "../../../debugger/index.ts";
import type { ElementRef } from "../../../simulator/stage/frame.ts";
import { pathOfName, revealElement, useDocuments } from "../document/index.ts";
import type { Plotted } from "../run/protocol.ts";
import { askRun, send, useRun } from "../run/viewer.ts";

export type Pane = "trouble" | "breakpoints" | "coverage" | "profile";

interface Debugging {
  breakpoints: readonly Breakpoint[];
  plots: readonly Plotted[];
  /** The lanes that the user has folded or unfolded. Of the rest, only that of the watched agent is unfolded. */
  folds: readonly [agent: string, isFolded: boolean][];
  /** The list that is open beside the timeline. */
  pane: Pane | undefined;
}

/** How the run is being looked at. None of it is saved or undone. */
export const useDebugging = create<Debugging>(() => ({ breakpoints: [], plots: [], folds: [], pane: undefined }));

export function setBreakpoints(change: (list: readonly Breakpoint[]) => readonly Breakpoint[]): void {
  const list = change(useDebugging.getState().breakpoints);
  useDebugging.setState({ breakpoints: list });
  send({ type: "breakpoints", list });
}

export type ElementBreakpoint = Extract<Breakpoint, ElementRef>;

export function isOn(breakpoint: Breakpoint, { behaviour, id }: ElementRef): boolean {
  return "id" in breakpoint && breakpoint.id === id && breakpoint.behaviour === behaviour;
}

export function toggleBreakpoint(wanted: ElementBreakpoint): void {
  const isSame = (each: Breakpoint) => each.on === wanted.on && isOn(each, wanted);
  setBreakpoints((list) => (list.some(isSame) ? list.filter((each) => !isSame(each)) : [...list, wanted]));
}

export const isSamePlot = (a: Plotted, b: Plotted): boolean => a.agent === b.agent && a.variable === b.variable;

export function togglePlot(plot: Plotted): void {
  const { plots } = useDebugging.getState();
  const others = plots.filter((each) => !isSamePlot(each, plot));
  const list = others.length < plots.length ? others : [...plots, plot];
  useDebugging.setState({ plots: list });
  send({ type: "plots", list });
}

export function setFolded(agent: string, isFolded: boolean): void {
  useDebugging.setState(({ folds }) => ({ folds: [...new Map(folds).set(agent, isFolded)] }));
}

let wantedTick: number | undefined;

/** While one seek is under way, only the latest of those that follow is kept. */
export async function seek(tick: number): Promise<void> {
  const isUnderWay = wantedTick !== undefined;
  wantedTick = Math.round(tick);
  if (isUnderWay) return;
  for (let sent: number | undefined; sent !== wantedTick; await askRun("tick")) {
    sent = wantedTick;
    send({ type: "seek", tick: sent });
  }
  wantedTick = undefined;
}

export function reveal({ behaviour, id }: ElementRef): void {
  const path = pathOfName(useDocuments.getState(), "behaviour", behaviour);
  if (path) revealElement(path, id);
}

export function goToMark({ tick, agent, element }: Mark): void {
  send({ type: "seek", tick });
  if (agent !== undefined) send({ type: "watch", agent });
  if (element) reveal(element);
}

useRun.subscribe(({ hit, frame }, before) => {
  const isNew = hit && (!before.hit || frame?.tick !== before.frame?.tick);
  if (isNew && "id" in hit.breakpoint) reveal(hit.breakpoint);
});

useDocuments.subscribe((now, before) => {
  if (now.folder === before.folder || before.folder === undefined) return;
  setBreakpoints(() => []);
  useDebugging.setState({ folds: [] });
  for (const plot of useDebugging.getState().plots) togglePlot(plot);
});
