// The virtual machine. It knows no node and no statechart: docs/porting.md says what each instruction does.
import { CLOCK, EVENT_SIZE, type Op, TIME_TOLERANCE } from "../../schemas/program/instructions.ts";
import type { Instruction } from "./link.ts";

/** Its arguments lie in `memory` from `at`, `count` numbers in all. Its result replaces them. */
export type Operation<Host> = (memory: Float64Array, at: number, count: number, host: Host) => void;

/** What a program runs on, and how it reaches the world outside. */
export interface Machine<Node> {
  /** Replaced when it grows, which the game can cause by spawning: read it again after every call out. */
  readonly memory: Float64Array;
  /** Where the running agent's slots start. */
  readonly base: number;
  readonly registerCount: number;
  /** This tick's, one after another. */
  readonly events: Float64Array;
  readonly operations: readonly Operation<never>[];
  hears(event: number, name: number): boolean;
  query(number: number, at: number, count: number): void;
  /** False if it threw. */
  enterNode(node: Node): boolean;
  /** Gives the place of its answer in OUTCOMES. */
  tickNode(node: Node): number;
  exitNode(node: Node, outcome: number): void;
  askNode(node: Node): boolean;
  trace(node: Node, what: number): void;
  fact(at: number, isText: boolean): void;
}

/**
 * Runs a routine, and gives what it returns. The cases are literal numbers because V8 makes a jump table only of those.
 * `| 0` spares each sum its overflow check.
 */
export function execute<Node>(machine: Machine<Node>, start: Instruction<Node>): number {
  const { base } = machine;
  let { memory } = machine;
  let at = start;
  for (;;) {
    // The commonest instructions have a loop of their own, which keeps them clear of all that a call makes V8 reload.
    for (;;) {
      if (at.operation === (0 satisfies Op["RANGE"])) {
        const value = memory[(at.a + (base & at.aMask)) | 0]!;
        // One branch rather than two, since the processor often guesses it wrong.
        at = +(value >= at.lowest) & +(value <= at.highest) ? at.next : at.otherwise;
      } else if (at.operation === (1 satisfies Op["SWITCH"])) {
        const index = ((memory[(at.a + (base & at.aMask)) | 0]! | 0) - at.b) | 0;
        at = index >= 0 && index < at.cases.length ? at.cases[index]! : at.otherwise;
      } else if (at.operation === (4 satisfies Op["MOVE"])) {
        memory[(at.a + (base & at.aMask)) | 0] = memory[(at.b + (base & at.bMask)) | 0]!;
        at = at.next;
      } else break;
    }
    if (at.operation === (2 satisfies Op["TICK"])) {
      const status = machine.tickNode(at.node);
      memory = machine.memory;
      at = status === 0 ? at.target : status === 1 ? at.next : at.otherwise;
      continue;
    }
    if (at.operation === (3 satisfies Op["RETURN"])) return at.a;
    if (at.operation === (5 satisfies Op["CALL"])) {
      execute(machine, at.target);
      memory = machine.memory;
      at = at.next;
      continue;
    }
    const a = (at.a + (base & at.aMask)) | 0;
    const b = (at.b + (base & at.bMask)) | 0;
    const c = (at.c + (base & at.cMask)) | 0;
    let holds = true;
    switch (at.operation) {
      case 6 satisfies Op["LESS"]:
        holds = memory[a]! < memory[b]!;
        break;
      case 7 satisfies Op["AT_MOST"]:
        holds = memory[a]! <= memory[b]!;
        break;
      case 8 satisfies Op["EQUAL"]:
        holds = memory[a] === memory[b];
        break;
      case 9 satisfies Op["PASSED"]:
        holds = memory[base + CLOCK]! - memory[a]! >= memory[b]! - TIME_TOLERANCE;
        break;
      case 10 satisfies Op["HEARS"]:
        holds = machine.hears(memory[a]! | 0, memory[b]! | 0);
        break;
      case 11 satisfies Op["ADD"]:
        memory[a] = memory[b]! + memory[c]!;
        break;
      case 12 satisfies Op["SUBTRACT"]:
        memory[a] = memory[b]! - memory[c]!;
        break;
      case 13 satisfies Op["MULTIPLY"]:
        memory[a] = memory[b]! * memory[c]!;
        break;
      case 14 satisfies Op["DIVIDE"]:
        memory[a] = memory[b]! / memory[c]!;
        break;
      case 15 satisfies Op["REMAINDER"]:
        memory[a] = memory[b]! % memory[c]!;
        break;
      case 16 satisfies Op["MIN"]:
        memory[a] = Math.min(memory[b]!, memory[c]!);
        break;
      case 17 satisfies Op["MAX"]:
        memory[a] = Math.max(memory[b]!, memory[c]!);
        break;
      case 18 satisfies Op["COPY"]:
        for (let offset = 0; offset < at.c; offset++) memory[a + offset] = memory[b + offset]!;
        break;
      case 19 satisfies Op["LOAD"]:
        memory[a] = isRegister(machine, b + (memory[c]! | 0)) ? memory[b + (memory[c]! | 0)]! : 0;
        break;
      case 20 satisfies Op["STORE"]:
        if (isRegister(machine, b + (memory[c]! | 0))) memory[b + (memory[c]! | 0)] = memory[a]!;
        break;
      case 21 satisfies Op["EVENT"]:
        memory[a] = machine.events[(memory[b]! | 0) * EVENT_SIZE + at.c] ?? 0;
        break;
      case 22 satisfies Op["APPLY"]:
        machine.operations[at.c]!(memory, a, at.b, machine as never);
        memory = machine.memory;
        break;
      case 23 satisfies Op["QUERY"]:
        machine.query(at.c, a, at.b);
        memory = machine.memory;
        break;
      case 24 satisfies Op["ENTER"]:
        holds = machine.enterNode(at.node);
        memory = machine.memory;
        break;
      case 25 satisfies Op["EXIT"]:
        machine.exitNode(at.node, at.b);
        memory = machine.memory;
        break;
      case 26 satisfies Op["ASK"]:
        holds = machine.askNode(at.node);
        memory = machine.memory;
        break;
      case 27 satisfies Op["TRACE"]:
        machine.trace(at.node, at.b);
        memory = machine.memory;
        break;
      case 28 satisfies Op["FACT"]:
        machine.fact(a, at.b === 1);
    }
    at = holds ? at.next : at.otherwise;
  }
}

function isRegister({ registerCount }: Machine<unknown>, index: number): boolean {
  return index >= 0 && index < registerCount;
}
