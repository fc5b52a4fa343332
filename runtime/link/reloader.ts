import { isRecord } from "../../common/records.ts";
import { isSameKind, rowOf, shapeInWords } from "../../schemas/formats/shapes.ts";
import { LoadError, type Program } from "../../schemas/program/program.ts";
import { Agent } from "../agents/agent.ts";
import type { VariableHandle } from "../agents/elements.ts";
import type { Population } from "../agents/population.ts";
import type { AgentRuntime } from "../agents/runtime.ts";
import { noteSource } from "../recorder/sources.ts";
import { verify } from "../vm/verify.ts";
import { carryOver, hasNewDefault, isSame, type Restarts } from "./carry-over.ts";

/** The game's code may still get or set a variable that an edit has removed, so it stays, with nothing reading it. */
function withVariablesOf(built: Program, program: Program): Program {
  const kept = { ...program, variables: [...program.variables] };
  for (const variable of built.variables.filter(({ owner }) => owner === 0)) {
    const { name, scope } = variable;
    const now = program.variables.find(
      (each) => each.owner === 0 && each.name === name && (each.scope === "sense") === (scope === "sense"),
    );
    if (now && !isSameKind(now, variable)) {
      const reason = `The game knows "${name}" as ${shapeInWords(variable)}. To change its type, export and restart the game.`;
      throw new LoadError(program.name, undefined, reason);
    }
    if (now) continue;
    kept.variables.push({ ...variable, slot: kept.slots });
    kept.slots += rowOf(variable, program.dimensions).width;
  }
  return kept;
}

/** Gives the agent fresh memory in `population`, and a second handle on what it had. */
function rehouse(agent: Agent, population: Population): Agent {
  const from = new Agent(agent.id, agent.body, agent.population, agent.base, agent.board);
  [from.inbox, agent.inbox] = [agent.inbox, 0];
  agent.population = population;
  agent.base = population.claim();
  return from;
}

/** Moves a runtime's agents to new programs, keeping every `Agent` and `VariableHandle` that the game holds. */
export class Reloader {
  /** By behaviour: the program that the game was built for, and the handles of each that it has had. */
  private readonly past = new Map<string, { built: Program; handles: VariableHandle[] }>();
  /** Variables that were changed from the editor, by agent. */
  private readonly tweaked = new WeakMap<Agent, Set<string>>();

  constructor(private readonly runtime: AgentRuntime) {}

  /** Throws, changing nothing, if one of them cannot run. */
  reload(programs: readonly Program[], source: string): void {
    const { runtime } = this;
    const { populations } = runtime.services;
    const next = new Map<string, Population>();
    for (const program of programs) {
      verify(program);
      if (
        !Array.isArray(program.nodeTypes) ||
        !program.nodeTypes.every(isRecord) ||
        ![program.operations, program.functions].every(Array.isArray)
      )
        throw new LoadError(program.name, undefined, "Its program is damaged, at what it needs.");
      if (program.dimensions !== runtime.services.library.dimensions)
        throw new LoadError(program.name, undefined, "To change the dimensions, export and restart the game.");
      const built = this.past.get(program.name)?.built ?? runtime.populationOf(program.name).program.source;
      next.set(program.name, runtime.populate(withVariablesOf(built, program)));
    }
    for (const { behaviour, body } of runtime.agents) {
      const program = next.get(behaviour)?.program;
      if (program) runtime.services.library.support?.refuseLacking(program, body, runtime.services);
    }
    noteSource(
      runtime,
      Array.from(next.values(), ({ program }) => program.source),
      source,
    );
    // All move before any node runs, since a node may send to, spawn or remove another agent.
    const moves = runtime.agents.flatMap((agent) => {
      const population = next.get(agent.behaviour);
      const from = population && rehouse(agent, population);
      return from ? { from, finish: carryOver(from, agent, this.restartsFor(agent)) } : [];
    });
    const former = new Map(populations);
    for (const [name, population] of next) populations.set(name, population);
    runtime.asOneTick(() => {
      for (const { from, finish } of moves) {
        finish();
        runtime.services.queues.clear(from);
      }
      for (const [name, population] of next) this.redirect(former.get(name)!, population);
    });
  }

  noteTweak(agent: Agent, variable: string): void {
    this.tweaked.set(agent, (this.tweaked.get(agent) ?? new Set<string>()).add(variable));
  }

  /** A new default reaches those who had the old one, but not an agent that the game or its variant gave another value. */
  private restartsFor(agent: Agent): Restarts {
    return (variable, before, value) =>
      hasNewDefault(variable, before, value) &&
      (variable.owner !== 0 ||
        isSame(value, before.initial) ||
        (this.tweaked.get(agent)?.delete(variable.name) ?? false));
  }

  private redirect({ program: former }: Population, { program }: Population): void {
    const past = this.past.get(program.name) ?? { built: former.source, handles: [] };
    this.past.set(program.name, past);
    past.handles.push(...former.variables.values());
    for (const handle of past.handles) {
      const now = program.variables.get(handle.name);
      if (now?.type === handle.type) Object.assign(handle, now);
    }
  }
}
