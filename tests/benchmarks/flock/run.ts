import { cpuNanoseconds, garbageBytes, median, withRetainedBytes } from "../measure.ts";
import { hand } from "./hand.ts";
import { sortie } from "./sortie.ts";
import { fliesTrue } from "./workload.ts";
import { yuka } from "./yuka.ts";

const AGENTS = 10_000;
const TICKS_PER_ROUND = 4;

/** The implementations take turns, and fly the same ticks. */
export function flockRows(rounds) {
  const entries = Object.entries({ hand, sortie, yuka }).map(([implementation, create]) => {
    const checksumOk = fliesTrue(create);
    const { value: flock, bytes } = withRetainedBytes(() => create(AGENTS));
    const advance = () => {
      for (let i = 0; i < TICKS_PER_ROUND; i++) flock.tick();
    };
    advance();
    return { implementation, checksumOk, flock, bytes, advance, times: [] };
  });
  for (let round = 0; round < rounds; round++) {
    for (const { times, advance } of entries) times.push(cpuNanoseconds(advance));
  }
  return entries.map(({ implementation, checksumOk, flock, bytes, times }) => ({
    workload: "flock",
    implementation,
    agents: AGENTS,
    nsPerAgentTick: median(times) / (AGENTS * TICKS_PER_ROUND),
    bytesPerAgent: bytes / AGENTS,
    garbagePerAgentTick: garbageBytes(() => flock.tick()) / AGENTS,
    checksumOk,
  }));
}
