import { compilationOf } from "../../compiler/cache.ts";
import type { Agent } from "../../runtime/index.ts";
import { FACT, type Facts } from "../../schemas/program/facts.ts";
import { FactReader } from "../../simulator/game/fact-reader.ts";
import { ControlWatch } from "../../simulator/trouble/controls.ts";
import { named } from "./words.ts";

/** Passes one tick's facts on to `facts`, and has each node whose control another one took say so. */
export function withOverrides(agent: Agent, facts: Facts): Pick<Facts, "push"> {
  if (agent.body === undefined) return facts;
  const controls = new ControlWatch(agent.body);
  const reader = new FactReader(compilationOf(agent.population.program.source), (fact) => {
    if (typeof fact !== "number") controls.take(fact);
    for (const { loser, winner, control } of controls.overrides.splice(0))
      facts.push(FACT.said, loser.index, `${named(winner)} set the ${control} after it, and so overrode it`);
  });
  return {
    push(...values) {
      facts.push(...values);
      return reader.push(...values);
    },
  };
}
