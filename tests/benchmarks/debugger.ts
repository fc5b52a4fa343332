import { Debugger } from "../../debugger/index.ts";
import { Simulation } from "../../simulator/index.ts";
import { TICKS_PER_SECOND } from "../../simulator/stage/frame.ts";
import { cpuNanoseconds, median, withRetainedBytes } from "./measure.ts";
import { loadSample } from "./samples.ts";

const SEEKS = 60;
const TICKS_IN_A_TURN = 10 * TICKS_PER_SECOND;

function crowdedCave() {
  const project = loadSample("drone");
  const agents = [
    { id: "guard", agentType: "guard", count: 49 },
    { id: "player", agentType: "player", player: true, respawn: 1 },
  ];
  return { ...project, scenario: new Map([["crowd", { level: "cave", seconds: 600, agents }]]) };
}

/** Fifty agents. The plain and the recorded run take turns, so that a busy machine slows them alike. */
export function debuggerFigures(minutes) {
  const project = crowdedCave();
  const ticks = minutes * 60 * TICKS_PER_SECOND;
  const plain = new Simulation(project);
  const times = [0, 0];
  const { value: session, bytes } = withRetainedBytes(() => {
    const recorded = new Debugger(project);
    while (plain.tick < ticks) {
      for (const [index, run] of [plain, recorded].entries()) {
        times[index] += cpuNanoseconds(() => {
          for (let i = 0; i < TICKS_IN_A_TURN; i++) run.step();
        });
      }
    }
    return recorded;
  });
  // Steps of the golden ratio jump back and forth, and cover the run evenly.
  const seeks = Array.from(
    { length: SEEKS },
    (_, i) => cpuNanoseconds(() => session.seek(Math.floor(((i * 0.618034) % 1) * ticks))) / 1e6,
  );
  return {
    minutes,
    historyMegabytes: Math.round(bytes / 1e6),
    recordingSlowsByPercent: Math.round(100 * (times[1] / times[0] - 1)),
    medianSeekMilliseconds: Math.round(median(seeks)),
    slowestSeekMilliseconds: Math.round(Math.max(...seeks)),
  };
}
