import { didYouMean } from "../../common/suggest.ts";
import { isValueOf, TYPE_WORDS, type Value } from "../../schemas/formats/values.ts";
import { LIMITS } from "../../schemas/problems/limits.ts";
import { type ActiveElement, activeElements } from "./active.ts";
import type { Blackboard } from "./blackboard.ts";
import type { Population } from "./population.ts";
import { CLOCK, type Status, type Tracer, type VariableHandle } from "./program.ts";
import type { Runtime } from "./runtime.ts";
import { loadValue, storeValue } from "./values.ts";

// Rare cases are kept out of the methods that run on every tick: V8 inlines those only while they are small.
function refuseStep(dt: number): never {
  throw new RangeError(`A tick needs its length in seconds, 0 or more, not ${dt}.`);
}

/** One runner of a behaviour. This is only a handle: its state lies in its behaviour's typed array. */
export class Agent<Body = unknown> {
  /** Set it to be told of every enter, exit and transition. */
  tracer: Tracer | undefined = undefined;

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

  get runtime(): Runtime {
    return this.population.services.runtime;
  }

  get behaviour(): string {
    return this.population.program.name;
  }

  get team(): string {
    return this.board.name;
  }

  get clock(): number {
    return this.population.run.memory[this.slots() + CLOCK]!;
  }

  tick(dt: number): Status {
    if (!(dt >= 0 && dt < Infinity)) refuseStep(dt);
    return this.population.tick(this, dt);
  }

  /** The event arrives on the next tick, or on the first one after `delay` seconds. */
  send(event: string, delay = 0): void {
    if (this.population.post(this, event, delay)) return;
    const message = `The event "${event}" from the game was dropped: ${LIMITS.waitingEvents} events already wait.`;
    this.population.services.report({ severity: "warning", agent: this.id, element: undefined, message });
  }

  /** Its behaviour's variables and the senses that it uses. All agents of that behaviour have the same handles. */
  get variables(): ReadonlyMap<string, VariableHandle> {
    return this.population.program.variables;
  }

  get(name: string): Value {
    const { population } = this;
    const { slot, type } = this.variable(name);
    const base = this.slots();
    population.fetchShared(this);
    return loadValue(population.run.memory, base + slot, type, population.services.texts);
  }

  set(name: string, value: Value): void {
    const { population } = this;
    const variable = this.variable(name);
    if (!isValueOf(variable.type, value)) {
      const shown = typeof value === "number" ? value : JSON.stringify(value);
      throw new TypeError(`"${name}" must be ${TYPE_WORDS[variable.type]}, not ${shown}.`);
    }
    storeValue(population.run.memory, this.slots() + variable.slot, value, population.services.texts);
    if (variable.isShared) population.share(this, variable);
  }

  /** `set` without the look-up and the type check, for numbers that are written on every tick. */
  setNumber(variable: VariableHandle, value: number): void {
    const { population, base } = this;
    if (base < 0) population.refuse(this);
    else population.run.memory[(base + variable.slot) | 0] = value;
    if (variable.isShared) population.share(this, variable);
  }

  variable(name: string): VariableHandle {
    const variable = this.variables.get(name);
    if (variable) return variable;
    throw new RangeError(`"${this.behaviour}" has no variable "${name}".${didYouMean(name, this.variables.keys())}`);
  }

  /** Its running nodes and active states, outermost first. */
  active(): ActiveElement[] {
    return this.population.visit(this, activeElements);
  }

  /** Halts all that runs, and starts again as if just spawned, with every variable of its own at its default. */
  reset(): void {
    this.haltThen(() => this.population.initialise(this));
  }

  /** Halts all that runs, and frees its memory. */
  remove(): void {
    this.haltThen(() => this.population.services.forget(this));
  }

  private haltThen(work: () => void): void {
    const { population } = this;
    population.whenFree(() => {
      if (this.base >= 0) population.visit(this, (run) => run.halt(population.program.root));
      if (this.base >= 0) work();
    });
  }

  private slots(): number {
    if (this.base < 0) this.population.refuse(this);
    return this.base;
  }
}
