import type { Simulation } from "../game/simulation.ts";
import { secondsInWords } from "../stage/frame.ts";
import { agentsInWords, troubleAmong } from "../trouble/alarm.ts";
import { TroubleSpotter } from "../trouble/simulation-spotter.ts";
import type { Judge } from "./judge.ts";

export function troubleJudge(simulation: Simulation): Judge {
  const spotter = new TroubleSpotter(simulation);
  return {
    afterTick: () => spotter.stepped(),
    verdict() {
      const [first, ...more] = troubleAmong(spotter.alarms, simulation.project);
      const rest = more.length > 0 ? ` And ${more.length} more.` : "";
      return first && `${agentsInWords(first)}, at ${secondsInWords(first.tick)}: ${first.text}${rest}`;
    },
  };
}
