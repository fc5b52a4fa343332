// Rules are written for the reader: a child's answer goes into a register, and its parent tests that register. This pass
// lets each jump go past the tests whose answer is already known there, and drops the writes that nothing then reads.
import { type Address, OP, OPERANDS } from "../../schemas/program/instructions.ts";
import { type Code, JUMP, type Step } from "./code.ts";
import { exactly, type Known, learn, recall, shared } from "./known.ts";

const isPureTest = (operation: number) => operation <= OP.SWITCH || (operation >= OP.LESS && operation <= OP.HEARS);

/** Replaces each successor of `step` by what `change` gives. `way` is a case's number, or whether a test has held. */
function redirect(step: Step, change: (successor: Step, way?: number | boolean) => Step): void {
  if (step.next) step.next = change(step.next, true);
  if (step.otherwise) step.otherwise = change(step.otherwise, false);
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
      if (open.length > waiting + 1) for (const each of open.splice(waiting).reverse()) open.push(each);
    }
  }
  return found;
}

function threadJumps(steps: readonly Step[], { numbers, isConstant }: Constants): void {
  const inherited = new Map<Step, Known | undefined>();
  const ready: Step[] = [];

  /** Where a test leads, if that is known. */
  function outcome({ operation, a, b, c, cases, next, otherwise }: Step, all: Known | undefined): Step | undefined {
    const known = operation <= OP.SWITCH ? recall(all, a) : undefined;
    if (!known) return undefined;
    const [value, lowest, highest] = [exactly(known), numbers.get(b)!, numbers.get(c)!];
    if (cases) return Number.isNaN(value) ? undefined : (cases[value - b] ?? otherwise);
    if (!Number.isNaN(value)) return value >= lowest && value <= highest ? next : otherwise;
    if (known.lowest === lowest && known.highest === highest) return known.learnt ? next : otherwise;
    return undefined;
  }

  function knownAfter({ operation, a, b, c }: Step, earlier: Known | undefined, way: number | boolean = false) {
    if (typeof way === "number") return learn(earlier, true, a, way);
    if (operation === OP.RANGE) return learn(earlier, way, a, numbers.get(b)!, numbers.get(c));
    if (operation === OP.MOVE)
      return learn(earlier, "written", a, isConstant(b) ? numbers.get(b)! : exactly(recall(earlier, b)));
    if (operation >= OP.ADD && operation <= OP.MAX) return learn(earlier, "written", a, Number.NaN);
    return isPureTest(operation) || operation >= OP.TRACE ? earlier : undefined;
  }

  function visit(step: Step, before: Known | undefined): void {
    step.arrivals = -1;
    redirect(step, (successor, way) => {
      const known = knownAfter(step, before, way);
      inherited.set(successor, inherited.has(successor) ? shared(inherited.get(successor), known) : known);
      if (--successor.arrivals === 0) ready.push(successor);
      let target = successor;
      for (let next = outcome(target, known); next; next = outcome(target, known)) target = next;
      return target;
    });
  }

  // An instruction waits for all that lead to it. Where a routine or a loop starts, nothing is known.
  for (const start of steps) {
    if (start.arrivals > 0) visit(start, undefined);
    for (let step = ready.pop(); step; step = ready.pop()) visit(step, inherited.get(step));
  }
}

const isPlainReturn = ({ operation, a }: Step) => operation === OP.RETURN && a === 0;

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
    const isLastCall = operation === OP.CALL && isPlainReturn(destination(next!));
    if (isLastCall) step.next = step.target;
    if (isUnread || isMoot || isLastCall) step.operation = JUMP;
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
