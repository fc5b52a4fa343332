import { isRecord } from "../../common/records.ts";
import { FACT } from "../../schemas/program/facts.ts";
import { OP } from "../../schemas/program/instructions.ts";
import type { Program, ProgramElement } from "../../schemas/program/program.ts";
import type { Agent } from "../agents/agent.ts";
import type { Tracer } from "../agents/observing.ts";
import type { Services } from "../agents/services.ts";
import type { RecordedCall, RecordedRun, RecordedTick } from "./records.ts";
import { applyChanges, Departure, forEachChanges, ReplayRunner } from "./replay-runner.ts";

const ROUTINES = ["tick", "halt", "ready", "holds", "committed", "start"] as const;

/** Adds each routine in one element or parameter, with the same routine in the other. */
function pairRoutines(recorded: unknown, own: unknown, pairs: Map<number, number>): void {
  if (typeof recorded !== "object" || typeof own !== "object" || !recorded || !own) return;
  for (const [key, inner] of Object.entries(recorded)) {
    const twin = (own as Record<string, unknown>)[key];
    if (isRecord(inner) || Array.isArray(inner)) pairRoutines(inner, twin, pairs);
    else if (ROUTINES.some((name) => name === key) && typeof inner === "number" && typeof twin === "number")
      pairs.set(inner, twin);
  }
}

const keyOf = (operation: number, subject: number, args: Iterable<number> = []) => [operation, subject, ...args].join();

const firstCalls = new WeakMap<RecordedRun, Map<string, RecordedCall>>();

/** The first asking of each question in a tick. */
function firstCallsIn(tick: RecordedRun): Map<string, RecordedCall> {
  const gather = ({ calls }: RecordedRun): RecordedCall[] =>
    calls.flatMap((call) => [call, ...call.runs.flatMap(gather)]);
  if (!firstCalls.has(tick)) {
    const calls = gather(tick).reverse();
    firstCalls.set(tick, new Map(calls.map((call) => [keyOf(call.operation, call.subject, call.args), call])));
  }
  return firstCalls.get(tick)!;
}

/** The latest answer to a question is looked for among so many calls. A machine that goes round makes thousands. */
const RECENT_CALLS = 200;

/**
 * Runs a build of the recorded program that reports facts. That makes all of the game's calls in the same order, and some
 * more, such as the tests of transitions that came too late to matter. Each of those is given the answer that the same
 * question had elsewhere in the tick. With none, the facts say that it is unknown.
 */
export class ExplainingRunner extends ReplayRunner {
  /** Set whenever a question has no recorded answer. Whoever looks at an agent may clear it. */
  hasGuessed = false;
  /** The tick whose calls answer questions: the one that is running, or the last of the agent that is looked at. */
  tickOf: (agent: Agent) => RecordedTick | undefined = () => undefined;
  /** For each of its operations and functions, that one's number in the recorded program. */
  private readonly numbers: Record<number, number[]>;
  /** By element: its own and its children's routines in the recorded program, and here. */
  private readonly routines = new Map<number, Map<number, number>>();

  constructor(
    program: Program,
    private readonly recorded: Program,
    slots: number,
    services: Services,
  ) {
    super(program, slots, services);
    this.numbers = {
      [OP.APPLY]: program.operations.map((name) => recorded.operations.indexOf(name)),
      [OP.QUERY]: program.functions.map((name) => recorded.functions.indexOf(name)),
    };
  }

  /** An ExactRunner must have replayed the tick. Throws a Departure unless the agent's numbers come to `end`. */
  explainTick(agent: Agent, start: Float64Array, end: Float64Array, tick: RecordedTick, tracer: Tracer): void {
    try {
      this.beginTick(agent, start, tick, tracer);
      this.follow(tick.run, this.original.tick);
      if (end.some((number, slot) => !Object.is(number, this.memory[agent.base + slot])))
        throw new Departure("this Sortie's build of the behaviour does not do what the game's did");
    } finally {
      this.endTick();
    }
  }

  protected override isNext(operation: number, subject: number): boolean {
    return super.isNext(operation, this.numbers[operation]?.[subject] ?? subject);
  }

  protected callOut(operation: number, ownSubject: number, at = 0, count = 0): number {
    const { cursor, memory } = this;
    const subject = this.numbers[operation]?.[ownSubject] ?? ownSubject;
    const isSame = (call: RecordedCall) =>
      call.operation === operation &&
      call.subject === subject &&
      (call.args ?? []).length === count &&
      (call.args ?? []).every((arg, place) => Object.is(arg, memory[at + place]));
    const next = cursor.calls[cursor.next];
    if (next && isSame(next)) {
      cursor.next++;
      this.repeat(next);
      this.giveResults(next, at);
      return next.answer;
    }
    if (operation === OP.TICK) throw new Departure("this Sortie's build of the behaviour ticks another node");
    const tick = this.tickOf(this.agent);
    const twin =
      cursor.calls.slice(Math.max(0, cursor.next - RECENT_CALLS), cursor.next).findLast(isSame) ??
      (tick && firstCallsIn(tick.run).get(keyOf(operation, subject, memory.subarray(at, at + count))));
    if (twin) this.giveResults(twin, at);
    else this.guess(operation, ownSubject, at);
    return twin?.answer ?? 0;
  }

  private guess(operation: number, subject: number, at: number): void {
    const { resultWidths, operations } = this.original;
    const width =
      operation === OP.ASK ? 0 : resultWidths[operation === OP.APPLY ? subject : operations.length + subject]!;
    // An operation with no result, such as a warning, tells nothing.
    if (operation === OP.APPLY && width === 0) return;
    this.memory.fill(0, at, at + width);
    this.hasGuessed = true;
    this.tracer?.facts?.push(FACT.unrecorded);
  }

  private repeat(call: RecordedCall): void {
    const isNode = call.operation !== OP.APPLY && call.operation !== OP.QUERY;
    const isPlan = isNode && this.original.elements[call.subject]?.type === "plan";
    if (isPlan) this.repeatPlanning(call);
    else {
      for (const run of call.runs) {
        this.giveAndTell(run);
        this.rerun(isNode ? call.subject : undefined, run);
      }
      this.giveAndTell(call);
    }
    for (const { kind, element, message } of call.reports) {
      if (kind === "said") this.tracer?.facts?.push(FACT.said, element, message);
      else if (kind === "error" && isNode) this.tracer?.facts?.push(FACT.threw, element, causeIn(message));
    }
  }

  /** A Plan tries effects out on the variables, and undoes them. Neither those writes nor what it tests meanwhile are facts. */
  private repeatPlanning(call: RecordedCall): void {
    const values = () =>
      this.program.allVariables.flatMap(({ slot, row }) => [
        ...this.memory.subarray(this.base + slot, this.base + slot + row.width),
      ]);
    const children = this.recorded.elements.filter(({ parent }) => parent === call.subject);
    let real = values();
    for (const run of call.runs) {
      this.give(run);
      const isOfChild = children.some(({ tick, halt }) => run.entry === tick || run.entry === halt);
      const isImagined = !isOfChild && values().some((value, at) => !Object.is(value, real[at]));
      this.rerun(isImagined ? undefined : call.subject, run);
      if (!isImagined) real = values();
    }
    this.give(call);
  }

  /** With no node, it makes the run's changes and reports nothing. */
  private rerun(node: number | undefined, run: RecordedRun): void {
    const entry = node === undefined ? undefined : this.routinesOf(node).get(run.entry);
    if (entry !== undefined) this.follow(run, entry);
    // The game looked at something else, such as another node's progress.
    else forEachChanges(run, (changes) => applyChanges(changes, this.memory, this.base, this.program.size));
  }

  private giveAndTell(step: RecordedCall | RecordedRun): void {
    this.give(step);
    for (let at = 0; at < step.given.length; at += 2) {
      const slot = step.given[at]!;
      const variable = this.program.allVariables.find((each) => slot >= each.slot && slot < each.slot + each.row.width);
      if (variable) this.tracer?.facts?.push(FACT.wrote, variable.index);
    }
  }

  private follow({ calls }: RecordedRun, entry: number): void {
    const outer = this.cursor;
    this.cursor = { calls, next: 0 };
    this.run(entry);
    this.cursor = outer;
  }

  private routinesOf(node: number): Map<number, number> {
    if (!this.routines.has(node)) {
      const pairs = new Map<number, number>();
      const [recorded, own]: ProgramElement[][] = [this.recorded.elements, this.original.elements];
      for (const [index, { parent }] of recorded!.entries())
        if (index === node || parent === node) pairRoutines(recorded![index], own![index], pairs);
      this.routines.set(node, pairs);
    }
    return this.routines.get(node)!;
  }
}

/** A runtime reports a node's exception after the node's name. */
const causeIn = (message: string): string => message.replace(/^Node ".*?" \(.*?\) failed: /, "");
