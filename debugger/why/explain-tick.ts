import { compilationOf } from "../../compiler/cache.ts";
import type { Compilation } from "../../compiler/compile.ts";
import { together } from "../../runtime/debug.ts";
import type { Agent } from "../../runtime/index.ts";
import type { Facts } from "../../schemas/program/facts.ts";
import type { AgentNames } from "./evidence.ts";
import { withOverrides } from "./overrides.ts";
import { Explanation } from "./reasons.ts";

export function compilationFor(agent: Agent): Compilation {
  return compilationOf(agent.population.program.source);
}

/** Runs `tick`, in which each of `agents` should be ticked once, and explains what they did. Their programs must explain. */
export function explainTick(agents: readonly Agent[], tick: () => void, names?: AgentNames): Explanation[] {
  const tracers = agents.map((agent) => agent.tracer);
  const reported = agents.map((agent) => {
    const facts: Facts = [];
    agent.tracer = together([agent.tracer], { facts: withOverrides(agent, facts) });
    return facts;
  });
  try {
    tick();
  } finally {
    for (const [index, agent] of agents.entries()) agent.tracer = tracers[index];
  }
  return agents.map((agent, index) => new Explanation(compilationFor(agent), reported[index]!, names));
}
