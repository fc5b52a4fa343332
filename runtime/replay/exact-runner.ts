import { CLOCK, INSTRUCTION_SIZE, OP, OUTCOMES, RANDOM } from "../../schemas/program/instructions.ts";
import type { Agent } from "../agents/agent.ts";
import type { Tracer } from "../agents/observing.ts";
import type { Changes, RecordedCall, RecordedRun, RecordedTick } from "./records.ts";
import { applyChanges, Departure, ReplayRunner } from "./replay-runner.ts";

const VERBS: Readonly<Record<number, string>> = {
  [OP.TICK]: "ticked",
  [OP.ENTER]: "entered",
  [OP.EXIT]: "exited",
  [OP.ASK]: "asked",
};

/** Runs the very program that the game ran, and holds it to the recording at every call. */
export class ExactRunner extends ReplayRunner {
  /** Told of each cue that the tick gives. */
  onCue: ((name: string) => void) | undefined = undefined;
  /** The agent's numbers as the game had them. */
  private readonly expected = new Float64Array(this.program.size);

  /** Fills in the arguments of the tick's calls. Throws a Departure. */
  replay(agent: Agent, start: Float64Array, tick: RecordedTick, tracer: Tracer | undefined): void {
    try {
      this.beginTick(agent, start, tick, tracer);
      this.expected.set(start);
      this.follow(tick.run, this.original.tick);
    } finally {
      this.endTick();
    }
  }

  protected callOut(operation: number, subject: number, at = 0, count = 0): number {
    const call = this.cursor.calls[this.cursor.next];
    if (!call || !this.isNext(operation, subject))
      throw new Departure(`the replay ${this.inWords({ operation, subject })}, where the game ${this.inWords(call)}`);
    this.cursor.next++;
    this.expect(call.made);
    if (count > 0) call.args = Array.from(this.memory.subarray(at, at + count));
    if (operation === OP.APPLY && this.original.operations[subject] === "cue")
      this.onCue?.(this.services.texts.textOf(this.memory[at + 1]!));
    for (const run of call.runs) {
      if (run.entry >= this.original.code.length / INSTRUCTION_SIZE)
        throw new Departure("the game ran a routine that the program lacks");
      this.giveAndExpect(run);
      this.follow(run, run.entry);
    }
    this.giveAndExpect(call);
    this.giveResults(call, at);
    return call.answer;
  }

  private follow(run: RecordedRun, entry: number): void {
    const outer = this.cursor;
    this.cursor = { calls: run.calls, next: 0 };
    const answer = this.run(entry);
    const missed = run.calls[this.cursor.next];
    if (missed) throw new Departure(`the replay ended, where the game ${this.inWords(missed)}`);
    this.expect(run.made);
    if (answer !== run.answer)
      throw new Departure(
        `the replay answered ${OUTCOMES[answer]}, and the game ${OUTCOMES[run.answer] ?? run.answer}`,
      );
    this.cursor = outer;
  }

  private giveAndExpect(step: RecordedCall | RecordedRun): void {
    this.give(step);
    applyChanges(step.given, this.expected, 0, this.expected.length);
  }

  private expect(made: Changes): void {
    const { expected, memory, base } = this;
    applyChanges(made, expected, 0, expected.length);
    for (let slot = 0; slot < expected.length; slot++) {
      if (Object.is(memory[base + slot], expected[slot])) continue;
      const values = `${memory[base + slot]} in the replay, and ${expected[slot]} in the game`;
      throw new Departure(`${this.slotInWords(slot)} came to ${values}`);
    }
  }

  private slotInWords(slot: number): string {
    if (slot === CLOCK || slot === RANDOM) return slot === CLOCK ? "its clock" : "its random state";
    const variable = this.program.allVariables.find((each) => slot >= each.slot && slot < each.slot + each.row.width);
    return variable ? `“${variable.name}”` : `slot ${slot}`;
  }

  private inWords(call: Pick<RecordedCall, "operation" | "subject"> | undefined): string {
    if (!call) return "did no more";
    const { operation, subject } = call;
    const { operations, functions, elements } = this.original;
    if (operation === OP.APPLY) return `called “${operations[subject] ?? subject}”`;
    if (operation === OP.QUERY) return `called ${functions[subject] ?? subject}()`;
    return `${VERBS[operation] ?? "called"} “${elements[subject]?.name ?? subject}”`;
  }
}
