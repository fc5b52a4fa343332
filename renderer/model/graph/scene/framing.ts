import type { Box, Size, Spot } from "./geometry.ts";

// Where the camera stands. A view's `x` and `y` are where the canvas's origin lies on the screen.

export type View = Spot & { zoom: number };

/** No text on a card or label is smaller than 12 px, so at this zoom none is smaller than 11. */
export const READABLE_ZOOM = 0.92;
/** In screen pixels. The toolbar and the breadcrumb float along the top. */
const MARGIN = { top: 46, other: 14 };

/** The part of the screen that a graph is fitted into. */
function clearOf({ width, height }: Size): Box {
  return {
    x: MARGIN.other,
    y: MARGIN.top,
    width: width - 2 * MARGIN.other,
    height: height - MARGIN.top - MARGIN.other,
  };
}

/** How much of a canvas a screen shows at the least readable zoom. */
export function roomIn(screen: Size): Size {
  const { width, height } = clearOf(screen);
  return { width: width / READABLE_ZOOM, height: height / READABLE_ZOOM };
}

const AXES = [
  ["x", "width"],
  ["y", "height"],
] as const;

const clamp = (value: number, least: number, most: number) => Math.max(least, Math.min(most, value));

/** Shows all of `bounds` if that can be read, and otherwise as much as fits round `anchor`. */
export function viewToFit(bounds: Box, anchor: Box, screen: Size): View {
  const clear = clearOf(screen);
  const zoom = clamp(Math.min(clear.width / bounds.width, clear.height / bounds.height) || 1, READABLE_ZOOM, 1);
  const view = { x: 0, y: 0, zoom };
  for (const [axis, length] of AXES) {
    const startingAt = (box: Box) => clear[axis] - box[axis] * zoom;
    const slackRound = (box: Box) => clear[length] - box[length] * zoom;
    const [first, slack] = [startingAt(bounds), slackRound(bounds)];
    const round = startingAt(anchor) + Math.max(0, slackRound(anchor) / 2);
    view[axis] = Math.round(slack >= 0 ? first + slack / 2 : clamp(round, first + slack, first));
  }
  return view;
}

/** The least pan that shows a box or, if it is too large, its top left corner. */
export function viewToShow(box: Box, view: View, screen: Size): View {
  const [clear, next] = [clearOf(screen), { ...view }];
  for (const [axis, length] of AXES) {
    const first = clear[axis] - box[axis] * view.zoom;
    next[axis] = Math.round(clamp(view[axis], first, first + clear[length] - box[length] * view.zoom));
  }
  return next;
}

/** How much of a box is on the screen, from 0 to 1. */
export function shareInView(box: Box, view: View, screen: Size): number {
  const [across = 1, down = 1] = AXES.map(([axis, length]) => {
    const [start, size] = [box[axis] * view.zoom + view[axis], box[length] * view.zoom];
    return size > 0 ? Math.max(0, Math.min(screen[length], start + size) - Math.max(0, start)) / size : 1;
  });
  return across * down;
}

export function isInView(box: Box, { x, y, zoom }: View, screen: Size): boolean {
  const [left, top] = [box.x * zoom + x, box.y * zoom + y];
  return left >= 0 && top >= 0 && left + box.width * zoom <= screen.width && top + box.height * zoom <= screen.height;
}
