import { useReactFlow, useViewportStore, type Viewport } from "@xyflow/react";
import { useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from "react";
import { isInView, roomIn, shareInView, viewToFit, viewToShow } from "../../model/graph/scene/framing.ts";
import type { Box, Size } from "../../model/graph/scene/geometry.ts";
import type { Folds } from "./use-folds.ts";

/** As far as the user can zoom out. */
export const LEAST_ZOOM = 0.05;
/** With this much of the graph in view, a minimap would hide more than it shows. */
const ENOUGH_IN_VIEW = 0.25;
const GLIDE_MILLISECONDS = 250;

const remembered = new Map<string, Viewport>();

interface Subject {
  /** Names the canvas among all that have been looked at. */
  viewKey: string;
  bounds: Box;
  /** How many cards there are. */
  count: number;
  /** Where to look when not all can be shown and nothing is selected. */
  start: Box | undefined;
  /** What is selected, and something that changes with each selection. */
  focus: { box: Box | undefined; cause: unknown };
  folds: Folds;
  foldsToFit(room: Size): ReadonlySet<string>;
}

export interface Camera {
  needsMap: boolean;
  /** The user has panned or zoomed since the last fit. */
  isHeld(): boolean;
  fit(): void;
  /** Goes up at each fit. */
  fits: number;
  show(box: Box): void;
  /** Pans as little as it must. */
  glideTo(box: Box): void;
  /** For React Flow's `onMoveEnd`, which has an event only when the user moved the view. */
  remember(event: unknown, view: Viewport): void;
}

/** Keeps the graph fitted until the user pans or zooms, and then keeps their view, also across tabs. */
export function useCamera({ viewKey, bounds, count, start, focus, folds, foldsToFit }: Subject): Camera {
  const flow = useReactFlow();
  const width = useViewportStore((view) => view.width);
  const height = useViewportStore((view) => view.height);
  const screen = { width, height };
  const openedOn = useRef<Size>(undefined);
  const [fits, setFits] = useState(0);
  const needsMap = !useViewportStore(
    ({ transform: [x, y, zoom] }) => shareInView(bounds, { x, y, zoom }, screen) > ENOUGH_IN_VIEW,
  );

  // Folding changes the bounds, so the view is set once the folded scene has been drawn.
  const frame = useEffectEvent(() => flow.setViewport(viewToFit(bounds, focus.box ?? start ?? bounds, screen)));
  useLayoutEffect(() => {
    if (fits > 0) frame();
  }, [fits]);

  function fit(mayFold: boolean): void {
    if (mayFold) folds.fold(foldsToFit(roomIn(screen)));
    setFits((before) => before + 1);
  }

  const open = useEffectEvent(() => {
    const view = remembered.get(viewKey);
    const before = openedOn.current;
    // A strip that opens under the graph moves it only if it would hide some.
    const staysPut = before?.width === width && before.height > height && isInView(bounds, flow.getViewport(), screen);
    if (!view && !staysPut) fit(!folds.wasOpened);
    else if (view && !before) flow.setViewport(view);
    openedOn.current = screen;
  });
  useLayoutEffect(() => {
    if (width > 0 && height > 0) open();
  }, [width, height]);

  function show(box: Box): void {
    const view = flow.getViewport();
    if (!openedOn.current || isInView(box, view, screen)) return;
    flow.setViewport(remembered.has(viewKey) ? viewToShow(box, view, screen) : viewToFit(bounds, box, screen));
  }

  // Deleting or collapsing can take away what the view was on.
  const recover = useEffectEvent((_count: number) => {
    const room = roomIn(screen);
    const wouldFit = !remembered.has(viewKey) && bounds.width <= room.width && bounds.height <= room.height;
    if (wouldFit || shareInView(bounds, flow.getViewport(), screen) === 0) show(bounds);
  });
  useEffect(() => recover(count), [count]);

  const bringIntoView = useEffectEvent((_cause: unknown, _hasBox: boolean) => void (focus.box && show(focus.box)));
  const hasFocus = focus.box !== undefined;
  useEffect(() => bringIntoView(focus.cause, hasFocus), [focus.cause, hasFocus]);

  return {
    needsMap,
    fits,
    show,
    isHeld: () => remembered.has(viewKey),
    fit() {
      remembered.delete(viewKey);
      fit(true);
    },
    glideTo(box) {
      const view = flow.getViewport();
      const duration = matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : GLIDE_MILLISECONDS;
      if (!isInView(box, view, screen))
        flow.setViewport(viewToShow(box, view, screen), { duration, interpolate: "linear" });
    },
    remember(event, view) {
      if (event) remembered.set(viewKey, view);
    },
  };
}
