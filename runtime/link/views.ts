import { getOwn } from "../../common/records.ts";
import type { Inspection } from "../../schemas/formats/debugging.ts";
import { type GameReport, LINK_LIMITS, type OrderResult } from "../../schemas/link.ts";
import { LoadError } from "../../schemas/program/program.ts";
import type { Agent } from "../agents/agent.ts";
import type { AgentRuntime } from "../agents/runtime.ts";
import { describeLibrary } from "../recorder/sources.ts";
import { senseReadings, statesInWords } from "./readings.ts";

export function nameOf({ behaviour, id }: Agent): string {
  return `${behaviour}-${id}`;
}

/** The first agents, and the watched one wherever it stands. */
export function agentRows({ agents, services }: AgentRuntime, watched: Agent | undefined): GameReport["agents"] {
  const listed = agents.slice(0, LINK_LIMITS.agents);
  if (watched && !listed.includes(watched)) listed.splice(-1, 1, watched);
  const place = { x: 0, y: 0, z: 0 };
  const isLocated = (entity: number) => {
    try {
      return services.locate(entity, place);
    } catch {
      // Agents that use it report that in their ticks.
      return false;
    }
  };
  return listed.map((agent) => {
    const { id: entity, behaviour, team } = agent;
    const active = agent.active();
    const state = statesInWords(active) || (active.at(-1)?.element.name ?? "");
    const isPlaced = isLocated(entity) && Number.isFinite(place.x + place.y);
    return { entity, name: nameOf(agent), behaviour, team, state, at: isPlaced ? [place.x, place.y] : undefined };
  });
}

export function variablesOf(agent: Agent): Inspection["variables"] {
  const known = Array.from(agent.variables.values(), ({ name, unit, scope }) => {
    return { name, value: agent.get(name), unit, isSense: scope === "sense" };
  });
  const senses = agent.runtime.services.library.bodies.get(agent.population.program.source.body ?? "")?.senses ?? {};
  // A game need not have what it takes to read a sense that its behaviour does not use.
  const others = Object.keys(agent.body === undefined ? {} : senses).flatMap((name) => {
    try {
      return agent.variables.has(name) ? [] : senseReadings({ [name]: getOwn(senses, name)! }, agent.body);
    } catch {
      return [];
    }
  });
  return [...known, ...others.filter(({ value }) => value !== undefined)];
}

/** What the editor needs in order to compile for this game. JSON leaves out all that runs. */
export function catalogueOf(runtime: AgentRuntime): NonNullable<OrderResult["catalogue"]> {
  const canRun = (behaviour: string) => {
    try {
      runtime.load(behaviour);
      return true;
    } catch (error) {
      if (error instanceof LoadError) return false;
      throw error;
    }
  };
  const described = { behaviours: runtime.programs.names.filter(canRun), ...describeLibrary(runtime.services.library) };
  return JSON.parse(JSON.stringify(described));
}

/** A replacer for JSON, which has no such numbers. A variable and a fact give them by name; elsewhere they count as 0. */
export function withoutInfinities(key: string, value: unknown): unknown {
  if (key === "facts" && Array.isArray(value))
    return value.map((each) => (typeof each === "number" && !Number.isFinite(each) ? [String(each)] : each));
  if (key === "value" && Array.isArray(value) && !value.every(Number.isFinite)) return value.join(", ");
  if (typeof value !== "number" || Number.isFinite(value)) return value;
  return key === "value" ? String(value) : 0;
}
