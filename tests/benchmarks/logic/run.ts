import { cpuNanoseconds, garbageBytes, median, withRetainedBytes } from "../measure.ts";
import { hand } from "./hand.ts";
import { CHECKSUMS, checksumOf } from "./signal.ts";
import { sortie } from "./sortie.ts";

const IMPLEMENTATIONS = { hand, sortie };
const AGENTS = 10_000;
/** A whole period of the input signal, so that every round does the same work. */
const TICKS_PER_ROUND = 256;

function prepare(workload, implementation, create) {
  const checksumOk = Object.entries(CHECKSUMS[workload]).every(
    ([agents, checksum]) => checksumOf(create(workload, Number(agents))) === checksum,
  );
  const { value: population, bytes } = withRetainedBytes(() => create(workload, AGENTS));
  let t = 0;
  const advance = (ticks) => {
    for (let i = 0; i < ticks; i++) population.tick(t++);
  };
  advance(TICKS_PER_ROUND);
  return { workload, implementation, checksumOk, bytes, advance, times: [] };
}

/** The implementations take turns, so that a busy machine slows them alike. */
export function logicRows(rounds) {
  const entries = Object.keys(CHECKSUMS).flatMap((workload) =>
    Object.entries(IMPLEMENTATIONS).map(([name, create]) => prepare(workload, name, create)),
  );
  for (let round = 0; round < rounds; round++) {
    for (const { times, advance } of entries) times.push(cpuNanoseconds(() => advance(TICKS_PER_ROUND)));
  }
  return entries.map(({ workload, implementation, checksumOk, bytes, advance, times }) => ({
    workload,
    implementation,
    agents: AGENTS,
    nsPerAgentTick: median(times) / (AGENTS * TICKS_PER_ROUND),
    bytesPerAgent: bytes / AGENTS,
    garbagePerAgentTick: garbageBytes(() => advance(1)) / AGENTS,
    checksumOk,
  }));
}
