import { compareText } from "../../common/records.ts";
import type { Value, ValueType } from "../../schemas/formats/values.ts";
import { slotsInUse } from "./active.ts";
import type { Agent } from "./agent.ts";
import type { Blackboard } from "./blackboard.ts";
import { FIRST_EVENT, type Program } from "./program.ts";
import type { Texts } from "./texts.ts";
import { loadValue, storeValue } from "./values.ts";

/** Plain data that survives JSON. */
export interface AgentSnapshot {
  id: number;
  behaviour: string;
  team: string;
  fingerprint: string;
  /** Text variables as their text, and numbers that JSON lacks, such as Infinity, by name. */
  slots: (number | string)[];
  events: { name: string; due: number }[];
}

export type SharedSnapshot = { name: string; type: ValueType; value: Value }[];

export interface RuntimeSnapshot {
  nextId: number;
  agents: AgentSnapshot[];
  world: SharedSnapshot;
  teams: { team: string; variables: SharedSnapshot }[];
}

export function saveAgent(agent: Agent): AgentSnapshot {
  const { run, program, services } = agent.population;
  const { texts, queues } = services;
  const { id, behaviour, team, base } = agent;
  agent.population.fetchShared(agent);
  const own = slotsInUse(run.memory.subarray(base, base + program.size), program);
  // Adding 0 turns -0 into 0, as JSON would.
  const slots = Array.from(own, (number): number | string => (Number.isFinite(number) ? number + 0 : String(number)));
  slots[FIRST_EVENT] = 0;
  for (const { type, slot } of program.allVariables) if (type === "text") slots[slot] = texts.textOf(own[slot]!);
  const events = queues
    .list(run.memory, base + FIRST_EVENT)
    .map(({ name, due }) => ({ name: texts.textOf(name), due }));
  return { id, behaviour, team, fingerprint: program.fingerprint, slots, events };
}

export function assertFits(saved: AgentSnapshot, program: Program): void {
  if (saved.fingerprint === program.fingerprint && saved.slots.length === program.size) return;
  throw new Error(`Agent ${saved.id} was saved with another version of the behaviour "${saved.behaviour}".`);
}

/** No node is entered or exited: the agent simply is as it was. */
export function loadAgent(agent: Agent, saved: AgentSnapshot): void {
  const { run, program, services } = agent.population;
  const { base } = agent;
  services.queues.clear(run.memory, base + FIRST_EVENT);
  run.memory.set(saved.slots.map(Number), base);
  run.memory[base + FIRST_EVENT] = 0;
  for (const { type, slot } of program.allVariables) {
    if (type === "text") run.memory[base + slot] = services.texts.numberOf(String(saved.slots[slot]));
  }
  for (const { name, due } of saved.events) {
    services.queues.add(run.memory, base + FIRST_EVENT, services.texts.numberOf(name), due);
  }
}

export function saveShared(board: Blackboard, texts: Texts): SharedSnapshot {
  return Array.from(board.cells, ([name, { type, numbers }]) => {
    return { name, type, value: loadValue(numbers, 0, type, texts) };
  }).sort((a, b) => compareText(a.name, b.name));
}

export function loadShared(board: Blackboard, saved: SharedSnapshot, texts: Texts): void {
  board.cells.clear();
  for (const { name, type, value } of saved) storeValue(board.cell({ name, type, initial: value }), 0, value, texts);
}
