import { statusOf, takeEventlessThenAct } from "../machine/tick.ts";
import { seedStream } from "../maths/random.ts";
import type { Agent } from "./agent.ts";
import type { Interpreter } from "./interpreter.ts";
import { CLOCK, FIRST_EVENT, type Program, RANDOM, type Status, type VariableHandle } from "./program.ts";
import type { Services } from "./services.ts";
import { storeValue } from "./values.ts";

/** Doubling would leave up to half the memory unused. */
const GROWTH = 1.125;

/** The agents of one behaviour: their memory, and what happens round each one's tick. */
export class Population {
  readonly run: Interpreter;
  private used = 0;
  private readonly freeBases: number[] = [];
  private isBusy = false;
  private readonly hasSenses: boolean;
  private readonly shares: boolean;
  private afterwards: (() => void) | undefined = undefined;

  constructor(
    readonly program: Program,
    readonly services: Services,
    Kind: typeof Interpreter,
  ) {
    this.run = new Kind(program, services);
    this.hasSenses = program.senses.length > 0;
    this.shares = program.shared.length > 0;
  }

  claim(): number {
    const { run, program } = this;
    const base = this.freeBases.pop() ?? this.used;
    if (base === this.used) this.used += program.size;
    if (this.used > run.memory.length) {
      const larger = new Float64Array(Math.ceil(this.used * GROWTH) + 8 * program.size);
      larger.set(run.memory);
      run.memory = larger;
    }
    return base;
  }

  release(agent: Agent): void {
    this.services.queues.clear(this.run.memory, agent.base + FIRST_EVENT);
    this.freeBases.push(agent.base);
  }

  initialise(agent: Agent): void {
    const { memory } = this.run;
    const { base } = agent;
    this.services.queues.clear(memory, base + FIRST_EVENT);
    memory.fill(0, base, base + this.program.size);
    memory[base + RANDOM] = seedStream(this.services.seed, agent.id);
    for (const { slot, initial } of this.program.allVariables) {
      storeValue(memory, base + slot, initial, this.services.texts);
    }
    this.fetchShared(agent);
  }

  tick(agent: Agent, dt: number): Status {
    const { run } = this;
    const { base } = agent;
    const { memory } = run;
    const { root } = this.program;
    const { machine } = root;
    this.begin(agent);
    run.dt = dt;
    memory[base + CLOCK]! += dt;
    run.eventCount = memory[base + FIRST_EVENT] === 0 ? 0 : this.takeEvents(base);
    try {
      if (this.hasSenses) this.sense(agent);
      if (machine === undefined) return run.tick(root);
      // A root machine is entered once and never left: when it has finished it rests in its final state.
      if (machine.isPlain && run.eventCount === 0 && memory[base + root.slot] === root.index && !run.isExplaining) {
        takeEventlessThenAct(run, machine);
        return "running";
      }
      run.tick(root);
      return statusOf(run, machine);
    } finally {
      this.end();
    }
  }

  private takeEvents(base: number): number {
    const { run, services } = this;
    const count = services.queues.takeDue(run.memory, base + FIRST_EVENT, base + CLOCK, run.events);
    for (let i = 0; i < count; i++) run.tracer?.hear?.(services.texts.textOf(run.events[i]!));
    return count;
  }

  /** Runs `work` with the interpreter turned to `agent`, outside its tick. */
  visit<Result>(agent: Agent, work: (run: Interpreter) => Result): Result {
    this.begin(agent);
    this.run.eventCount = 0;
    try {
      return work(this.run);
    } finally {
      this.end();
    }
  }

  /** A node may remove or reset an agent in mid-tick, when the interpreter is not free to halt its nodes. */
  whenFree(work: () => void): void {
    const earlier = this.afterwards;
    if (!this.isBusy) work();
    else {
      this.afterwards = () => {
        earlier?.();
        work();
      };
    }
  }

  post(agent: Agent, event: string, delay: number): boolean {
    if (agent.base < 0) return true;
    const { memory } = this.run;
    const due = memory[agent.base + CLOCK]! + Math.max(0, delay || 0);
    return this.services.queues.add(memory, agent.base + FIRST_EVENT, this.services.texts.numberOf(event), due);
  }

  /** Passes on what was just written to the agent's copy of a variable. */
  share(agent: Agent, variable: VariableHandle): void {
    const cell = this.cellOf(agent, variable);
    cell[0] = this.run.memory[agent.base + variable.slot]!;
    if (variable.type === "point") cell[1] = this.run.memory[agent.base + variable.slot + 1]!;
  }

  /** Code reads only the agent's own slots, so shared variables are copied in first. */
  fetchShared(agent: Agent): void {
    const { shared } = this.program;
    for (let i = 0; i < shared.length; i++) {
      const variable = shared[i]!;
      const cell = this.cellOf(agent, variable);
      this.run.memory[agent.base + variable.slot] = cell[0]!;
      if (variable.type === "point") this.run.memory[agent.base + variable.slot + 1] = cell[1]!;
    }
  }

  private cellOf(agent: Agent, variable: VariableHandle): Float64Array {
    return (variable.scope === "team" ? agent.board : this.services.world).cell(variable);
  }

  private sense(agent: Agent): void {
    const { memory } = this.run;
    const { senses } = this.program;
    for (let i = 0; agent.body !== undefined && i < senses.length; i++) {
      const sense = senses[i]!;
      const at = agent.base + sense.variable.slot;
      const value = sense.read(agent.body);
      if (typeof value === "object") {
        memory[at] = value.x;
        memory[at + 1] = value.y;
      } else memory[at] = typeof value === "string" ? this.services.texts.numberOf(value) : +value;
    }
  }

  private begin(agent: Agent): void {
    if (this.isBusy || agent.base < 0) this.refuse(agent);
    const { run } = this;
    this.isBusy = true;
    run.agent = agent;
    run.base = agent.base;
    if (run.tracer !== agent.tracer) run.tracer = agent.tracer;
    if (this.shares) this.fetchShared(agent);
  }

  refuse(agent: Agent): never {
    if (agent.base < 0) throw new Error(`Agent ${agent.id} was removed.`);
    throw new Error(
      `Agent ${agent.id} cannot run inside the tick of agent ${this.run.agent.id}, which shares its behaviour.`,
    );
  }

  private end(): void {
    this.isBusy = false;
    const work = this.afterwards;
    if (work === undefined) return;
    this.afterwards = undefined;
    work();
  }
}
