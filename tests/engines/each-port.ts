import { afterAll, beforeAll } from "vitest";
import { availablePorts, PORTS } from "./ports.ts";
import { PortRunner } from "./runner.ts";

export const portNames = availablePorts();

/** Their runners by name, for as long as this file's tests run. */
export function usePorts() {
  const runners = {};
  beforeAll(() => {
    for (const name of portNames) runners[name] = new PortRunner(PORTS[name]);
  });
  afterAll(() => {
    for (const runner of Object.values(runners)) runner.close();
  });
  return runners;
}
