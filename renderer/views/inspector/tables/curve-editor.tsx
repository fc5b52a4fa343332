import { clamp } from "../../../../runtime/maths.ts";
import { rowsOf } from "../../../../schemas/catalogue/param-values.ts";
import type { Point } from "../../../../schemas/formats/values.ts";
import { Field, Select } from "../../../ui/index.ts";
import { Chart, chartPoints, Handle } from "./chart.tsx";
import type { TableProps } from "./param-table.tsx";

const hundredths = (share: number) => Math.round(100 * share) / 100;

function sampled(pieces: number, height: (x: number) => number): Point[] {
  return Array.from({ length: pieces + 1 }, (_, at) => [hundredths(at / pieces), hundredths(height(at / pieces))]);
}

const SHAPES = new Map<string, Point[]>([
  ["Rising", sampled(1, (x) => x)],
  ["Falling", sampled(1, (x) => 1 - x)],
  ["Rising late", sampled(5, (x) => x ** 3)],
  ["Falling early", sampled(5, (x) => (1 - x) ** 3)],
  ["S-curve up", sampled(5, (x) => x * x * (3 - 2 * x))],
  ["S-curve down", sampled(5, (x) => 1 - x * x * (3 - 2 * x))],
  ["Peak", sampled(6, (x) => 16 * (x * (1 - x)) ** 2)],
]);

/** A response curve, between the `from` and `to` of the row that holds it. */
export function CurveEditor({ editor, spec, path, value, row }: TableProps) {
  const given = rowsOf(value).map(({ x, y }): Point => [Number(x) || 0, Number(y) || 0]);
  const points = given.length > 0 ? given : sampled(1, (x) => x);
  const shape = [...SHAPES].find(([, each]) => String(each) === String(points))?.[0];
  const write = (next: Point[], gesture?: string) => {
    const rows = next.map(([x, y]) => ({ x: hundredths(x), y: hundredths(y) }));
    editor.set(`Shape ${spec.label}`, path, rows, gesture);
  };
  const level: Point[] = [[0, points[0]?.[1] ?? 0], ...points, [1, points.at(-1)?.[1] ?? 0]];
  return (
    <>
      <Field label={spec.label} hint={spec.description} problems={editor.problemsAt(path)}>
        <Select
          label="Shape"
          value={shape}
          placeholder="Its own shape"
          options={[...SHAPES.keys()].map((name) => ({ value: name, label: name }))}
          onChange={(name) => write(SHAPES.get(name) ?? points)}
        />
      </Field>
      <Chart
        label={spec.label}
        range={[Number(row?.from ?? 0), Number(row?.to ?? 100)]}
        source={row?.input}
        onAdd={(point) => write([...points, point].toSorted(([a], [b]) => a - b))}
      >
        <polygon className="chart-fill" points={chartPoints([[0, 0], ...level, [1, 0]])} />
        <polyline className="chart-line" points={chartPoints(level)} />
        {points.map((point, at) => (
          <Handle
            key={at}
            label={`Point ${at + 1}`}
            at={point}
            onMove={([x, y], gesture) =>
              write(points.with(at, [clamp(x, points[at - 1]?.[0] ?? 0, points[at + 1]?.[0] ?? 1), y]), gesture)
            }
            onRemove={() => points.length > 2 && write(points.toSpliced(at, 1))}
          />
        ))}
      </Chart>
      <p className="message">Drag a point. Double-click to add or remove one.</p>
    </>
  );
}
