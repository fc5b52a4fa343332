import { afterAll, beforeAll } from "vitest";
import { PORTS } from "./ports.ts";
import { PortRunner } from "./runner.ts";
import { hasTools } from "./tools.ts";

/** The ports that can run here, or those of them that SORTIE_PORTS lists, such as "csharp,mono". */
export const portNames = Object.keys(PORTS).filter(
  (name) => (process.env.SORTIE_PORTS?.split(",").includes(name) ?? true) && hasTools(PORTS[name].tools),
);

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
