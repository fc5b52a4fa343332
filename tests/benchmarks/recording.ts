import { startRecorder } from "../../runtime/recorder.ts";
import { AGENTS } from "./contest.ts";
import { IMPLEMENTATIONS } from "./logic/implementations.ts";
import { cpuNanoseconds, median, withRetainedBytes } from "./measure.ts";

const RECORDED = 100;
const TICKS_IN_A_TURN = 10;
const TURNS_TO_WARM_UP = 30;

function inTurns({ tick }) {
  let t = 0;
  return () => {
    for (let i = 0; i < TICKS_IN_A_TURN; i++) tick(t++);
  };
}

/** What it costs to record every hundredth of 10,000 agents. Two games run the same ticks in turns, one with a recorder. */
export function recordingRows(rounds) {
  return Object.entries(IMPLEMENTATIONS).map(([workload, { sortie }]) => {
    const games = [sortie(workload, AGENTS), sortie(workload, AGENTS)];
    const [plainTurn, recordedTurn] = games.map(inTurns);
    for (let i = 0; i < TURNS_TO_WARM_UP; i++) plainTurn();
    const { value: recorder, bytes } = withRetainedBytes(() => {
      const started = startRecorder(games[1].runtime, { agents: ({ id }) => id % (AGENTS / RECORDED) === 0 });
      for (let i = 0; i < TURNS_TO_WARM_UP; i++) recordedTurn();
      return started;
    });
    const before = recorder.file().length;
    const turns = Array.from({ length: rounds }, () => [cpuNanoseconds(plainTurn), cpuNanoseconds(recordedTurn)]);
    return {
      workload,
      nsPerAgentTick: Math.round(median(turns.map(([plain]) => plain)) / (AGENTS * TICKS_IN_A_TURN)),
      percentMore: Number((100 * (median(turns.map(([plain, recorded]) => recorded / plain)) - 1)).toFixed(1)),
      megabytes: Number((bytes / 1e6).toFixed(1)),
      bytesPerRecordedTick: Math.round((recorder.file().length - before) / (RECORDED * TICKS_IN_A_TURN * rounds)),
    };
  });
}
