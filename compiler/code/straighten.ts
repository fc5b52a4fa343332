// Rules are written for the reader: a child's answer goes into a register, and its parent tests that register. This pass
// lets each jump go past the tests whose answer is already known there, and drops the writes that nothing then reads.
import { type Address, OP, OPERANDS } from "../../schemas/program/instructions.ts";
import { type Code, JUMP, type Step } from "./code.ts";

/** What some addresses are known to hold, the latest first. */
interface Known {
  at: Address;
  /** NaN for one that has been overwritten with something unknown. */
  value: number;
  earlier: Known | undefined;
}

/** Looking further back finds little, and would make long runs of code slow to compile. */
const MOST_RECALLED = 8;

const isPureTest = (operation: number) => operation <= OP.SWITCH || (operation >= OP.LESS && operation <= OP.HEARS);

function recall(known: Known | undefined, at: Address): number {
  for (let each = known, steps = 0; each && steps < MOST_RECALLED; each = each.earlier, steps++) {
    if (each.at === at) return each.value;
  }
  return Number.NaN;
}

/** Replaces each successor of `step` by what `change` gives. `holds` is what its `a` must be, to go that way. */
function redirect(step: Step, change: (successor: Step, holds?: number) => Step, ifTrue?: number): void {
  if (step.next) step.next = change(step.next, ifTrue);
  if (step.otherwise) step.otherwise = change(step.otherwise);
  if (step.target) step.target = change(step.target);
  step.cases = step.cases?.map((each, index) => change(each, step.b + index));
}

/** The first real instruction from `start` on. */
function destination(start: Step): Step {
  let step = start;
  while (step.operation === JUMP) step = step.next!;
  if (start.operation === JUMP) start.next = step;
  return step;
}

/** Every instruction that can be reached, in an order in which a test's true branch follows it. */
function reachable(entries: readonly Step[], pass: number): Step[] {
  const found: Step[] = [];
  const open: Step[] = [];
  const arrive = (label: Step) => {
    const step = destination(label);
    if (step.number !== pass) {
      step.number = pass;
      step.arrivals = 0;
      open.push(step);
    }
    step.arrivals++;
    return step;
  };
  for (const entry of entries) {
    arrive(entry).arrivals++;
    for (let step = open.pop(); step; step = open.pop()) {
      found.push(step);
      const waiting = open.length;
      redirect(step, arrive);
      for (const each of open.splice(waiting).reverse()) open.push(each);
    }
  }
  return found;
}

function threadJumps(steps: readonly Step[], { numbers, isConstant }: Constants): void {
  const inherited = new Map<Step, Known | undefined>();

  function pastKnownTests(start: Step, known: Known | undefined): Step {
    for (let step = start; ; ) {
      const value = step.operation <= OP.SWITCH ? recall(known, step.a) : Number.NaN;
      if (Number.isNaN(value)) return step;
      if (step.cases) step = step.cases[value - step.b] ?? step.otherwise!;
      else step = value >= numbers.get(step.b)! && value <= numbers.get(step.c)! ? step.next! : step.otherwise!;
    }
  }

  function knownAfter({ operation, a, b }: Step, earlier: Known | undefined): Known | undefined {
    if (operation === OP.MOVE) return { at: a, value: isConstant(b) ? numbers.get(b)! : recall(earlier, b), earlier };
    if (operation >= OP.ADD && operation <= OP.MAX) return { at: a, value: Number.NaN, earlier };
    return isPureTest(operation) || operation >= OP.TRACE ? earlier : undefined;
  }

  for (const step of steps) {
    const after = knownAfter(step, inherited.get(step));
    const isEquality = step.operation === OP.RANGE && step.b === step.c;
    const follow = (successor: Step, holds?: number) => {
      const known = holds === undefined ? after : { at: step.a, value: holds, earlier: after };
      if (known && successor.arrivals === 1) inherited.set(successor, known);
      return pastKnownTests(successor, known);
    };
    redirect(step, follow, isEquality ? numbers.get(step.b) : undefined);
  }
}

function dropUseless(steps: readonly Step[], answers: ReadonlySet<Address>): void {
  const read = new Set<Address>();
  for (const { operation, a, b, c } of steps) {
    const operands = OPERANDS[operation]!;
    if (operands[0] === "@" && operation !== OP.MOVE) read.add(a);
    if (operands[1] === "@") read.add(b);
    if (operands[2] === "@") read.add(c);
  }
  for (let index = steps.length - 1; index >= 0; index--) {
    const step = steps[index]!;
    const { operation, a, next, otherwise, cases } = step;
    const isUnread = operation === OP.MOVE && answers.has(a) && !read.has(a);
    const isMoot = isPureTest(operation) && !cases && destination(next!) === destination(otherwise!);
    if (isUnread || isMoot) step.operation = JUMP;
  }
}

type Constants = Pick<Code, "numbers" | "isConstant">;

/** Gives the program's instructions, each with its `number`. Each entry's `next` is then its first instruction. */
export function straighten(code: Code): Step[] {
  threadJumps(reachable(code.entries, -2), code);
  dropUseless(reachable(code.entries, -3), code.answers);
  const steps = reachable(code.entries, -4);
  for (const [number, step] of steps.entries()) step.number = number;
  return steps;
}
