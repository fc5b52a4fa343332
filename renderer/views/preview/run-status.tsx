import type { ReactNode } from "react";
import { useShallow } from "zustand/react/shallow";
import { TICKS_PER_SECOND } from "../../../simulator/stage/frame.ts";
import { useProject } from "../../model/document/index.ts";
import { secondsAt } from "../../model/run/seconds.ts";
import { type RunView, send, useRun } from "../../model/run/viewer.ts";
import { Button } from "../../ui/button.tsx";

const NO_MAP = "The game did not say where anyone was. For a map, give its runtime a way to locate entities.";

function wordsOf({ frame, playing, length, checksum, editedAt, steered, touched, flight }: RunView): string[] {
  if (!frame) return [];
  const sinceEdit = frame.tick - (editedAt ?? Infinity);
  const remarks = [
    !playing && frame.tick === length && `end of the ${flight ? "recording" : "scenario"}`,
    sinceEdit >= 0 && sinceEdit < 2 * TICKS_PER_SECOND && "with your edit",
  ];
  const headline = [`${playing ? "Playing" : "Paused at"} ${secondsAt(frame.tick)}`, ...remarks.filter(Boolean)];
  const detail = `Tick ${frame.tick}${checksum ? ` · checksum ${checksum}` : ""}${steered ? " · with your input" : touched ? " · with your changes" : ""}`;
  return [headline.join(" · "), playing ? "" : detail];
}

export function RunStatus() {
  const [headline, detail] = useRun(useShallow(wordsOf));
  if (!headline) return null;
  return (
    <div className="run-status" role="timer" aria-label="Preview status">
      <span>{headline}</span> {detail && <small>{detail}</small>}
    </div>
  );
}

function variationInWords({ variation }: RunView): string | undefined {
  if (!variation) return undefined;
  const values = Object.entries(variation.values).map(([name, value]) => `${name} ${value}`);
  return `Varied: ${variation.agents.join(", ")} with ${values.join(", ")}.`;
}

function noteBeforePlay({ scenarios, scenario, frame, playing }: RunView): string | undefined {
  return playing || frame?.tick !== 0 ? undefined : scenarios.find(({ value }) => value === scenario)?.note;
}

/** What to watch for, why it has paused, and how it differs from the project. `children` give way to the first two. */
export function RunNotes({ children }: { children: ReactNode }) {
  const [hit, remark, varied] = useRun(useShallow((run) => [run.hit?.text, run.remark, variationInWords(run)]));
  const note = useRun(noteBeforePlay);
  return (
    <div className="run-details">
      {!note && !hit && !remark && children}
      <div className="run-notes" aria-live="polite">
        {note && <p className="run-about">{note}</p>}
        {hit && <p className="run-hit">Breakpoint: {hit}.</p>}
        {remark && <p>{remark}</p>}
        {varied && (
          <p>
            {varied}{" "}
            <Button variant="link" onClick={() => send({ type: "vary" })}>
              Stop varying
            </Button>
          </p>
        )}
      </div>
    </div>
  );
}

/** Why there is nothing to watch, and what to do about it. */
export function RunObstacle({ onShowProblem }: { onShowProblem(): void }) {
  const error = useRun((run) => run.error);
  const hasScenario = useProject().scenario.size > 0;
  const lacks = useRun(({ ready, scenario, frame, flight, level, length }) => {
    if (flight) return level || length === Infinity ? undefined : NO_MAP;
    if (ready && scenario === undefined && !hasScenario)
      return "Add a scenario to the project. It says who plays, and in which level.";
    return frame?.agents.length === 0 ? "Nobody plays in this scenario yet. Open it and add an agent." : undefined;
  });
  if (error === undefined && !lacks) return null;
  return (
    <div className="run-obstacle" role={error === undefined ? "note" : "alert"}>
      <strong>{error === undefined ? "Nothing to watch" : "The scenario cannot run"}</strong>
      <p>{error ?? lacks}</p>
      {error !== undefined && <Button onClick={onShowProblem}>Show the problem</Button>}
    </div>
  );
}
