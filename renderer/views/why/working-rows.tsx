import type { ReactElement } from "react";
import type { WorkingRow } from "../../../runtime/index.ts";
import { withUnit } from "../../../schemas/catalogue/captions.ts";
import type { ElementRef } from "../../../simulator/stage/frame.ts";
import { useSampled } from "../../model/run/use-sampled.ts";
import { type RunView, useRun } from "../../model/run/viewer.ts";
import { neverShrink } from "./why-box.tsx";
import "./working-rows.css";

const workingIn = ({ inspection }: RunView) => inspection?.working;

function valueInWords({ value, unit }: WorkingRow): string {
  return value === undefined ? "" : withUnit(typeof value === "number" ? Number(value.toFixed(2)) : value, unit);
}

/** The table that the selected node shows while it runs. */
export function WorkingRows({ element }: { element: ElementRef }): ReactElement | null {
  const shown = useSampled(workingIn)?.find(
    ({ behaviour, id }) => behaviour === element.behaviour && id === element.id,
  );
  const names = useRun(({ entityNames }) => entityNames);
  if (!shown?.rows.length) return null;
  return (
    <ul ref={neverShrink} className="working-rows" aria-label="Working">
      {shown.rows.map((row, place) => (
        <li key={place} data-tone={row.tone} data-marked={!!row.marked}>
          <span className="truncate" title={row.label}>
            {names.get(row.entity ?? 0) ?? row.label}
          </span>
          {row.marked && <strong>{row.marked}</strong>}
          <span className="working-value">{valueInWords(row)}</span>
          {row.bar !== undefined && (
            <span className="working-bar" style={{ width: `${100 * Math.max(0, Math.min(row.bar, 1))}%` }} />
          )}
        </li>
      ))}
    </ul>
  );
}
