import { messageOf } from "../../common/message-of.ts";
import { getOwn } from "../../common/records.ts";
import type { CueData } from "../../schemas/formats/events.ts";
import { FACT } from "../../schemas/program/facts.ts";
import {
  CLOCK,
  DT,
  EVENT_SIZE,
  FAILED,
  IS_EXPLAINING,
  IS_LEAVING,
  OUTCOMES,
  type Outcome,
  RANDOM,
  type Status,
  SUCCEEDED,
  TIME_TOLERANCE,
  TRACED,
} from "../../schemas/program/instructions.ts";
import { type Entry, LoadError } from "../../schemas/program/program.ts";
import { advanceStream, streamValue } from "../maths/random.ts";
import { execute, type Machine, type Operation } from "../vm/execute.ts";
import type { Agent } from "./agent.ts";
import type { Call, LoadedNode, Position, Tick } from "./definition.ts";
import type { ElementInfo, LoadedElement, Operand, VariableHandle } from "./elements.ts";
import type { LoadedProgram } from "./loaded-program.ts";
import { NestedQueues } from "./nested-queues.ts";
import type { Report, Tracer } from "./observing.ts";
import { OPERATIONS, raise, sendPlain } from "./operations.ts";
import { type Code, ProgramCode } from "./program-code.ts";
import type { Services } from "./services.ts";

function refuseAnswer(answer: unknown): never {
  throw new Error(`It answered ${String(answer)}, not "running", "success" or "failure".`);
}

/** Runs one program for one agent at a time. It is the virtual machine's way out to the game, and a supplied node's way in. */
export class Runner implements Machine<LoadedElement> {
  memory: Float64Array;
  base = 0;
  // Set from the start, so that every runner has one layout.
  agent = undefined as unknown as Agent;
  tracer: Tracer | undefined = undefined;
  events = new Float64Array(8 * EVENT_SIZE);
  readonly registerCount: number;
  readonly operations: readonly Operation<Runner>[];
  readonly dimensions: number;
  /** The events that machines under `scxml` rules have raised, and the places of those that listeners have found. */
  readonly raised = new NestedQueues();
  readonly found = new NestedQueues();
  /** The ids of the transitions that were taken as a machine neared its limit of steps. */
  readonly cycle = new Set<string | undefined>();
  /** What the world operations reuse. */
  worldCall: object | undefined = undefined;
  /** What handlers are given. Each runner has its own, since a handler may make another behaviour's nodes run. */
  private readonly call: { -readonly [Key in keyof Call]: Call[Key] } = {
    agent: this.agent,
    body: undefined,
    dt: 0.5,
    elapsed: 0.5,
  };
  protected readonly codes: ProgramCode;
  /** The one of those that the running agent needs. */
  private code: Code;
  private readonly vector: Position;
  private readonly noData: CueData;

  constructor(
    readonly program: LoadedProgram,
    readonly services: Services,
  ) {
    const { source } = program;
    this.registerCount = source.registers;
    this.dimensions = source.dimensions;
    this.vector = source.dimensions === 3 ? { x: 0.5, y: 0.5, z: 0.5 } : { x: 0.5, y: 0.5 };
    const place = Object.freeze(new Array(source.dimensions).fill(0)) as CueData["place"];
    this.noData = Object.freeze({ subject: null, amount: 0, place, text: "" });
    this.memory = new Float64Array(source.registers);
    for (const [register, number] of source.numbers) this.memory[register] = Number(number);
    for (const [register, text] of source.texts) this.memory[register] = services.texts.numberOf(text);
    this.operations = source.operations.map((name) => {
      const operation = getOwn(OPERATIONS, name) ?? getOwn(services.library.support?.operations, name);
      if (operation) return operation;
      const advice = "Give load() the `characters`, or update @sortie/runtime.";
      throw new LoadError(source.name, undefined, `It needs "${name}", which this runtime lacks. ${advice}`);
    });
    this.codes = new ProgramCode(program, this.memory);
    this.code = this.codes.plain;
  }

  /** Runs one of the program's routines for the present agent. */
  run(entry: Entry): number {
    const { tape } = this.agent;
    return tape === undefined ? execute(this, this.code.entries[entry]!) : tape.run(this, entry);
  }

  useTracer(tracer: Tracer | undefined): void {
    this.tracer = tracer;
    this.code = tracer ? this.codes.withTracing() : this.codes.plain;
    this.memory[IS_EXPLAINING] = Number(tracer?.facts !== undefined && !tracer.isHurried);
  }

  /** For a handler. Its `elapsed` counts from the time in the slot `since`. */
  callAt(since: number): Call {
    const { call, agent, memory, base } = this;
    // Writing an object costs more than comparing it.
    if (call.agent !== agent) call.agent = agent;
    if (call.body !== agent.body) call.body = agent.body;
    call.dt = memory[DT]!;
    call.elapsed = memory[base + CLOCK]! - memory[base + since]!;
    return call;
  }

  // What the virtual machine calls.

  hears(event: number, name: number): boolean {
    return this.services.texts.isStemOf(name, event);
  }

  query(number: number, at: number, count: number): void {
    const { apply, name } = this.program.functions[number]!;
    try {
      apply(this.memory, at, count, this.asTick);
    } catch (error) {
      this.memory.fill(0, at, at + Math.max(count, 3));
      this.reportGameThrow(`The function ${name}()`, error);
    }
  }

  enterNode(node: LoadedElement): boolean {
    const { memory, base } = this;
    for (let slot = node.memoryAt; slot < node.memoryTo; slot++) memory[base + slot] = 0;
    try {
      node.enter?.(this.asTick, node as LoadedNode);
      return true;
    } catch (error) {
      return this.reportThrow(node, error);
    }
  }

  tickNode(node: LoadedElement): number {
    try {
      const status = node.tick!(this.asTick, node as LoadedNode);
      return status === "running" ? 0 : status === "success" ? 1 : status === "failure" ? 2 : refuseAnswer(status);
    } catch (error) {
      this.reportThrow(node, error);
      return 2;
    }
  }

  exitNode(node: LoadedElement, outcome: number): void {
    try {
      node.exit?.(this.asTick, node as LoadedNode, OUTCOMES[outcome] as Outcome);
    } catch (error) {
      this.reportThrow(node, error);
    }
  }

  /** A node's own test, as a look-ahead: it must leave the random stream where it was. */
  askNode(node: LoadedElement): boolean {
    const stream = this.memory[this.base + RANDOM]! | 0;
    const { test, params } = node.definition!;
    try {
      if (test) return test(this.asTick, node as LoadedNode);
      return params.when?.type !== "condition" || this.boolean(node.params.when as Operand);
    } catch (error) {
      return this.reportThrow(node, error);
    } finally {
      this.memory[this.base + RANDOM] = stream;
    }
  }

  trace(element: LoadedElement, what: number): void {
    const { tracer } = this;
    tracer?.facts?.push(FACT.traced, element.index, what);
    if (what === TRACED.enter) tracer?.enter(element);
    else if (what === TRACED.take) tracer?.take(element);
    else if (what === TRACED.leave) tracer?.exit(element);
    else tracer?.exit(element, OUTCOMES[what] as Outcome);
  }

  fact(at: number, isText: boolean): void {
    this.tracer?.facts?.push(isText ? this.services.texts.textOf(this.memory[at]!) : this.memory[at]!);
  }

  // What a supplied node calls: see `Tick`.

  /** To a node, elements are only what `LoadedNode` shows of them. */
  get asTick(): Tick {
    return this satisfies Record<keyof Tick, unknown> as unknown as Tick;
  }

  get body(): unknown {
    return this.agent.body;
  }

  get dt(): number {
    return this.memory[DT]!;
  }

  get clock(): number {
    return this.memory[this.base + CLOCK]!;
  }

  get isExplaining(): boolean {
    return this.memory[IS_EXPLAINING] === 1;
  }

  /** Works a parameter out, and gives where it lies. */
  place(param: Operand): number {
    if (param.start >= 0) this.run(param.start);
    return (param.at + (this.base & param.mask)) | 0;
  }

  number(param: Operand): number {
    const at = this.place(param);
    return this.memory[at]!;
  }

  boolean(param: Operand): boolean {
    return this.number(param) !== 0;
  }

  text(param: Operand): string {
    return this.services.texts.textOf(this.number(param));
  }

  entity(param: Operand): number {
    return this.number(param);
  }

  point(param: Operand): Position {
    const at = this.place(param);
    this.vector.x = this.memory[at]!;
    this.vector.y = this.memory[at + 1]!;
    if (this.dimensions === 3) this.vector.z = this.memory[at + 2]!;
    return this.vector;
  }

  read(variable: VariableHandle): number {
    return this.memory[(this.base + variable.slot) | 0]!;
  }

  write(variable: VariableHandle, value: number): void {
    this.memory[(this.base + variable.slot) | 0] = value;
    if (variable.isShared || this.tracer !== undefined) this.noteWrite(variable);
  }

  writePoint(variable: VariableHandle, value: Readonly<Position>): void {
    this.memory[this.base + variable.slot + 1] = value.y;
    if (this.dimensions === 3) this.memory[this.base + variable.slot + 2] = value.z ?? 0;
    this.write(variable, value.x);
  }

  assign(variable: VariableHandle, value: Operand): void {
    const from = this.place(value);
    this.memory.copyWithin(this.base + variable.slot, from, from + variable.row.width);
    this.noteWrite(variable);
  }

  private noteWrite(variable: VariableHandle): void {
    if (variable.isShared) this.agent.population.share(this.agent, variable);
    this.tracer?.facts?.push(FACT.wrote, variable.index);
  }

  get(node: LoadedElement, index: number): number {
    return this.memory[(this.base + node.memoryAt + index) | 0]!;
  }

  set(node: LoadedElement, index: number, value: number): void {
    this.memory[(this.base + node.memoryAt + index) | 0] = value;
  }

  setPoint(node: LoadedElement, index: number, { x, y }: Readonly<Position>): void {
    const at = this.base + node.memoryAt + index;
    this.memory[at] = x;
    this.memory[at + 1] = y;
  }

  getLasting(node: LoadedElement, index: number): number {
    return this.memory[this.base + node.lastingAt + index]!;
  }

  setLasting(node: LoadedElement, index: number, value: number): void {
    this.memory[this.base + node.lastingAt + index] = value;
  }

  hasPassed(since: number, seconds: number): boolean {
    return this.memory[this.base + CLOCK]! - since >= seconds - TIME_TOLERANCE;
  }

  random(): number {
    const state = advanceStream(this.memory[this.base + RANDOM]!);
    this.memory[this.base + RANDOM] = state;
    return streamValue(state);
  }

  cue(name: string, data = this.noData): void {
    this.services.cue(this.agent, name, data);
  }

  explain(node: ElementInfo, cause: string): void {
    this.tracer?.facts?.push(FACT.said, node.index, cause);
    this.agent.tape?.report("said", node, cause);
  }

  send(sender: ElementInfo, event: string, delay = 0, to: Agent = this.agent): void {
    sendPlain(this, sender.index, this.services.texts.numberOf(event), delay, to);
  }

  raise(sender: ElementInfo, event: string): void {
    raise(this, sender.index, this.services.texts.numberOf(event));
  }

  tick({ listed }: LoadedElement): Status {
    return this.memory[IS_LEAVING] === 0 ? (OUTCOMES[this.run(listed.tick!)] as Status) : "running";
  }

  halt({ listed }: LoadedElement): void {
    this.run(listed.halt!);
  }

  runningChild({ children, isConcurrent }: LoadedElement): LoadedElement | undefined {
    for (let i = 0; i < children.length; i++) {
      const { slot } = children[i]!.listed;
      if (slot === undefined) continue;
      // Children that take turns share one slot, where the running one's mark is its position from 1.
      const mark = this.memory[this.base + slot]! | 0;
      if (mark > 0) return children[isConcurrent ? i : mark - 1];
      if (!isConcurrent) break;
    }
    return undefined;
  }

  resultOf({ listed: { slot } }: LoadedElement): Status {
    const mark = slot === undefined ? 0 : this.memory[this.base + slot];
    return mark === SUCCEEDED ? "success" : mark === FAILED ? "failure" : "running";
  }

  firstReady(node: LoadedElement, running: LoadedElement): number {
    let position = this.isCommitted(node) ? running.position : 0;
    while (position < running.position && this.run(node.children[position]!.listed.ready!) === 0) position++;
    return position;
  }

  stillHolds({ listed, parent }: LoadedElement): boolean {
    return this.isCommitted(parent!) || this.run(listed.holds!) === 1;
  }

  isCommitted({ listed: { committed } }: LoadedElement): boolean {
    return committed !== undefined && this.run(committed) === 1;
  }

  // Reports.

  /** False if the game threw. */
  cueFor(node: LoadedElement, name: string, data: CueData | undefined): boolean {
    try {
      this.cue(name, data);
      return true;
    } catch (error) {
      return this.reportThrow(node, error);
    }
  }

  report(severity: Report["severity"], element: ElementInfo | undefined, message: string, cause?: unknown): void {
    this.agent.tape?.report(severity, element, message);
    this.services.report({ severity, agent: this.agent.id, element, message, cause });
  }

  reportGameThrow(what: string, error: unknown): void {
    this.report("error", undefined, `${what} threw: ${messageOf(error)}`, error);
  }

  private reportThrow(node: LoadedElement, error: unknown): false {
    const lacksBody = node.definition?.bodies !== undefined && this.agent.body === undefined;
    const reason = lacksBody ? "it needs a body, and this agent has none." : messageOf(error);
    this.tracer?.facts?.push(FACT.threw, node.index, messageOf(error));
    this.report("error", node, `Node "${node.id}" (${node.type}) failed: ${reason}`, error);
    return false;
  }
}
