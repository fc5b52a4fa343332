import { useRun } from "../../model/run/viewer.ts";

/** The scenario's note says what to watch for, so it stands where the run is about to appear. */
export function BeforePlay() {
  const note = useRun(({ scenarios, scenario }) => scenarios.find(({ value }) => value === scenario)?.note);
  return (
    <div className="before-play">
      {note && <p>{note}</p>}
      <p className="muted">Press Play. Each agent's states appear here, and you can drag back to any moment.</p>
    </div>
  );
}
