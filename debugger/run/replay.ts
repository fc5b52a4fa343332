import { Simulation } from "../../simulator/game/simulation.ts";
import { History, Playhead } from "./history.ts";
import type { Recording } from "./recording.ts";

/** Runs a recording again, and gives the checksum at its end. From tick `from` on, a new simulation restored through JSON does it. */
export function replay(
  recording: Recording,
  from: number | undefined,
  onTick: (tick: number) => void = () => {},
): string {
  const history = new History(recording.project, recording.options);
  history.interventions = recording.interventions;
  const playhead = new Playhead(history);
  for (;;) {
    if (playhead.tick === from) {
      const snapshot = JSON.parse(JSON.stringify(playhead.simulation.snapshot()));
      playhead.simulation = new Simulation(playhead.simulation.project, recording.options);
      playhead.simulation.restore(snapshot);
    }
    if (playhead.tick >= recording.ticks) return playhead.simulation.checksum();
    playhead.step();
    onTick(playhead.tick);
  }
}
