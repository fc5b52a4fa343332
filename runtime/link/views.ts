import { getOwn } from "../../common/records.ts";
import type { Behaviour } from "../../schemas/formats/behaviour-types.ts";
import type { Inspection } from "../../schemas/formats/debugging.ts";
import { type GameReport, LINK_LIMITS } from "../../schemas/link.ts";
import type { Agent } from "../core/agent.ts";
import type { Runtime } from "../core/runtime.ts";
import { senseReadings, statesInWords } from "../debug/readings.ts";

export function nameOf({ behaviour, id }: Agent): string {
  return `${behaviour}-${id}`;
}

/** The first agents, and the watched one wherever it stands. */
export function agentRows({ agents, services }: Runtime, watched: Agent | undefined): GameReport["agents"] {
  const listed = agents.slice(0, LINK_LIMITS.agents);
  if (watched && !listed.includes(watched)) listed.splice(-1, 1, watched);
  const place = { x: 0, y: 0 };
  return listed.map((agent) => {
    const { id: entity, behaviour, team } = agent;
    const active = agent.active();
    const state = statesInWords(active) || (active.at(-1)?.element.name ?? "");
    const isPlaced = services.locate(entity, place) && Number.isFinite(place.x + place.y);
    return { entity, name: nameOf(agent), behaviour, team, state, at: isPlaced ? [place.x, place.y] : undefined };
  });
}

export function variablesOf(agent: Agent, behaviour: Behaviour | undefined): Inspection["variables"] {
  const known = Array.from(agent.variables.values(), ({ name, unit, scope }) => {
    return { name, value: agent.get(name), unit, isSense: scope === "sense" };
  });
  const senses = agent.runtime.library.bodies.get(behaviour?.body ?? "")?.senses ?? {};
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

/** A replacer for JSON, which has no such numbers. A variable shows them by name; elsewhere they count as 0. */
export function withoutInfinities(key: string, value: unknown): unknown {
  if (key === "value" && Array.isArray(value) && !value.every(Number.isFinite)) return value.join(", ");
  if (typeof value !== "number" || Number.isFinite(value)) return value;
  return key === "value" ? String(value) : 0;
}
