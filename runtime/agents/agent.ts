import { didYouMean } from "../../common/suggest.ts";
import { EVENT_DATA, type EventData } from "../../schemas/formats/events.ts";
import { rowOf } from "../../schemas/formats/shapes.ts";
import type { Value } from "../../schemas/formats/values.ts";
import { CLOCK, EVENT, type Status } from "../../schemas/program/instructions.ts";
import type { Blackboard } from "./blackboard.ts";
import type { LoadedNode } from "./definition.ts";
import type { ElementInfo, LoadedElement, VariableHandle } from "./elements.ts";
import { DUE } from "./event-queues.ts";
import { operandOf } from "./loaded-program.ts";
import type { Tracer } from "./observing.ts";
import type { Population } from "./population.ts";
import type { AgentRuntime } from "./runtime.ts";
import type { Tape } from "./services.ts";

export interface ActiveElement {
  element: ElementInfo;
  /** A state with no child states. */
  isInnermostState: boolean;
  /** From 0 to 1, on a node that can tell. */
  progress: number | undefined;
}

// Rare cases are kept out of the methods that run on every tick: V8 inlines those only while they are small.
export function refuseStep(dt: number): never {
  throw new RangeError(`A tick needs its length in seconds, 0 or more, not ${dt}.`);
}

function refuseValue({ name, row }: Pick<VariableHandle, "name" | "row">, value: unknown): never {
  const shown = typeof value === "number" ? value : JSON.stringify(value);
  throw new TypeError(`"${name}" must be ${row.words}, not ${shown}.`);
}

const DATA_FIELDS = Object.keys(EVENT_DATA) as (keyof typeof EVENT_DATA)[];
/** By a project's dimensions, and then as `DATA_FIELDS`. */
const DATA_ROWS = [0, 1, 2, 3].map((dimensions) =>
  DATA_FIELDS.map((field) => rowOf({ type: EVENT_DATA[field] }, dimensions)),
);

function storeField({ dimensions, services }: Population, place: number, value: unknown): void {
  const [name, row] = [DATA_FIELDS[place]!, DATA_ROWS[dimensions]![place]!];
  if (!row.accepts(value)) refuseValue({ name, row }, value);
  row.store(services.queues.outgoing, EVENT[name], value as Value, services.texts);
}

function storeData(run: Population, { sender, subject, amount, place, text, delay = 0 }: EventData): void {
  const { outgoing } = run.services.queues;
  // The commonest two are written here, since a number that is passed on may be boxed.
  if (Number.isInteger(sender) && sender! > 0) outgoing[EVENT.sender] = sender!;
  else if (sender !== undefined) storeField(run, 0, sender);
  if (subject !== undefined) storeField(run, 1, subject);
  if (Number.isFinite(amount)) outgoing[EVENT.amount] = amount!;
  else if (amount !== undefined) storeField(run, 2, amount);
  if (place !== undefined) storeField(run, 3, place);
  if (text !== undefined) storeField(run, 4, text);
  outgoing[DUE] = delay;
}

function progressOf(run: Population, element: LoadedElement): number | undefined {
  const { progress } = element.listed;
  return progress ? run.number(operandOf(progress)) : element.definition?.progress?.(run.asTick, element as LoadedNode);
}

/** One runner of a behaviour. This is only a handle: its state lies in its behaviour's typed array. */
export class Agent<Body = unknown> {
  /** Set it to be told of every enter, exit and transition. */
  tracer: Tracer | undefined = undefined;
  /** @internal Its queue of waiting events. */
  inbox = 0;
  /** @internal While it is recorded. */
  tape: Tape | undefined = undefined;

  /** @internal */
  constructor(
    /** Its number as an entity. */
    readonly id: number,
    public body: Body,
    /** @internal Another after a hot reload. */
    public population: Population,
    /** @internal Where its slots start, or -1 once it is removed. */
    public base: number,
    /** @internal */
    readonly board: Blackboard,
  ) {}

  get runtime(): AgentRuntime {
    return this.population.services.runtime;
  }

  get behaviour(): string {
    return this.population.program.name;
  }

  get team(): string {
    return this.board.name;
  }

  get clock(): number {
    return this.population.memory[this.slots() + CLOCK]!;
  }

  tick(dt: number): Status {
    if (!(dt >= 0 && dt < Infinity)) refuseStep(dt);
    const { population } = this;
    const { supervisor } = population.services;
    return supervisor === undefined ? population.tickAgent(this, dt) : supervisor.tick(this, dt);
  }

  /** The event arrives on the next tick, or on the first one after a delay: `data` may be just that. It is never dropped. */
  send(event: string, data: EventData | number = 0): void {
    const { population } = this;
    const { queues, texts } = population.services;
    if (typeof event !== "string") refuseValue({ name: "event", row: rowOf({ type: "text" }) }, event);
    const outgoing = queues.compose(texts.numberOf(event));
    if (typeof data === "object" && data !== null) storeData(population, data);
    else outgoing[DUE] = data;
    population.post(this);
  }

  /** Its behaviour's variables and the senses that it uses. All agents of that behaviour have the same handles. */
  get variables(): ReadonlyMap<string, VariableHandle> {
    return this.population.program.variables;
  }

  get(name: string): Value {
    const { population } = this;
    const variable = this.variable(name);
    const at = this.slots() + variable.slot;
    return variable.type === "number" && !variable.isShared
      ? population.memory[at]!
      : population.getValue(this, variable);
  }

  set(name: string, value: Value): void {
    const variable = this.variable(name);
    if (variable.type === "number" && Number.isFinite(value)) this.setNumber(variable, value as number);
    else this.setAny(variable, value);
  }

  /** `set` without the look-up and the type check, for numbers that are written on every tick. */
  setNumber(variable: VariableHandle, value: number): void {
    const { population, base } = this;
    if (base < 0) population.refuse(this);
    else population.memory[(base + variable.slot) | 0] = value;
    if (variable.isShared) population.share(this, variable);
    else if (population.resetting !== undefined) population.setAfterReset(this, variable);
  }

  variable(name: string): VariableHandle {
    const { lastNamed } = this.population;
    return lastNamed !== undefined && lastNamed.name === name ? lastNamed : this.lookUp(name);
  }

  /** Its running nodes and active states, outermost first. */
  active(): ActiveElement[] {
    const run = this.population;
    return run.look(this, () =>
      run.program.activeIn(run.memory, this.base).map((element) => ({
        element,
        isInnermostState: element.kind === "state" && element.states.length === 0,
        progress: progressOf(run, element),
      })),
    );
  }

  /** Halts all that runs, and starts again as if just spawned, with every variable of its own at its default. */
  reset(): void {
    this.population.reset(this);
  }

  /** Halts all that runs, and frees its memory. Inside its own tick, no further node starts. */
  remove(): void {
    this.population.haltThen(this, () => this.population.services.forget(this));
  }

  private setAny(variable: VariableHandle, value: Value): void {
    const { population } = this;
    if (!variable.row.accepts(value)) refuseValue(variable, value);
    if (this.base < 0) population.refuse(this);
    population.setValue(this, variable, value);
    population.services.settle();
  }

  private lookUp(name: string): VariableHandle {
    const variable = this.variables.get(name);
    if (!variable)
      throw new RangeError(`"${this.behaviour}" has no variable "${name}".${didYouMean(name, this.variables.keys())}`);
    this.population.lastNamed = variable;
    return variable;
  }

  private slots(): number {
    if (this.base < 0) this.population.refuse(this);
    return this.base;
  }
}
