// A second copy of a program's code, for its recorded agents, with a call to the recorder on each side of every
// instruction that reaches outside. So agents that are not recorded pay nothing for those calls.
import { getOwn } from "../../common/records.ts";
import { DT, INSTRUCTION_SIZE, OP, registerAddress } from "../../schemas/program/instructions.ts";
import type { Program } from "../../schemas/program/program.ts";
import { SELF_CONTAINED } from "../agents/operations.ts";
import { type Code, isIdle } from "../agents/program-code.ts";
import type { Runner } from "../agents/runner.ts";
import { ARITHMETIC } from "../vm/arithmetic.ts";
import type { Operation } from "../vm/execute.ts";
import { LinkedCode } from "../vm/link.ts";

/** An instruction that reaches outside. */
export interface CallSite {
  operation: number;
  /** The number of its element, operation or function. */
  subject: number;
  /** The address of its results, and how many there are. */
  resultsAt: number;
  resultWidth: number;
}

export interface CallWatcher {
  call(site: CallSite): void;
  returned(site: CallSite, answer: number): void;
}

// Where an instruction's successors lie among its integers.
const [TARGET, NEXT, OTHERWISE] = [3, 4, 5];
const MOST_ANSWERS = 3;

/** For each answer, from 0, the successor that it leads to. */
function successorsOf(operation: number): number[] {
  if (operation === OP.TICK) return [TARGET, NEXT, OTHERWISE];
  return operation === OP.ENTER || operation === OP.ASK ? [OTHERWISE, NEXT] : [NEXT];
}

/** Whether the instruction at that place in the code may write to the running agent's numbers, with no call outside. */
function writesAgent({ code, operations }: Program, at: number): boolean {
  const [operation, isOnSlot] = [code[at]!, code[at + 1]! >= 0];
  if (operation !== OP.APPLY)
    return isOnSlot && (operation === OP.MOVE || (operation >= OP.ADD && operation <= OP.EVENT));
  const name = operations[code[at + 3]!]!;
  return getOwn(SELF_CONTAINED, name) !== undefined && (isOnSlot || getOwn(ARITHMETIC, name) === undefined);
}

export class WatchedCode {
  /** Of the agent that is running. */
  watcher: CallWatcher | undefined = undefined;
  /** Set whenever the code writes to an agent's numbers. The watcher clears it. */
  hasWritten = false;
  private readonly program: Program;
  private readonly sites: CallSite[] = [];
  private plain: Code | undefined = undefined;
  private traced: Code | undefined = undefined;

  constructor(private readonly runner: Runner) {
    const { sites } = this;
    const { source } = runner.program;
    // The calls are APPLY instructions, with the site and the answer in place of a count of arguments.
    const operations = runner.operations as Operation<Runner>[];
    const before = operations.push((_v, _at, site) => this.watcher?.call(sites[site]!)) - 1;
    const after = operations.length;
    operations.push((_v, _at, both) => this.watcher?.returned(sites[(both / MOST_ANSWERS) | 0]!, both % MOST_ANSWERS));
    const noteWrite = operations.length;
    operations.push(() => {
      this.hasWritten = true;
    });
    const code = [...source.code];
    const add = (...instruction: number[]) => code.push(...instruction) / INSTRUCTION_SIZE - 1;
    const anywhere = registerAddress(DT);
    for (let at = 0; at < source.code.length; at += INSTRUCTION_SIZE) {
      const moved = code.slice(at, at + INSTRUCTION_SIZE);
      const site = this.siteOf(moved);
      if (!site) {
        // Of several writes in a row, the last will do.
        if (writesAgent(source, at) && !writesAgent(source, code[at + NEXT]! * INSTRUCTION_SIZE))
          code[at + NEXT] = add(OP.APPLY, anywhere, 0, noteWrite, code[at + NEXT]!, 0);
        continue;
      }
      const number = sites.push(site) - 1;
      for (const [answer, place] of successorsOf(site.operation).entries())
        moved[place] = add(OP.APPLY, anywhere, number * MOST_ANSWERS + answer, after, moved[place]!, 0);
      code.splice(at, INSTRUCTION_SIZE, OP.APPLY, anywhere, number, before, add(...moved), 0);
    }
    this.program = { ...source, code };
  }

  get code(): Code {
    if (this.runner.tracer === undefined) this.plain ??= this.link(false);
    else this.traced ??= this.link(true);
    return (this.runner.tracer === undefined ? this.plain : this.traced)!;
  }

  private link(isTraced: boolean): Code {
    const { memory, program } = this.runner;
    return new LinkedCode(this.program, program.elements).link(
      memory,
      (operation, a) => (!isTraced && operation >= OP.TRACE) || isIdle(operation, program.elements[a]!),
    );
  }

  private siteOf([operation = 0, a = 0, , c = 0]: number[]): CallSite | undefined {
    const { source, elements } = this.runner.program;
    if (operation === OP.APPLY || operation === OP.QUERY) {
      if (operation === OP.APPLY && getOwn(SELF_CONTAINED, source.operations[c]!)) return undefined;
      const listed = source.resultWidths?.[operation === OP.APPLY ? c : source.operations.length + c];
      // Loading does not verify these, as only a recorder reads them.
      const resultWidth = Math.max(0, Math.min(listed! | 0, source.registers));
      return { operation, subject: c, resultsAt: a, resultWidth };
    }
    const callsNode = operation === OP.TICK || operation === OP.ENTER || operation === OP.EXIT || operation === OP.ASK;
    if (!callsNode || isIdle(operation, elements[a]!)) return undefined;
    return { operation, subject: a, resultsAt: 0, resultWidth: 0 };
  }
}
