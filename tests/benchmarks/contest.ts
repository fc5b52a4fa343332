import { cpuNanoseconds, garbageBytes, median, withRetainedBytes } from "./measure.ts";

export const AGENTS = 10_000;
export const CROWD = 100_000;

function warmedUp({ create, agents, ticks }) {
  const population = create(agents);
  for (let t = 0; t < ticks; t++) population.tick(t);
  return population;
}

/**
 * A row for each entrant: `{ implementation, agents, ticks, checksumOk, create(agents) }`. After a turn to warm up
 * they take turns of `ticks` ticks, so that a busy machine slows them alike.
 */
export function contest(workload, entrants, rounds) {
  const running = entrants.map((entrant) => {
    // Some keep state for a node only once it has run.
    const { value: population, bytes } = withRetainedBytes(() => warmedUp(entrant));
    let t = entrant.ticks;
    const turn = () => {
      for (let i = 0; i < entrant.ticks; i++) population.tick(t++);
    };
    return { ...entrant, bytes, turn, times: [] };
  });
  for (let round = 0; round < rounds; round++) for (const { times, turn } of running) times.push(cpuNanoseconds(turn));
  return running.map(({ implementation, agents, ticks, checksumOk, bytes, turn, times }) => ({
    workload,
    implementation,
    agents,
    nsPerAgentTick: median(times) / (agents * ticks),
    bytesPerAgent: bytes / agents,
    garbagePerAgentTick: garbageBytes(turn) / (agents * ticks),
    checksumOk,
  }));
}
