import { availablePorts, PORTS } from "./ports.ts";

/** Before the tests that run side by side, so that no two of them build the same runner. */
export function setup() {
  for (const name of availablePorts()) PORTS[name].runner();
}
