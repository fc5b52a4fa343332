import type { Mark, NodeWorking } from "../../../runtime/debug.ts";
import type { Tone } from "../../../runtime/index.ts";
import type { Point } from "../../../schemas/formats/values.ts";
import { toScreen } from "./canvas/camera.ts";
import { ahead, distance, headingTo, radians } from "./canvas/geometry.ts";
import type { LabelSpace } from "./canvas/label-space.ts";
import { INK } from "./canvas/palette.ts";
import type { Pen, Style } from "./canvas/pen.ts";

const TONES: Record<Tone, string> = {
  plain: INK.route,
  muted: INK.muted,
  faint: INK.route,
  goal: INK.highlight,
  good: INK.good,
  warning: INK.warning,
  bad: INK.error,
  group: INK.formation,
};

/** A shorter arrow, in pixels, is hidden by the body that it starts from. */
const SHORTEST_ARROW = 8;
/** Cells of one shade are filled together, which is far quicker than one by one. */
const SHADES = 12;

const halfWidthOf = (label: string) => label.length * 3.1;
const colourOf = ({ tone = "plain" }: Mark) => TONES[tone] ?? TONES.plain;

export function conePath([x, y]: Point, heading: number, degrees: number, range: number): Path2D {
  const cone = new Path2D();
  const half = Math.min(degrees, 360) / 2;
  if (half < 180) cone.moveTo(x, y);
  cone.arc(x, y, Math.max(0, range), radians(heading - half), radians(heading + half));
  cone.closePath();
  return cone;
}

function drawHeat(pen: Pen, mark: Extract<Mark, { shape: "heat" }>): void {
  const { left, bottom, cellSize, columns, values } = mark;
  const byShade = new Map<number, Path2D>();
  for (const [index, value] of values.entries()) {
    const shade = Math.round(Math.max(-1, Math.min(value, 1)) * SHADES);
    if (!shade) continue;
    const cells = byShade.get(shade) ?? new Path2D();
    byShade.set(shade, cells);
    cells.rect(
      left + (index % columns) * cellSize,
      bottom + Math.floor(index / columns) * cellSize,
      cellSize,
      cellSize,
    );
  }
  for (const [shade, cells] of byShade) {
    pen.path(cells, { fill: shade < 0 ? TONES.bad : colourOf(mark), alpha: (0.55 * Math.abs(shade)) / SHADES });
  }
}

/** Returns where its label belongs. */
function drawMark(pen: Pen, mark: Mark): Point | undefined {
  const colour = colourOf(mark);
  const style: Style = {
    stroke: colour,
    fill: mark.filled ? `${colour}1f` : undefined,
    width: mark.bold ? 2.5 : 1,
    dash: mark.dashed ? [4, 4] : undefined,
    alpha: mark.tone === "faint" ? 0.3 : mark.tone === "muted" ? 0.55 : 0.85,
  };
  switch (mark.shape) {
    case "heat":
      drawHeat(pen, mark);
      return [mark.left + (mark.columns * mark.cellSize) / 2, mark.bottom];
    case "arrow": {
      const [from, to] = mark.points;
      if (!from || !to || distance(from, to) < SHORTEST_ARROW * pen.px) return undefined;
      pen.arrow(from, to, { ...style, width: 2 });
      // A label is wider than high, so it stands further off a level arrow.
      const level = Math.abs(to[0] - from[0]) / distance(from, to);
      return ahead(to, headingTo(from, to), (10 + level * halfWidthOf(mark.label ?? "")) * pen.px);
    }
    case "line":
      if (mark.filled) pen.polygon(mark.points, style);
      else pen.line(mark.points, style);
      return mark.points.at(-1);
    case "label":
      return mark.at;
    case "circle":
      pen.circle(mark.at, Math.max(0, mark.radius), style);
      break;
    case "cone":
      pen.path(conePath(mark.at, mark.heading, mark.degrees, mark.range), style);
      break;
    case "point":
      pen.circle(mark.at, 3 * pen.px, { fill: colour });
  }
  return ahead(mark.at, 90, 12 * pen.px);
}

interface Label {
  text: string;
  at: Point;
  colour: string;
}

/** What the watched agent's running nodes show, with heat under the rest. Returns the labels, which go on top of all. */
export function drawWorking(pen: Pen, working: readonly NodeWorking[]): Label[] {
  return working
    .flatMap((node) => node.marks)
    .toSorted((a, b) => Number(b.shape === "heat") - Number(a.shape === "heat"))
    .flatMap((mark) => {
      const at = drawMark(pen, mark);
      return at && mark.label ? [{ text: mark.label, at, colour: colourOf(mark) }] : [];
    });
}

/** Each label moves clear of name tags and of earlier ones, or is left out. */
export function labelWorking(pen: Pen, labels: readonly Label[], space: LabelSpace): void {
  for (const { text, at, colour } of labels) {
    const shift = space.claimNear(toScreen(pen.camera, at), [halfWidthOf(text), 7]);
    if (shift !== undefined) pen.label(text, at, { colour, offset: [0, shift] });
  }
}
