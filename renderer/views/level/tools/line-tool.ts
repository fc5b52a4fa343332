import { sampleRoute } from "../../../../runtime/navigation.ts";
import type { Point } from "../../../../schemas/formats/values.ts";
import { select } from "../../../model/document/index.ts";
import { editableShapes, levelAt } from "../../../model/level/level-file.ts";
import { boxAround, cornersOf, distance } from "../../../model/world/canvas/geometry.ts";
import { INK } from "../../../model/world/canvas/palette.ts";
import { ofType, outlineOf } from "../../../model/world/objects/shapes.ts";
import { gapToLine } from "../board/hit-test.ts";
import type { Pointer, Tool } from "../board/types.ts";
import { drawLanding, faceOf, place } from "./adding.ts";

const PIXELS_TO_JOIN = 9;
const ROAD_WIDTH = 12;

interface Drawn {
  points: Point[];
  closed: boolean;
  px: number;
}

interface LineKind {
  start: string;
  /** What a click on the first point makes. Without it, the line cannot be closed. */
  closing?: string;
  /** A drag makes a rectangle. */
  boxes?: boolean;
  least: number;
  /** Two clicks, or one drag, finish it. */
  isPair?: boolean;
  fields(drawn: Drawn, path: string): object;
}

/** A route with both ends on another is a branch of it. */
function routeFields({ points, closed, px }: Drawn, path: string): object {
  const ends = points.filter((_, index) => index === 0 || index === points.length - 1);
  const trunk = ofType(editableShapes(path), "route").find(
    (route) =>
      !closed && ends.every((end) => gapToLine(end, outlineOf(route)) <= route.width / 2 + PIXELS_TO_JOIN * px),
  );
  const width = trunk?.width ?? (levelAt(path)?.look === "track" ? ROAD_WIDTH : 0);
  return { points, looped: closed, width, ...(trunk && { branchOf: trunk.id }) };
}

const justPoints = ({ points }: Drawn) => ({ points });

const KINDS = {
  wall: {
    start: "Click its corners, or drag a rectangle.",
    closing: "solid rock",
    boxes: true,
    least: 2,
    fields: ({ points, closed }) => ({ points, closed }),
  },
  door: { start: "Click its two posts, then say when it opens or shuts.", least: 2, isPair: true, fields: justPoints },
  platform: {
    start: "Click its two ends, or drag from one to the other. Platformers jump up through it.",
    least: 2,
    isPair: true,
    fields: justPoints,
  },
  terrain: {
    start: "Click along the ground. All under the line is solid.",
    least: 2,
    fields: ({ points }) => ({ points: points.toSorted((a, b) => a[0] - b[0]) }),
  },
  route: {
    start: "Click along the way. Start and end on another route to make a branch.",
    closing: "a loop",
    least: 2,
    fields: routeFields,
  },
  zone: {
    start: "Click its corners, or drag a rectangle.",
    closing: "the zone",
    boxes: true,
    least: 3,
    fields: justPoints,
  },
  rail: { start: "Click along the line that a formation slides on.", least: 2, fields: justPoints },
  railway: { start: "Click along the line that the train takes.", least: 2, fields: justPoints },
} satisfies Record<string, LineKind>;

/** Draws a line point by point. Nothing reaches the document until it is finished, so it is one undo step. */
export function lineTool(path: string, type: keyof typeof KINDS): Tool {
  const kind: LineKind = KINDS[type];
  let points: Point[] = [];
  let box: Point[] | undefined;
  let px = 0;

  const isOn = (point: Point | undefined, { place, snapped, px }: Pointer) =>
    point !== undefined && (distance(point, place) <= PIXELS_TO_JOIN * px || distance(point, snapped) === 0);
  const closes = (pointer: Pointer) => kind.closing !== undefined && points.length > 2 && isOn(points[0], pointer);

  function cancel(): boolean {
    const wasDrawing = points.length > 0;
    points = [];
    return wasDrawing;
  }

  function finish(closed = false): boolean {
    if (points.length >= kind.least) place(path, type, kind.fields({ points, closed, px }, path));
    return cancel();
  }

  return {
    ...faceOf(type),
    hint() {
      if (points.length === 0) return kind.start;
      const closing = kind.closing && points.length > 2 ? `Click the first point to make ${kind.closing}. ` : "";
      return `${closing || "Click the next point. "}Enter finishes, Backspace takes a point back, Esc cancels.`;
    },
    cancel,
    finish: () => finish(),
    pointRemover: () => (points.length > 0 ? () => points.pop() : undefined),
    press(down) {
      px = down.px;
      // The second click of a double click lands on the last point.
      if (closes(down) || (isOn(points.at(-1), down) && points.length >= kind.least)) return void finish(closes(down));
      if (!isOn(points.at(-1), down)) points.push(down.snapped);
      const isFirst = points.length === 1;
      // Otherwise one Backspace too many would delete what was drawn before.
      if (isFirst) select(path, []);
      return {
        move({ snapped }) {
          if (kind.isPair && isFirst)
            points = distance(snapped, down.snapped) > PIXELS_TO_JOIN * px ? [down.snapped, snapped] : [down.snapped];
          else if (!kind.boxes || points.length > 1) points.splice(-1, 1, snapped);
          else if (snapped[0] === down.snapped[0] || snapped[1] === down.snapped[1]) box = undefined;
          else box = cornersOf(boxAround([down.snapped, snapped]));
        },
        end() {
          if (kind.isPair && points.length === 2) finish();
          if (!box) return;
          [points, box] = [box, undefined];
          finish(true);
        },
      };
    },
    draw(pen, pointer) {
      const closed = box !== undefined || (pointer !== undefined && closes(pointer));
      const next = pointer && !closed && !isOn(points.at(-1), pointer) ? [pointer.snapped] : [];
      const corners = box ?? [...points, ...next];
      const line =
        type === "route" && corners.length > 2 ? sampleRoute(corners, { looped: closed, smooth: true }) : corners;
      const style = { stroke: INK.selection, width: 2 };
      if (closed) pen.polygon(line, { ...style, fill: kind.boxes ? `${INK.selection}30` : undefined });
      else pen.line(line, style);
      for (const point of points) pen.circle(point, 3.5 * pen.px, { fill: INK.light });
      if (points[0] && kind.closing && points.length > 2) pen.circle(points[0], PIXELS_TO_JOIN * pen.px, style);
      if (!closed) drawLanding(pen, pointer);
    },
  };
}
