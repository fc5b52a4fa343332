import { compareText } from "../../common/records.ts";
import { EVENT_DATA } from "../../schemas/formats/events.ts";
import { rowOf, type Shape } from "../../schemas/formats/shapes.ts";
import type { Value } from "../../schemas/formats/values.ts";
import { CLOCK, EVENT, FAILED, RANDOM, SUCCEEDED } from "../../schemas/program/instructions.ts";
import { jsonNumber, type ProgramField } from "../../schemas/program/program.ts";
import type { Agent } from "./agent.ts";
import type { Blackboard, Blackboards } from "./blackboard.ts";
import type { LoadedElement, VariableHandle } from "./elements.ts";
import { DUE, IS_OWN } from "./event-queues.ts";
import type { LoadedProgram } from "./loaded-program.ts";
import type { AgentRuntime } from "./runtime.ts";
import {
  type AgentSnapshot,
  keyOf,
  type RuntimeSnapshot,
  type SavedElement,
  type SavedEvent,
  type SavedPlace,
  type SavedValue,
  type SavedVariable,
  type SharedSnapshot,
  SNAPSHOT_VERSION,
  toSaved,
  typeOf,
  variableKeyOf,
} from "./snapshot.ts";
import type { Texts } from "./texts.ts";
import { NOT_RESTING } from "./tokens.ts";

const keepers = new WeakMap<LoadedProgram, LoadedElement[]>();

/** The elements that keep something while they are not active. */
export function keepersIn(program: LoadedProgram): LoadedElement[] {
  const keeps = ({ listed, definition }: LoadedElement) =>
    definition?.lasting || listed.fields?.some(({ lasting }) => lasting);
  if (!keepers.has(program)) keepers.set(program, program.elements.filter(keeps));
  return keepers.get(program)!;
}

/** A field that is empty is left out. */
function saveEvent(numbers: Float64Array, texts: Texts, dimensions: number): SavedEvent {
  const data = Object.entries(EVENT_DATA).flatMap(([field, type]) => {
    const [at, row] = [EVENT[field as keyof typeof EVENT_DATA], rowOf({ type }, dimensions)];
    const isEmpty = numbers.subarray(at, at + row.width).every((number) => number === 0);
    return isEmpty ? [] : [[field, toSaved(row.load(numbers, at, texts))]];
  });
  if (numbers[IS_OWN] === 1) data.push(["own", true]);
  return { name: texts.textOf(numbers[EVENT.name]!), due: jsonNumber(numbers[DUE]!), ...Object.fromEntries(data) };
}

function saveVariable({ type, of }: Shape, value: Value): SavedVariable {
  return { type, ...(of && { of }), value: toSaved(value) };
}

function savePlaces(agent: Agent): { places?: SavedPlace[] } {
  const places: SavedPlace[] = [];
  for (let place = agent.population.services.tokens.firstOf(agent); place; place = place.nextOwn) {
    const { node, queue, position, restsUntil } = place;
    const rest = restsUntil !== NOT_RESTING && { restsUntil: jsonNumber(restsUntil) };
    places.unshift({ node: keyOf(node), type: typeOf(node), per: queue.per, position, ...rest });
  }
  return places.length > 0 ? { places } : {};
}

/** Reads one agent's slots into names. What finished nodes have left behind in them is not saved. */
class Saver {
  private readonly saved = new Map<LoadedElement, SavedElement>();

  constructor(
    private readonly program: LoadedProgram,
    private readonly slots: Float64Array,
    private readonly texts: Texts,
  ) {}

  variables(scope: VariableHandle["scope"]): AgentSnapshot["variables"] {
    const { allVariables, elements } = this.program;
    return Object.fromEntries(
      allVariables
        .filter((variable) => variable.scope === scope)
        .map((each) => [
          variableKeyOf(each, elements),
          saveVariable(each, each.row.load(this.slots, each.slot, this.texts)),
        ]),
    );
  }

  elements(): AgentSnapshot["elements"] {
    for (const element of this.program.activeIn(this.slots, 0)) this.saveActive(element);
    for (const element of keepersIn(this.program)) this.saveLasting(element);
    return Object.fromEntries(Array.from(this.saved, ([element, saved]) => [keyOf(element), saved]));
  }

  private entry(element: LoadedElement): SavedElement {
    if (!this.saved.has(element)) this.saved.set(element, { type: typeOf(element) });
    return this.saved.get(element)!;
  }

  private saveActive(element: LoadedElement): void {
    const { listed, memoryAt, memoryTo, activity, children, isConcurrent } = element;
    const saved = Object.assign(this.entry(element), { active: true });
    this.saveFields(element, listed.fields?.filter(({ lasting }) => !lasting) ?? []);
    if (memoryTo > memoryAt) saved.memory = Array.from(this.slots.subarray(memoryAt, memoryTo), jsonNumber);
    for (const inner of activity ? [activity] : isConcurrent ? children : []) {
      const mark = this.slots[inner.listed.slot!];
      if (mark === SUCCEEDED || mark === FAILED)
        Object.assign(this.entry(inner), { result: mark === FAILED ? "failure" : "success", in: keyOf(element) });
    }
    if (element.kind === "node") for (const state of element.states) this.saveHistories(state);
  }

  /** A history outlasts its parent, for as long as its machine runs. */
  private saveHistories(state: LoadedElement): void {
    for (const history of state.histories) {
      const stored = (inner: LoadedElement): string[] =>
        inner.isActive(this.slots, history.listed.shift!) ? [keyOf(inner), ...inner.states.flatMap(stored)] : [];
      if (this.slots[history.listed.slot!] !== 0) this.entry(history).stored = state.states.flatMap(stored);
    }
    for (const inner of state.states) this.saveHistories(inner);
  }

  private saveLasting(element: LoadedElement): void {
    const { listed, lastingAt, definition } = element;
    const own = this.slots.subarray(lastingAt, lastingAt + (definition?.lasting ?? 0));
    if (own.some((number) => number !== 0)) this.entry(element).lasting = Array.from(own, jsonNumber);
    this.saveFields(element, listed.fields?.filter(({ lasting, slot }) => lasting && this.slots[slot] !== 0) ?? []);
  }

  private saveFields(element: LoadedElement, fields: readonly ProgramField[]): void {
    if (fields.length === 0) return;
    const values = fields.map(({ name, type, slot }) => {
      const child = element.children[this.slots[slot]! - 1];
      return [
        name,
        type === "child" ? (child?.id ?? null) : this.value({ type: type === "timer" ? "number" : type }, slot),
      ];
    });
    const saved = this.entry(element);
    saved.fields = { ...saved.fields, ...Object.fromEntries(values) };
  }

  private value(shape: Shape, slot: number): SavedValue {
    return toSaved(rowOf(shape, this.program.source.dimensions).load(this.slots, slot, this.texts));
  }
}

export function saveAgent(agent: Agent): AgentSnapshot {
  const { id, behaviour, team, base, population } = agent;
  const { texts, queues } = population.services;
  const slots = population.memory.subarray(base, base + population.program.size);
  const saver = new Saver(population.program, slots, texts);
  return {
    ...{ id, behaviour, team, clock: slots[CLOCK]!, random: slots[RANDOM]! },
    variables: saver.variables("agent"),
    senses: saver.variables("sense"),
    elements: saver.elements(),
    events: queues.list(agent).map((event) => saveEvent(event, texts, population.dimensions)),
    ...savePlaces(agent),
  };
}

function saveShared(boards: Blackboards, board: Blackboard): SharedSnapshot {
  return boards
    .valuesOn(board)
    .map((each) => ({ name: each.name, ...saveVariable(each, each.value) }))
    .sort((a, b) => compareText(a.name, b.name) || compareText(a.type, b.type));
}

export function saveAll({ nextId, remainder, agents, services: { boards, ownWorld } }: AgentRuntime): RuntimeSnapshot {
  const teams = Array.from(boards.teams, ([team, board]) => ({ team, variables: saveShared(boards, board) }))
    .filter(({ variables }) => variables.length > 0)
    .sort((a, b) => compareText(a.team, b.team));
  const world = saveShared(boards, boards.world);
  const knowledge = ownWorld && { knowledge: ownWorld.save() };
  return { version: SNAPSHOT_VERSION, nextId, remainder, agents: agents.map(saveAgent), world, teams, ...knowledge };
}
