import { type KeyboardEvent, type PointerEvent, type ReactNode, use, useRef } from "react";
import { clamp } from "../../../../runtime/maths.ts";
import { isExpression, type Point } from "../../../../schemas/formats/values.ts";
import { newGesture } from "../../../model/document/index.ts";
import { readingInWords, useReadings } from "../../../model/variables/readings.ts";
import { Inspected } from "../fields/inspected.ts";
import { parsed } from "../fields/value-text.ts";

// Callers work in shares: x and y both run from 0 to 1, with y up.
const [WIDTH, HEIGHT] = [240, 116];
const [LEFT, RIGHT, TOP, BOTTOM] = [16, 230, 16, 98];
const KEY_STEP = 0.02;
const ARROWS: Record<string, Point> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

export const chartX = (x: number) => LEFT + x * (RIGHT - LEFT);
export const chartY = (y: number) => BOTTOM - y * (BOTTOM - TOP);
export const chartPoints = (points: readonly Point[]) => points.map(([x, y]) => `${chartX(x)},${chartY(y)}`).join(" ");

/** Not clamped, since a drag may go on past the edge. */
function shareAt(event: { clientX: number; clientY: number }, chart: SVGSVGElement): Point {
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(chart.getScreenCTM()?.inverse());
  return [(x - LEFT) / (RIGHT - LEFT), (BOTTOM - y) / (BOTTOM - TOP)];
}

interface HandleProps {
  label: string;
  at: Point;
  tone?: string;
  onMove(to: Point, gesture: string): void;
  onRemove?(): void;
}

/** A point that the mouse or the arrow keys move. */
export function Handle({ label, at: [x, y], tone, onMove, onRemove }: HandleProps) {
  const gesture = useRef("");
  function drag(event: PointerEvent<SVGCircleElement>): void {
    const { currentTarget: handle } = event;
    if (!handle.hasPointerCapture(event.pointerId) || !handle.ownerSVGElement) return;
    const [toX, toY] = shareAt(event, handle.ownerSVGElement);
    onMove([clamp(toX, 0, 1), clamp(toY, 0, 1)], gesture.current);
  }
  function press(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    if (arrow) onMove([clamp(x + KEY_STEP * arrow[0], 0, 1), clamp(y + KEY_STEP * arrow[1], 0, 1)], gesture.current);
    else if (event.key === "Delete" || event.key === "Backspace") onRemove?.();
    else return;
    // Otherwise the graph would take these keys, and move or delete the node.
    event.preventDefault();
    event.stopPropagation();
  }
  return (
    <circle
      className="chart-handle"
      role="slider"
      tabIndex={0}
      aria-label={label}
      aria-valuenow={Math.round(100 * x)}
      cx={chartX(x)}
      cy={chartY(y)}
      r={4.5}
      style={tone ? { color: `var(--${tone})` } : undefined}
      onFocus={() => {
        gesture.current = newGesture();
      }}
      onPointerDown={(event) => {
        gesture.current = newGesture();
        event.currentTarget.setPointerCapture(event.pointerId);
      }}
      onPointerMove={drag}
      onKeyDown={press}
      onDoubleClick={(event) => {
        event.stopPropagation();
        onRemove?.();
      }}
    />
  );
}

/** Where the watched agent's value of `source` lies now, if that is a variable or a sense. */
function Now({ source, range: [from, to] }: Pick<ChartProps, "source" | "range">) {
  const expr = isExpression(source) ? parsed(source.expr) : undefined;
  const value = useReadings(use(Inspected).path)?.get(expr?.kind === "variable" ? expr.name : "");
  if (typeof value !== "number") return null;
  const x = chartX(clamp((value - from) / (to - from) || 0, 0, 1));
  return (
    <g className="chart-now">
      <line x1={x} x2={x} y1={TOP} y2={BOTTOM + 3} />
      <text x={clamp(x, LEFT + 56, RIGHT - 56)} y={HEIGHT - 4} textAnchor="middle">
        now {readingInWords(value)}
      </text>
    </g>
  );
}

interface ChartProps {
  label: string;
  /** The values at its two ends. */
  range: readonly [number, number];
  /** The parameter whose value runs along it. */
  source: unknown;
  onAdd?(at: Point): void;
  children: ReactNode;
}

export function Chart({ label, range, source, onAdd, children }: ChartProps) {
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset cannot be drawn in
    <svg
      className="chart"
      role="group"
      aria-label={label}
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      onDoubleClick={(event) =>
        onAdd?.(shareAt(event, event.currentTarget).map((share) => clamp(share, 0, 1)) as Point)
      }
    >
      <rect className="chart-area" x={LEFT} y={TOP} width={RIGHT - LEFT} height={BOTTOM - TOP} />
      <line className="chart-rule" x1={LEFT} x2={RIGHT} y1={chartY(0.5)} y2={chartY(0.5)} />
      {[0, 1].map((end) => (
        <g key={end}>
          <text x={LEFT - 8} y={chartY(end) + 3} textAnchor="end">
            {end}
          </text>
          <text x={chartX(end)} y={HEIGHT - 4} textAnchor={end === 0 ? "start" : "end"}>
            {range[end]}
          </text>
        </g>
      ))}
      <Now {...{ source, range }} />
      {children}
    </svg>
  );
}
