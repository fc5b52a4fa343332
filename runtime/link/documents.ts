// Hot reload of what an export holds besides its behaviours: agent types, levels and formations.
import { getOwn } from "../../common/records.ts";
import type { AgentType } from "../../schemas/formats/agent-type.ts";
import { rowOf } from "../../schemas/formats/shapes.ts";
import type { GameOrder } from "../../schemas/link.ts";
import type { Agent } from "../agents/agent.ts";
import type { AgentRuntime } from "../agents/runtime.ts";
import type { LoadedProject } from "../bundle/project.ts";
import { recorderOf } from "../recorder/recorder.ts";
import { exportIn, noteSource } from "../recorder/sources.ts";
import { verify } from "../vm/verify.ts";
import { isSame } from "./carry-over.ts";

type Reload = GameOrder & { type: "reload" };

/** What has changed in a runtime's `bundle`, by name. */
export interface Reloaded {
  levels: string[];
  formations: string[];
  /** Each with the agents that were added as it. They have their new variables already, but not their new limits. */
  agentTypes: { name: string; agents: Agent[] }[];
}

/** Throws unless agents of each type could be added once the order is carried out. */
export function checkDocuments(runtime: AgentRuntime, { programs, agentTypes = {} }: Reload): void {
  for (const [name, { behaviour, variables = {} }] of Object.entries(agentTypes)) {
    if (behaviour === undefined) continue;
    const program = programs.find((each) => each?.name === behaviour) ?? runtime.populationOf(behaviour).program.source;
    verify(program);
    for (const variable of program.variables.filter(({ owner, scope }) => owner === 0 && scope !== "sense")) {
      const [value, row] = [getOwn(variables, variable.name), rowOf(variable, program.dimensions)];
      if (value !== undefined && !row.accepts(value))
        throw new Error(`In the agent type "${name}", "${variable.name}" must be ${row.words}.`);
    }
  }
}

/** A new value reaches an agent that still has the old one, and not one that the game or its own nodes have changed. */
function retune(agent: Agent, before: AgentType | undefined, after: AgentType): void {
  if (agent.behaviour !== after.behaviour) return;
  for (const { name, scope, initial } of agent.variables.values()) {
    const [was, is] = [before, after].map((type) => getOwn(type?.variables, name) ?? initial);
    if (scope !== "sense" && !isSame(was, is) && isSame(agent.get(name), was)) agent.set(name, is!);
  }
}

function changedIn<Document>(held: Record<string, Document> | undefined, sent: Record<string, Document> = {}) {
  return Object.entries(sent).filter(([name, document]) => !isSame(getOwn(held, name), document));
}

/** Nothing if the runtime holds no export, or has all of them already. */
export function reloadDocuments(runtime: AgentRuntime, order: Reload): Reloaded | undefined {
  const held = exportIn(runtime);
  const [types, levels, formations] = [
    changedIn(held.agentTypes, order.agentTypes),
    changedIn(held.levels, order.levels),
    changedIn(held.formations, order.formations),
  ];
  if (!held.agentTypes || types.length + levels.length + formations.length === 0) return undefined;
  // A copy, since the game may have loaded the same object into other runtimes.
  const bundle = {
    ...held,
    agentTypes: { ...held.agentTypes, ...Object.fromEntries(types) },
    levels: { ...held.levels, ...Object.fromEntries(levels) },
    formations: formations.length > 0 ? { ...held.formations, ...Object.fromEntries(formations) } : held.formations,
  };
  const { addedAs } = Object.assign(runtime as LoadedProject, { bundle });
  noteSource(runtime, Object.values(Object.fromEntries(levels)), order.source);
  if (levels.length > 0) recorderOf(runtime)?.noteLevels();
  const agentTypes = types.map(([name, type]) => {
    const agents = runtime.agents.filter((agent) => addedAs.get(agent) === name);
    for (const agent of agents) retune(agent, getOwn(held.agentTypes, name), type);
    return { name, agents };
  });
  return { agentTypes, levels: levels.map(([name]) => name), formations: formations.map(([name]) => name) };
}
