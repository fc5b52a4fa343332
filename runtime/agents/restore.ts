// Puts one saved agent into a program that may have changed since. Restoring a game and hot reloading both come here.
import { getOwn } from "../../common/records.ts";
import { EVENT_DATA } from "../../schemas/formats/events.ts";
import { isSameKind, rowOf, type Shape } from "../../schemas/formats/shapes.ts";
import type { ValueType } from "../../schemas/formats/values.ts";
import { CLOCK, EVENT, FAILED, RANDOM, SUCCEEDED } from "../../schemas/program/instructions.ts";
import type { ProgramField } from "../../schemas/program/program.ts";
import type { Agent } from "./agent.ts";
import type { LoadedElement, VariableHandle } from "./elements.ts";
import { DUE, IS_OWN } from "./event-queues.ts";
import { keepersIn } from "./save.ts";
import {
  type AgentSnapshot,
  fromSaved,
  keyOf,
  type Loss,
  type SavedElement,
  type SavedEvent,
  type SavedPlace,
  typeOf,
  variableKeyOf,
} from "./snapshot.ts";

const isNumbers = (saved: unknown, count: number) =>
  Array.isArray(saved) &&
  saved.length === count &&
  saved.every((each) => fromSaved({ type: "number" }, each) !== undefined);

export class Transfer {
  readonly losses: Loss[] = [];
  /** The keys of the saved elements that are active again. */
  readonly resumed = new Set<string>();
  /** All that has found a place: variables, elements and their `fields`, `lasting` and `stored`. */
  private readonly kept = new Map<object, Set<string>>();
  private readonly slots: Float64Array;
  private readonly machines: LoadedElement[] = [];

  /** Runs no node. The agent is not whole until `complete` has been called. */
  constructor(
    private readonly agent: Agent,
    private readonly saved: AgentSnapshot,
  ) {
    const { population, base } = agent;
    const { program } = population;
    population.initialise(agent);
    this.slots = population.memory.subarray(base, base + program.size);
    this.slots[CLOCK] = saved.clock;
    this.slots[RANDOM] = saved.random | 0;
    for (const variable of program.allVariables) this.restoreVariable(variable);
    for (const element of keepersIn(program)) this.restoreLasting(element);
    for (const top of program.tops) this.resumeNode(top);
    for (const place of saved.places ?? []) this.restorePlace(place);
    for (const event of saved.events) this.restoreEvent(event);
    this.listLosses();
  }

  /** Starts the timers and enters the states that the save lacked. With an unchanged behaviour there are none. */
  complete(): void {
    const { agent, machines } = this;
    const { population } = agent;
    if (machines.length === 0 || agent.base < 0) return;
    population.visit(agent, () => {
      for (const machine of machines) population.run(machine.listed.repair!);
    });
  }

  private keep(holder: object, what: string): void {
    this.kept.set(holder, (this.kept.get(holder) ?? new Set<string>()).add(what));
  }

  private twinOf(element: LoadedElement): SavedElement | undefined {
    const twin = getOwn(this.saved.elements, keyOf(element));
    return twin?.type === typeOf(element) ? twin : undefined;
  }

  /** False if it is not of that type. */
  private store(numbers: Float64Array, at: number, shape: Shape, saved: unknown): boolean {
    const { dimensions, services } = this.agent.population;
    const value = fromSaved(shape, saved, dimensions);
    if (value !== undefined) rowOf(shape, dimensions).store(numbers, at, value, services.texts);
    return value !== undefined;
  }

  private restoreVariable(variable: VariableHandle): void {
    const { scope, slot, isShared, capacity } = variable;
    const key = variableKeyOf(variable, this.agent.population.program.elements);
    const twin = getOwn(scope === "sense" ? this.saved.senses : this.saved.variables, key);
    if (isShared || !twin || !isSameKind(twin, variable) || !this.store(this.slots, slot, variable, twin.value)) return;
    this.keep(twin, "value");
    if (capacity > 0 && (twin.value as unknown[]).length > capacity)
      this.lose("variable", key, `lost the oldest items of "${key}"`);
  }

  private restoreLasting(element: LoadedElement): void {
    const twin = this.twinOf(element);
    if (!twin) return;
    this.restoreFields(element, twin, true);
    if (!isNumbers(twin.lasting, element.definition?.lasting ?? 0)) return;
    this.slots.set(twin.lasting!.map(Number), element.lastingAt);
    this.keep(twin, "lasting");
  }

  private restoreFields(element: LoadedElement, twin: SavedElement | undefined, areLasting: boolean): void {
    for (const field of element.listed.fields ?? []) {
      if (!field.lasting === areLasting) continue;
      if (twin && this.restoreField(element, field, getOwn(twin.fields ?? undefined, field.name)))
        this.keep(twin, `.${field.name}`);
      else if (field.type === "timer") this.slots[field.slot] = Number.NaN;
    }
  }

  private restoreField({ children }: LoadedElement, { type, slot }: ProgramField, saved: unknown): boolean {
    if (type !== "child") return this.store(this.slots, slot, { type: type === "timer" ? "number" : type }, saved);
    this.slots[slot] = children.findIndex(({ id }) => id === saved) + 1;
    return saved === null || this.slots[slot] !== 0;
  }

  private activate(element: LoadedElement, twin: SavedElement | undefined): void {
    this.slots[element.listed.slot!] = element.listed.mark!;
    this.restoreFields(element, twin, false);
    if (twin) this.resumed.add(keyOf(element));
  }

  /** False if it was not running. */
  private resumeNode(node: LoadedElement): boolean {
    const { listed, children, memoryAt, memoryTo } = node;
    const twin = this.twinOf(node);
    const memory = twin?.memory ?? [];
    if (!twin?.active || listed.slot === undefined || !isNumbers(memory, memoryTo - memoryAt)) return false;
    const isOwnPlace = (place: SavedPlace) => place.node === keyOf(node) && place.restsUntil === undefined;
    if (listed.token && !this.saved.places?.some(isOwnPlace)) return false;
    this.activate(node, twin);
    this.slots.set(memory.map(Number), memoryAt);
    if (listed.repair !== undefined) this.resumeMachine(node);
    else if (node.isConcurrent) for (const child of children) this.resumeOrRecallResult(child);
    else children.some((child) => this.resumeNode(child));
    for (const beside of node.background) this.resumeNode(beside);
    return true;
  }

  /** A result means something only while the node stays with the same parent. */
  private resumeOrRecallResult(node: LoadedElement): void {
    const twin = this.twinOf(node);
    if (this.resumeNode(node) || !twin?.result || twin.in !== keyOf(node.parent!)) return;
    this.slots[node.listed.slot!] = twin.result === "success" ? SUCCEEDED : FAILED;
  }

  private resumeMachine(machine: LoadedElement): void {
    const restoreHistories = (state: LoadedElement): void => {
      for (const history of state.histories) this.restoreHistory(history);
      state.states.forEach(restoreHistories);
    };
    this.machines.push(machine);
    restoreHistories(machine);
    this.resumeInside(machine);
  }

  private holdsActive(state: LoadedElement): boolean {
    return this.twinOf(state)?.active === true || state.states.some((inner) => this.holdsActive(inner));
  }

  private holdsActiveLeaf(state: LoadedElement): boolean {
    return state.states.length > 0
      ? state.states.some((inner) => this.holdsActiveLeaf(inner))
      : this.holdsActive(state);
  }

  /** An agent stays in its innermost state wherever that has been moved to, and so is in the states now round it. */
  private resumeInside({ states, isConcurrent }: LoadedElement): void {
    const candidates = states.filter((state) => this.holdsActive(state));
    const only = candidates.find((state) => this.holdsActiveLeaf(state)) ?? candidates[0];
    for (const state of isConcurrent ? candidates : only ? [only] : []) {
      const twin = this.twinOf(state);
      this.activate(state, twin?.active ? twin : undefined);
      if (state.activity) this.resumeOrRecallResult(state.activity);
      this.resumeInside(state);
    }
  }

  /** What was stored is kept if it is still a whole way down from the history's parent. */
  private restoreHistory(history: LoadedElement): void {
    const twin = this.twinOf(history);
    const keys = new Set(Array.isArray(twin?.stored) ? twin.stored : []);
    const stored: LoadedElement[] = [];
    const gather = ({ states, isConcurrent }: LoadedElement): boolean => {
      const inner = isConcurrent ? states : states.filter((state) => keys.has(keyOf(state))).slice(0, 1);
      stored.push(...inner);
      return states.length === 0 || (inner.length > 0 && inner.every(gather));
    };
    if (!twin || keys.size === 0 || !gather(history.parent!)) return;
    for (const { listed } of stored) this.slots[listed.slot! + history.listed.shift!] = listed.mark!;
    this.keep(twin, "stored");
  }

  private restoreEvent(event: SavedEvent): void {
    const { queues, texts } = this.agent.population.services;
    const outgoing = queues.compose(texts.numberOf(event.name));
    outgoing[DUE] = Number(event.due);
    outgoing[IS_OWN] = Number(event.own === true);
    for (const [field, type] of Object.entries(EVENT_DATA) as [keyof typeof EVENT_DATA, ValueType][])
      this.store(outgoing, EVENT[field], { type }, event[field]);
    queues.add(this.agent);
  }

  /** One that rests needs only its node to be the same. Any other needs that node to be running again. */
  private restorePlace({ node: key, type, per, position, restsUntil }: SavedPlace): void {
    const { program, services } = this.agent.population;
    const node = program.elements.find((each) => each.listed.token && keyOf(each) === key && typeOf(each) === type);
    const isResting = restsUntil !== undefined;
    if (!node && isResting) this.lose("timer", key, `lost its resting place at "${key}"`);
    if (!node || !(isResting || this.resumed.has(key))) return;
    const place = services.tokens.take(this.agent, node, Number(per) || 0, position);
    if (isResting) services.tokens.rest(place, Math.max(0, Number(restsUntil) || 0));
  }

  private lose(kind: Loss["kind"], id: string, what: string): void {
    const agent = this.saved.id;
    this.losses.push({ kind, id, agent, message: `Agent ${agent} ${what}.` });
  }

  private listLosses(): void {
    const { variables, elements } = this.saved;
    for (const [key, variable] of Object.entries(variables)) {
      if (!this.kept.has(variable))
        this.lose("variable", key, `lost the value of "${key}", which is gone or of another type`);
    }
    for (const [key, element] of Object.entries(elements)) {
      const kind = element.type === "state" || element.type === "history" ? "state" : "node";
      const isLost = (part: string) => !this.kept.get(element)?.has(part);
      if (element.active && !this.resumed.has(key))
        this.lose(kind, key, `is no longer in "${key}", which is gone or has changed`);
      else if ((element.stored && isLost("stored")) || (element.lasting && isLost("lasting")))
        this.lose(kind, key, `lost what "${key}" remembered`);
      else if (Object.keys(element.fields ?? {}).some((name) => isLost(`.${name}`)))
        this.lose("timer", key, `lost a timer or count of "${key}"`);
    }
  }
}
