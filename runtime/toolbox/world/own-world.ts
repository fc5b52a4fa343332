import type { Tick } from "../../agents/definition.ts";
import type { OwnWorld } from "../../agents/world-support.ts";

/** The game's own world, if the running agent is in that rather than in a `World`. */
export function ownWorldOf({ agent }: Tick): OwnWorld | undefined {
  const { ownWorld } = agent.population.services;
  return ownWorld?.holds(agent) ? ownWorld : undefined;
}
