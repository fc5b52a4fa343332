import { Flight, FlightDebugger } from "../../../debugger/index.ts";
import { unframe } from "../../../runtime/debug.ts";

/** Runs every tick of a recording again, on the JavaScript virtual machine. */
export function replayed(file) {
  const run = new FlightDebugger(Flight.of(unframe(file)));
  while (run.readStep());
  return { agentTicks: run.agentTicks, departures: run.departures.first, isWhole: run.flight.isWhole, lanes: [...run.timeline.lanes.keys()] };
}
