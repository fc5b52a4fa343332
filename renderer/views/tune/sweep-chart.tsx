import type { Sweep, SweepRow } from "../../../simulator/index.ts";
import { send, useRun } from "../../model/run/viewer.ts";

const inWords = (number: number) => String(Number(number.toPrecision(3)));

interface SweepChartProps {
  sweep: Sweep;
  rows: SweepRow[];
  metric: string;
  /** The project has changed, so a dot would play another run than the one that it stands for. */
  isStale: boolean;
}

/** Each seed's result as a dot that plays that run, and the means as a line. */
export function SweepChart({ sweep, rows, metric, isStale }: SweepChartProps) {
  const shown = useRun(({ variation, seed }) => JSON.stringify([variation?.values, seed]));
  const name = sweep.vary[0]?.name ?? "";
  const results = rows.flatMap(({ runs }) => runs.flatMap(({ metrics }) => metrics[metric] ?? []));
  if (results.length === 0) return <p className="message">No run has given a value for {metric} yet.</p>;
  const low = results.reduce((a, b) => Math.min(a, b), 0);
  const high = results.reduce((a, b) => Math.max(a, b));
  const top = high > low ? high : low + 1;
  const yOf = (result: number) => (100 * (top - result)) / (top - low);

  const placeOf = (row: SweepRow) => (typeof row.values[name] === "number" ? row.values[name] : rows.indexOf(row));
  const places = rows.map(placeOf);
  const [first, last] = [Math.min(...places), Math.max(...places)];
  const xOf = (row: SweepRow) => (first === last ? 50 : 8 + (84 * (placeOf(row) - first)) / (last - first));
  const means = rows
    .toSorted((a, b) => xOf(a) - xOf(b))
    .flatMap((row) => {
      const mean = row.metrics[metric];
      return typeof mean === "number" ? { x: xOf(row), y: yOf(mean), mean } : [];
    });

  function play({ agents, values }: SweepRow, seed: number): void {
    send({ type: "vary", trial: { scenario: sweep.scenario, seed, variation: { agents, values } } });
    if (sweep.agent !== undefined) send({ type: "watch", agent: sweep.agent });
    send({ type: "play" });
  }

  return (
    <figure className="sweep-chart" data-stale={isStale} aria-label={`${metric} against ${name}`}>
      {[low, (low + top) / 2, top].map((result) => (
        <span key={result} className="sweep-level" style={{ top: `${yOf(result)}%` }}>
          <span>{inWords(result)}</span>
        </span>
      ))}
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden>
        <polyline points={means.map(({ x, y }) => `${x},${y}`).join(" ")} />
      </svg>
      {rows.map((row) => (
        <div key={String(row.values[name])} className="sweep-column" style={{ left: `${xOf(row)}%` }}>
          <span className="sweep-value">{String(row.values[name])}</span>
          {row.runs.map(({ seed, metrics }) => {
            const result = metrics[metric];
            if (typeof result !== "number") return null;
            const words = `${name} ${row.values[name]}, seed ${seed}: ${metric} ${inWords(result)}`;
            // Side by side, or equal results would hide each other.
            const left = `${100 * ((seed - 0.5) / sweep.seeds.length)}%`;
            return (
              <button
                key={seed}
                type="button"
                aria-label={words}
                disabled={isStale}
                aria-current={!isStale && shown === JSON.stringify([row.values, seed])}
                title={isStale ? `${words}, before your edit.` : `${words}. Click to play it.`}
                style={{ left, top: `${yOf(result)}%` }}
                onClick={() => play(row, seed)}
              />
            );
          })}
        </div>
      ))}
      {means.map(({ x, mean }) => (
        <span key={x} className="sweep-mean" style={{ left: `${x}%` }}>
          {inWords(mean)}
        </span>
      ))}
      <figcaption>{name}</figcaption>
    </figure>
  );
}
