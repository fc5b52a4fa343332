import type { CSSProperties } from "react";
import { TICKS_PER_SECOND } from "../../../simulator/stage/frame.ts";
import { reveal } from "../../model/debugger/state.ts";
import { useProject } from "../../model/document/index.ts";
import { AT_REST, useAnswer } from "../../model/run/use-answer.ts";
import { useRun } from "../../model/run/viewer.ts";

const MOST_ROWS = 50;

function WorkChart({ work }: { work: number[] }) {
  const most = Math.max(1, ...work);
  const mean = work.reduce((sum, each) => sum + each, 0) / work.length;
  const words = `Nodes run per tick: ${mean.toFixed(1)} on average, ${most} at most`;
  return (
    <>
      <svg className="work-chart" viewBox={`0 0 ${work.length} ${most}`} preserveAspectRatio="none" aria-hidden>
        <path d={`M0 ${most}${work.map((each) => `V${most - each}h1`).join("")}V${most}Z`} />
      </svg>
      <p className="message">
        {words}, over the last {(work.length / TICKS_PER_SECOND).toFixed(1)} s.
      </p>
    </>
  );
}

/** Where the agents' time goes. */
export function ProfileList() {
  const { behaviour: behaviours } = useProject();
  const playing = useRun((run) => run.playing);
  const profile = useAnswer(AT_REST, "profile");
  if (!profile) return <p className="message">{playing ? "Pause to measure the last seconds." : "Measuring…"}</p>;
  if (profile.rows.length === 0) return <p className="message">Play a little first: no node has run yet.</p>;
  return (
    <>
      <WorkChart work={profile.work} />
      <h4>
        Node <span className="muted">runs per tick · share of the time</span>
      </h4>
      <ul aria-label="Profile">
        {profile.rows.slice(0, MOST_ROWS).map(({ behaviour, id, name, ticks, share }) => (
          <li
            key={`${behaviour}/${id}`}
            className="coverage-row"
            style={{ "--share": `${100 * share}%` } as CSSProperties}
          >
            <button type="button" className="list-row" onClick={() => reveal({ behaviour, id })}>
              <span className="truncate">
                {name} <span className="muted">{behaviours.get(behaviour)?.name || behaviour}</span>
              </span>
              <span className="list-value">
                {(ticks / profile.work.length).toFixed(1)} · {Math.round(100 * share)}%
              </span>
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}
