import { Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { clamp, lerp } from "../../../../runtime/maths.ts";
import { type Row, rowsOf } from "../../../../schemas/catalogue/param-values.ts";
import { nameInExpression } from "../../../../schemas/expression/tokens.ts";
import type { Point } from "../../../../schemas/formats/values.ts";
import { Button, Field, Messages, NumberField } from "../../../ui/index.ts";
import { Chart, chartPoints, chartX, chartY, Handle } from "./chart.tsx";
import type { TableProps } from "./param-table.tsx";

const CORNERS = ["from", "fullFrom", "fullTo", "to"] as const;
const TONES = ["blue", "orange", "green", "purple", "teal", "red"];

type Range = [least: number, most: number];

const cornersOf = (set: Row) => CORNERS.map((key) => Number(set[key]) || 0);

function withCorners(set: Row, corners: number[]): Row {
  return { ...set, ...Object.fromEntries(CORNERS.map((key, at) => [key, corners[at]])) };
}

/** To about a hundredth of the range. */
function tidy(value: number, [least, most]: Range): number {
  return Number(value.toFixed(clamp(2 - Math.floor(Math.log10(most - least)), 0, 10)));
}

function rangeOf(sets: Row[]): Range {
  const corners = sets.flatMap(cornersOf);
  const least = sets.length > 0 ? Math.min(...corners) : 0;
  const most = Math.max(...corners);
  return [least, most > least ? most : least + 1];
}

interface SetsProps extends TableProps {
  fresh(): Row;
  /** The form of one set. */
  children(set: Row, at: number): ReactNode;
}

/** The membership sets of one fuzzy variable. Their corners are dragged on the chart, or typed in the chosen one's form. */
export function SetsEditor({ editor, spec, path, value, row, fresh, children }: SetsProps) {
  const sets = rowsOf(value);
  const [chosen, choose] = useState<number>();
  // The range follows the sets, and would slide away under a corner that is being dragged.
  const [before, hold] = useState<{ range: Range; peaks: number[] }>();
  const range = before?.range ?? rangeOf(sets);
  const [least, most] = range;
  const shareOf = (corner: number) => (corner - least) / (most - least);
  const toneOf = (at: number) => TONES[at % TONES.length];

  function move(set: Row, at: number, corner: number, share: number, gesture: string): void {
    const to = tidy(lerp(least, most, share), range);
    const pushed = cornersOf(set).map((each, other) =>
      other === corner ? to : other < corner ? Math.min(each, to) : Math.max(each, to),
    );
    editor.set("Shape set", [...path, at], withCorners(set, pushed), gesture);
  }

  function stretch(next: Range): void {
    const moved = (set: Row) => cornersOf(set).map((corner) => tidy(lerp(...next, shareOf(corner)), next));
    editor.set(
      "Set range",
      path,
      sets.map((set) => withCorners(set, moved(set))),
    );
  }

  function add(): void {
    const corners = [0.25, 0.5, 0.5, 0.75].map((share) => tidy(lerp(least, most, share), range));
    editor.set("Add set", path, [...sets, withCorners(fresh(), corners)]);
    choose(sets.length);
  }

  const source = typeof row?.variable === "string" ? { expr: nameInExpression(row.variable) } : row?.value;
  const drawn = sets.map((set, at) => {
    const outline = CORNERS.map((key): Point => [shareOf(Number(set[key]) || 0), key.startsWith("full") ? 1 : 0]);
    return { set, at, outline, peak: shareOf(((Number(set.fullFrom) || 0) + (Number(set.fullTo) || 0)) / 2) };
  });
  // The chosen set's handles lie on top of the others'. Where two of a set's meet, the one that can move inwards does.
  // That goes by how things stood before a drag, as moving a handle in the page would end it.
  const handles = drawn
    .toSorted((a, b) => Number(a.at === chosen) - Number(b.at === chosen))
    .flatMap(({ set, at, outline, peak }) => {
      const own = outline.map((point, corner) => ({ set, at, corner, point }));
      return (before?.peaks[at] ?? peak) > 0.5 ? own.toReversed() : own;
    });
  return (
    <>
      <Field label="Range" hint="Changing it stretches all the sets. A value beyond it counts as its nearer end.">
        <NumberField
          label="Range from"
          value={least}
          validate={(next) => (next < most ? undefined : `Enter less than ${most}.`)}
          onCommit={(next) => stretch([next, most])}
        />
        <span className="muted">to</span>
        <NumberField
          label="Range to"
          value={most}
          validate={(next) => (next > least ? undefined : `Enter more than ${least}.`)}
          onCommit={(next) => stretch([least, next])}
        />
      </Field>
      <div
        onPointerDown={() => hold({ range, peaks: drawn.map(({ peak }) => peak) })}
        onPointerUp={() => hold(undefined)}
        onPointerCancel={() => hold(undefined)}
      >
        <Chart label={spec.label} {...{ range, source }}>
          {drawn.map(({ set, at, outline, peak }) => (
            <g key={at} style={{ color: `var(--${toneOf(at)})` }}>
              <polygon className="chart-fill" points={chartPoints(outline)} />
              <polyline className="chart-line" points={chartPoints(outline)} />
              <SetName name={String(set.name)} x={peak} />
            </g>
          ))}
          {handles.map(({ set, at, corner, point }) => (
            <Handle
              key={`${at} ${corner}`}
              label={`${set.name}: ${spec.columns?.[CORNERS[corner] ?? "from"]?.label}`}
              at={point}
              tone={toneOf(at)}
              onMove={([share], gesture) => move(set, at, corner, share, gesture)}
            />
          ))}
        </Chart>
      </div>
      <div className="row chart-legend">
        {sets.map((set, at) => (
          <Button
            key={at}
            aria-pressed={at === chosen}
            tooltip="Rename it, or type its corners"
            style={{ color: `var(--${toneOf(at)})` }}
            onClick={() => choose(at === chosen ? undefined : at)}
          >
            {String(set.name)}
          </Button>
        ))}
        <Button variant="link" icon={Plus} onClick={add}>
          Add set
        </Button>
      </div>
      {chosen !== undefined && sets[chosen] ? (
        children(sets[chosen], chosen)
      ) : (
        <Messages problems={editor.problemsAt(path)} />
      )}
    </>
  );
}

function SetName({ name, x }: { name: string; x: number }) {
  return (
    <text
      className="chart-name"
      x={chartX(x)}
      y={chartY(1) - 7}
      textAnchor={x < 0.1 ? "start" : x > 0.9 ? "end" : "middle"}
    >
      {name}
    </text>
  );
}
