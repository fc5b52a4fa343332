import { LIMITS } from "../../schemas/problems/limits.ts";
import { execute, holds } from "../code/execute.ts";
import { TRUE } from "../code/instructions.ts";
import type { Translator } from "../code/translate.ts";
import type { Machine } from "../machine/model.ts";
import type { Vector } from "../maths/plane.ts";
import { advanceStream, streamValue } from "../maths/random.ts";
import type { Agent } from "./agent.ts";
import type { Tick } from "./definition.ts";
import {
  CLOCK,
  type CompiledNode,
  type ElementInfo,
  FAILED,
  type Operand,
  type Outcome,
  type Program,
  RANDOM,
  type Report,
  type Status,
  SUCCEEDED,
  TIME_TOLERANCE,
  type Tracer,
  type VariableHandle,
} from "./program.ts";
import { tickSeries } from "./series.ts";
import type { Services } from "./services.ts";

/** Both coordinates of an entity that is not there, so that it is far from everything. */
export const NOWHERE = 1e9;

function refuseAnswer(answer: unknown): never {
  throw new Error(`It answered ${String(answer)}, not "running", "success" or "failure".`);
}

/** Runs one program's nodes, for one agent at a time, and owns their entering and exiting. */
export class Interpreter implements Tick {
  /** What makes the code for an interpreter that explains. */
  static readonly Noting?: typeof Translator;
  /** Replaced when it grows, which a node can cause by spawning: do not hold it across a node's code. */
  memory = new Float64Array(0);
  base = 0;
  // Set from the start, so that every interpreter has one layout.
  agent = undefined as unknown as Agent;
  tracer: Tracer | undefined = undefined;
  dt = 0.5;
  readonly events = new Int32Array(LIMITS.waitingEvents);
  eventCount = 0;
  isExplaining = false;
  /** The innermost machine under `scxml` rules that is being ticked. */
  raisesTo: Machine | undefined = undefined;
  readonly registers: Float64Array;
  readonly elements: ElementInfo[];
  private readonly vector: Vector = { x: 0.5, y: 0.5 };
  private readonly located: Vector = { x: 0.5, y: 0.5 };

  constructor(
    readonly program: Program,
    readonly services: Services,
  ) {
    this.registers = program.code.registers;
    this.elements = program.elements;
  }

  get body(): unknown {
    return this.agent.body;
  }

  get clock(): number {
    return this.memory[this.base + CLOCK]!;
  }

  tick(node: CompiledNode): Status {
    if (this.tracer === undefined) {
      if (node.goesOnAfter !== undefined) return tickSeries(this, node);
      if (node.onlyTests !== undefined) return this.mark(node, holds(this, node.onlyTests) ? "success" : "failure");
    }
    return this.tickAlone(node, this.memory[(this.base + node.slot) | 0] !== node.index);
  }

  /** By its definition, with no shortcut. */
  tickAlone(node: CompiledNode, isEntering: boolean): Status {
    const status = this.call(node, isEntering);
    if (status !== "running") this.exit(node, status);
    return status;
  }

  /** Ticks a state's `do`, unless it has finished: then it rests until the state is entered again. */
  tickActivity(node: CompiledNode): void {
    const mark = this.memory[(this.base + node.slot) | 0]!;
    if (mark < 0) return;
    if (node.goesOnAfter !== undefined && this.tracer === undefined) return void tickSeries(this, node);
    const status = this.call(node, mark === 0);
    if (status !== "running") this.exit(node, status);
  }

  /** Ticks a node once, and halts it if it is still running. */
  perform(node: CompiledNode): void {
    const isBare = node.isBare && this.tracer === undefined;
    const status = this.call(node, !isBare);
    if (!isBare) this.exit(node, status === "running" ? "halted" : status);
  }

  protected call(node: CompiledNode, isEntering: boolean): Status {
    try {
      if (isEntering) this.enter(node);
      const status = node.tick(this, node);
      return status === "running" || status === "success" || status === "failure" ? status : refuseAnswer(status);
    } catch (error) {
      this.reportThrow(node, error);
      return "failure";
    }
  }

  halt(node: CompiledNode): void {
    if (this.memory[this.base + node.slot] === node.index) this.exit(node, "halted");
  }

  enter(node: CompiledNode): void {
    const { memory, base } = this;
    memory[base + node.slot] = node.index;
    for (let slot = node.memoryAt; slot < node.clearTo; slot++) memory[base + slot] = 0;
    this.tracer?.enter(node);
    if (node.enter !== undefined) node.enter(this, node);
  }

  exit(node: CompiledNode, outcome: Outcome): void {
    if (node.children.length > 0) this.haltChildren(node);
    if (node.exit !== undefined) this.callExit(node, outcome);
    this.mark(node, outcome);
    this.tracer?.exit(node, outcome);
  }

  /** Notes how a node ended. */
  mark<Result extends Outcome>(node: CompiledNode, outcome: Result): Result {
    this.memory[(this.base + node.slot) | 0] = outcome === "success" ? SUCCEEDED : outcome === "failure" ? FAILED : 0;
    return outcome;
  }

  private haltChildren(node: CompiledNode): void {
    if (node.isConcurrent) {
      for (let i = node.children.length - 1; i >= 0; i--) this.halt(node.children[i]!);
      return;
    }
    const child = this.runningChild(node);
    if (child !== undefined) this.exit(child, "halted");
  }

  private callExit(node: CompiledNode, outcome: Outcome): void {
    try {
      node.exit?.(this, node, outcome);
    } catch (error) {
      this.reportThrow(node, error);
    }
  }

  runningChild(node: CompiledNode): CompiledNode | undefined {
    if (node.children.length === 0) return undefined;
    const index = this.memory[this.base + node.childrenAt]! | 0;
    return index > 0 ? (this.elements[index] as CompiledNode) : undefined;
  }

  resultOf(node: CompiledNode): Status {
    const mark = this.memory[this.base + node.slot];
    return mark === SUCCEEDED ? "success" : mark === FAILED ? "failure" : "running";
  }

  firstReady(node: CompiledNode, running: CompiledNode): number {
    const end = execute(this, node.firstReadyAt!, running.readyAt);
    return end === running.readyAt ? running.position : end.a;
  }

  stillHolds(node: CompiledNode): boolean {
    return holds(this, node.readyAt);
  }

  /** A node's own test, as a look-ahead: it must leave the random stream where it was. */
  ask(index: number): boolean {
    const node = this.elements[index] as CompiledNode;
    const stream = this.memory[this.base + RANDOM]! | 0;
    try {
      return node.definition.test?.(this, node) ?? true;
    } catch (error) {
      this.reportThrow(node, error);
      return false;
    } finally {
      this.memory[this.base + RANDOM] = stream;
    }
  }

  number(param: Operand): number {
    if (param.start !== TRUE) execute(this, param.start);
    return this.registers[param.at]!;
  }

  boolean(param: Operand): boolean {
    return param.at < 0 ? holds(this, param.start) : this.number(param) !== 0;
  }

  text(param: Operand): string {
    return this.services.texts.textOf(this.number(param));
  }

  entity(param: Operand): number {
    return this.number(param);
  }

  point(param: Operand): Vector {
    this.vector.x = this.number(param);
    this.vector.y = this.registers[param.at + 1]!;
    return this.vector;
  }

  locate(entityRegister: number, pointRegister: number): void {
    const entity = this.registers[entityRegister]!;
    const isFound = entity !== 0 && this.services.locate(entity, this.located);
    this.registers[pointRegister] = isFound ? this.located.x : NOWHERE;
    this.registers[pointRegister + 1] = isFound ? this.located.y : NOWHERE;
  }

  read(variable: VariableHandle): number {
    return this.memory[this.base + variable.slot]!;
  }

  write(variable: VariableHandle, value: number): void {
    this.memory[this.base + variable.slot] = value;
    if (variable.isShared) this.agent.population.share(this.agent, variable);
  }

  assign(variable: VariableHandle, value: Operand): void {
    if (value.start !== TRUE) execute(this, value.start);
    const { memory, registers } = this;
    memory[this.base + variable.slot] = registers[value.at]!;
    if (variable.type === "point") memory[this.base + variable.slot + 1] = registers[value.at + 1]!;
    if (variable.isShared) this.agent.population.share(this.agent, variable);
  }

  get(node: CompiledNode, index: number): number {
    return this.memory[this.base + node.memoryAt + index]!;
  }

  set(node: CompiledNode, index: number, value: number): void {
    this.memory[this.base + node.memoryAt + index] = value;
  }

  getLasting(node: CompiledNode, index: number): number {
    return this.memory[this.base + node.lastingAt + index]!;
  }

  setLasting(node: CompiledNode, index: number, value: number): void {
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

  cue(name: string): void {
    this.services.cue(this.agent, name);
  }

  send(sender: CompiledNode, event: string, delay = 0, to: Agent = this.agent): void {
    if (to.population.post(to, event, delay)) return;
    const reason = `${LIMITS.waitingEvents} events already wait for agent ${to.id}`;
    this.report("warning", sender, `The event "${event}" from "${sender.id}" was dropped: ${reason}.`);
  }

  raise(sender: CompiledNode, event: string): void {
    if (this.raisesTo) this.raisesTo.raised.push(this.services.texts.numberOf(event));
    else this.send(sender, event);
  }

  // What only the explaining interpreter of `runtime/debug/` acts on.
  note(_probe: number, _holds: boolean): void {}
  beforeRound(_machine: Machine, _event: number): void {}
  explain(_node: CompiledNode, _cause: string): void {}

  report(severity: Report["severity"], element: ElementInfo | undefined, message: string, cause?: unknown): void {
    this.services.report({ severity, agent: this.agent.id, element, message, cause });
  }

  reportThrow(node: CompiledNode, error: unknown): void {
    const lacksBody = node.definition.bodies !== undefined && this.agent.body === undefined;
    const reason = lacksBody
      ? "it needs a body, and this agent has none."
      : error instanceof Error
        ? error.message
        : error;
    this.report("error", node, `Node "${node.id}" (${node.definition.type}) failed: ${String(reason)}`, error);
  }
}
