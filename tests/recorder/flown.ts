import { Flight, FlightDebugger } from "../../debugger/index.ts";
import { unframe } from "../../runtime/debug.ts";

export const DT = 1 / 60;

/** A file, replayed to its end. */
export function opened(file: Uint8Array) {
  const run = new FlightDebugger(Flight.of(unframe(file)));
  while (run.readStep());
  return run;
}

export const reasonFor = (run, agent, tick, id) => run.inquiry.why(agent, tick).find((reason) => reason.id === id);

export function tickFor(runtime, ticks, dt = DT) {
  for (let tick = 0; tick < ticks; tick++) runtime.tick(dt);
}
