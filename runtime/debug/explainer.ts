import { holds } from "../code/execute.ts";
import { activeIn } from "../core/active.ts";
import type { Agent } from "../core/agent.ts";
import { Interpreter } from "../core/interpreter.ts";
import type { CompiledNode, ElementInfo, Operand, Report, Status, Tracer, VariableHandle } from "../core/program.ts";
import { loadValue } from "../core/values.ts";
import { hasWaited, NO_EVENT } from "../machine/enabled.ts";
import { type CompiledState, type CompiledTransition, contains, isActive, type Machine } from "../machine/model.ts";
import { Evidence, type Reading } from "./evidence.ts";
import { NotingTranslator } from "./noting-translator.ts";
import { unfinishedWaits } from "./standing.ts";

const gathering = new WeakMap<Agent, Evidence>();

/** The interpreter, taking notes. It decides nothing: every answer is its base class's. */
export class Explainer extends Interpreter {
  static override readonly Noting = NotingTranslator;
  override isExplaining = true;
  private readings: Reading[] = [];
  private current: CompiledNode | undefined;
  private isSurveying = false;

  private get evidence(): Evidence | undefined {
    return gathering.get(this.agent);
  }

  protected override call(node: CompiledNode, isEntering: boolean): Status {
    const { evidence, current: outer } = this;
    this.current = node;
    const status = super.call(node, isEntering);
    this.current = outer;
    evidence?.ticked.set(node, status);
    return status;
  }

  override ask(index: number): boolean {
    const isReady = super.ask(index);
    if (!isReady) this.evidence?.refusals.add(this.elements[index]!);
    return isReady;
  }

  override explain(node: CompiledNode, cause: string): void {
    this.evidence?.causes.set(node, cause);
  }

  override report(
    severity: Report["severity"],
    element: ElementInfo | undefined,
    message: string,
    cause?: unknown,
  ): void {
    if (element && cause instanceof Error) this.evidence?.causes.set(element, `it threw “${cause.message}”`);
    if (!this.isSurveying) super.report(severity, element, message, cause);
  }

  override write(variable: VariableHandle, value: number): void {
    super.write(variable, value);
    if (this.current) this.evidence?.writes.push({ variable, by: this.current });
  }

  override assign(variable: VariableHandle, value: Operand): void {
    super.assign(variable, value);
    if (this.current) this.evidence?.writes.push({ variable, by: this.current });
  }

  override note(index: number, holds: boolean): void {
    const { evidence } = this;
    const probe = this.program.code.probes[index]!;
    if (!evidence) return;
    if (probe.kind === "test") {
      const { comparison } = probe;
      const value = (at: number | undefined) =>
        comparison && loadValue(this.registers, at ?? 0, comparison.type, this.services.texts);
      this.readings.push({ probe, holds, left: value(comparison?.left.at), right: value(comparison?.right.at) });
    } else {
      if (probe.kind === "answer") evidence.evaluations.set(probe.owner, { holds, readings: this.readings });
      this.readings = [];
    }
  }

  /** A round stops at its first pick, so to say whether the others were true they are all tested before it. */
  override beforeRound(machine: Machine, event: number): void {
    const { evidence } = this;
    if (!evidence) return;
    const picks: CompiledTransition[] = [];
    const { texts } = this.services;
    const survey = (state: CompiledState): void => {
      const heard =
        event === NO_EVENT ? state.eventless : state.onEvent.filter(({ events }) => texts.matches(events, event));
      for (const transition of heard) {
        const isEnabled = holds(this, transition.when) && hasWaited(this, transition);
        const standing = {
          event: event === NO_EVENT ? undefined : texts.textOf(event),
          when: evidence.evaluations.get(transition),
          waitsFor: unfinishedWaits(this, transition),
          isEnabled,
          wasFresh: state.isFresh && event === NO_EVENT && !machine.isScxml,
          picks,
        };
        evidence.standings.set(transition, [...(evidence.standings.get(transition) ?? []), standing]);
      }
      for (const child of state.children) if (isActive(this, child)) survey(child);
    };
    this.isSurveying = true;
    survey(machine.root);
    this.isSurveying = false;
  }
}

function noting(evidence: Evidence, earlier: Tracer | undefined): Tracer {
  const takenFor = (state: ElementInfo) =>
    ([...evidence.taken.keys()] as CompiledTransition[]).findLast(
      ({ domain }) => domain && contains(domain, state as CompiledState),
    );
  return {
    enter(element) {
      const by = element.kind === "state" ? takenFor(element) : undefined;
      if (by) evidence.enteredBy.set(element, by);
      evidence.entered.add(element);
      earlier?.enter(element);
    },
    exit(element, outcome) {
      const by = element.kind === "state" ? takenFor(element) : undefined;
      if (by) evidence.leftBy.set(element, by);
      evidence.exited.set(element, outcome);
      earlier?.exit(element, outcome);
    },
    hear(event) {
      evidence.events.push(event);
      earlier?.hear?.(event);
    },
    take(transition) {
      const standing = evidence.standings.get(transition)?.at(-1);
      standing?.picks.push(transition as CompiledTransition);
      // Taken again, it moves to the end.
      evidence.taken.delete(transition);
      evidence.taken.set(transition, standing);
      earlier?.take(transition);
    },
  };
}

/** Gathers what each of `agents` does while `tick` runs. Their runtime must have been given the explainer. */
export function gatherEvidence(agents: readonly Agent[], tick: () => void): Evidence[] {
  const tracers = agents.map((agent) => agent.tracer);
  const all = agents.map((agent) => {
    const { run, program } = agent.population;
    if (!run.isExplaining) throw new Error("To explain a tick, create the Runtime with the `explainer` option.");
    const evidence = new Evidence();
    for (const element of activeIn(run.memory.subarray(agent.base), program.root)) evidence.activeBefore.add(element);
    gathering.set(agent, evidence);
    agent.tracer = noting(evidence, agent.tracer);
    return evidence;
  });
  try {
    tick();
  } finally {
    for (const [index, agent] of agents.entries()) {
      gathering.delete(agent);
      agent.tracer = tracers[index];
    }
  }
  return all;
}
