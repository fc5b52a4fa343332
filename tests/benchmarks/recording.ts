import { startRecorder } from "../../runtime/recorder.ts";
import { AGENTS } from "./contest.ts";
import { IMPLEMENTATIONS } from "./logic/implementations.ts";
import { cpuNanoseconds, garbageBytes, median, withRetainedBytes } from "./measure.ts";

const RECORDED = 100;
const TICKS_IN_A_TURN = 30;

/** What it costs to record every hundredth of 10,000 agents. Turns with and without the recorder alternate in one runtime. */
export function recordingRows(rounds) {
  return Object.entries(IMPLEMENTATIONS).map(([workload, { sortie }]) => {
    const { runtime, tick } = sortie(workload, AGENTS);
    const chosen = runtime.agents.filter(({ id }) => id % (AGENTS / RECORDED) === 0);
    let t = 0;
    const turn = () => {
      for (let i = 0; i < TICKS_IN_A_TURN; i++) tick(t++);
    };
    turn();
    const { value: recorder, bytes } = withRetainedBytes(() => {
      const started = startRecorder(runtime, { agents: (agent) => chosen.includes(agent) });
      for (let i = 0; i < 10; i++) turn();
      return started;
    });
    const before = recorder.file().length;
    const garbage = garbageBytes(turn);
    const bytesPerTick = (recorder.file().length - before) / (RECORDED * TICKS_IN_A_TURN);
    const turns = Array.from({ length: rounds }, () => {
      for (const agent of chosen) recorder.remove(agent);
      const without = cpuNanoseconds(turn);
      for (const agent of chosen) recorder.add(agent);
      return { without, extra: cpuNanoseconds(turn) / without - 1 };
    });
    return {
      workload,
      nsPerAgentTick: Math.round(median(turns.map(({ without }) => without)) / (AGENTS * TICKS_IN_A_TURN)),
      percentMoreWhenRecording: Number((100 * median(turns.map(({ extra }) => extra))).toFixed(1)),
      megabytes: Number((bytes / 1e6).toFixed(1)),
      bytesPerRecordedTick: Math.round(bytesPerTick),
      garbagePerAgentTick: Number((garbage / (AGENTS * TICKS_IN_A_TURN)).toFixed(2)),
    };
  });
}
