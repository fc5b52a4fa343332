import type { CSSProperties } from "react";
import type { CoverageRow } from "../../../debugger/index.ts";
import type { Behaviour } from "../../../schemas/formats/behaviour-types.ts";
import { behavioursFrom } from "../../../schemas/subtrees.ts";
import { walkFile } from "../../../schemas/walk.ts";
import { secondsInWords, ticksIn } from "../../../simulator/stage/frame.ts";
import { reveal } from "../../model/debugger/state.ts";
import { useProject } from "../../model/document/index.ts";
import { nameOf } from "../../model/graph/scene/behaviour-index.ts";
import { READABLE, useAnswer } from "../../model/run/use-answer.ts";

function BehaviourCoverage({ name, behaviour, rows }: { name: string; behaviour: Behaviour; rows: CoverageRow[] }) {
  const tallies = new Map(rows.filter((row) => row.behaviour === name && row.count > 0).map((row) => [row.id, row]));
  const longest = Math.max(...Array.from(tallies.values(), ({ seconds }) => seconds), 1e-9);
  const visits = walkFile(behaviour).filter(({ kind, absent }) => kind !== "node" && !absent);
  if (visits.length === 0) return null;
  const title = behaviour.name || name;
  return (
    <>
      <h4>
        {title}{" "}
        <span className="muted">
          {visits.filter(({ element }) => tallies.has(element.id)).length} of {visits.length} reached
        </span>
      </h4>
      <ul aria-label={`Coverage of ${title}`}>
        {visits.map(({ kind, element }) => {
          const tally = tallies.get(element.id);
          const isState = kind === "state";
          const never = isState ? "never entered" : "never taken";
          const share = { "--share": `${(100 * (tally?.seconds ?? 0)) / longest}%` } as CSSProperties;
          return (
            <li key={element.id} className="coverage-row" data-unused={!tally} style={share}>
              <button type="button" className="list-row" onClick={() => reveal({ behaviour: name, id: element.id })}>
                <span className={`truncate ${isState ? "" : "muted"}`}>
                  {isState ? "" : "→ "}
                  {nameOf(element)}
                </span>{" "}
                <span className="list-value">
                  {tally ? `${isState ? `${secondsInWords(ticksIn(tally.seconds))} · ` : ""}${tally.count}×` : never}
                </span>
              </button>
            </li>
          );
        })}
      </ul>
    </>
  );
}

export function CoverageList() {
  const project = useProject();
  const coverage = useAnswer(READABLE, "coverage");
  if (!coverage) return null;
  const names = new Set(coverage.behaviours.flatMap((name) => [...behavioursFrom(name, project.behaviour).keys()]));
  return (
    <>
      <p className="message">
        States and transitions of all agents, up to {secondsInWords(ticksIn(coverage.seconds))}.
      </p>
      {[...names].map((name) => {
        const behaviour = project.behaviour.get(name);
        return behaviour && <BehaviourCoverage key={name} name={name} behaviour={behaviour} rows={coverage.rows} />;
      })}
    </>
  );
}
