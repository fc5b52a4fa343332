import { toList } from "../../common/records.ts";
import { Chart, type ChartState, type ChartTransition, canBeTogether } from "../../schemas/chart.ts";
import type { BehaviourNode, Transition } from "../../schemas/formats/behaviour-types.ts";
import { present } from "../../schemas/walk.ts";
import { DESCEND, end, FALSE, Instruction, TRUE } from "../code/instructions.ts";
import type { CompiledNode } from "../core/program.ts";
import { CompiledState, CompiledTransition, type Duration, Machine } from "../machine/model.ts";
import { domainOf, fixedEntries } from "../machine/targets.ts";
import { placeActiveMarks } from "./memory-plan.ts";
import type { Unit } from "./unit.ts";

export class MachineCompiler {
  private readonly chart: Chart;
  private readonly states = new Map<ChartState, CompiledState>();
  /** States that share a slot are never active together, so they can share the time of entry too. */
  private readonly entryTimeSlots = new Map<number, number>();
  readonly machine: Machine;

  constructor(
    private readonly unit: Unit,
    source: BehaviourNode,
    isOutermost: boolean,
    private readonly compileNode: (source: BehaviourNode) => CompiledNode,
  ) {
    const { builder } = unit;
    this.chart = new Chart(source, []);
    // All states come first, so that those inside one have a run of indexes.
    const root = this.addState(this.chart.root, undefined);
    this.machine = new Machine(root, source.params?.rules === "scxml", isOutermost);
    this.machine.canFinish = root.children.some((state) => state.form === "final");
    builder.reserve(placeActiveMarks(root, builder.size) - builder.size);
    this.fillState(this.chart.root);
    this.machine.isPlain = !(this.machine.isScxml || this.machine.samples || this.machine.canFinish || builder.Noting);
    for (const transition of [...this.states.values()].flatMap((state) => [...state.eventless, ...state.onEvent])) {
      const { domain, targets, aimsAtHistory } = transition;
      transition.entered = domain && !aimsAtHistory ? fixedEntries(domain, targets) : undefined;
    }
  }

  private addState(source: ChartState, parent: CompiledState | undefined): CompiledState {
    const { builder, name } = this.unit;
    const state = builder.add(name, source.element, (...info) => new CompiledState(...info, source.kind, parent));
    if (source.kind === "history" && !parent?.parent)
      throw this.unit.fault(state, "A history state needs a parent state.");
    if (
      (source.kind === "history" || source.kind === "final") &&
      source.children.length + source.histories.length > 0
    ) {
      throw this.unit.fault(state, `A ${source.kind} state cannot hold other states.`);
    }
    this.states.set(source, state);
    if (parent && source.kind !== "history") this.unit.states.set(state.id, state);
    state.children = source.children.map((child) => this.addState(child, state));
    state.histories = source.histories.map((history) => this.addState(history, state));
    state.lastInside = builder.elements.length - 1;
    return state;
  }

  private fillState(source: ChartState): void {
    const { builder } = this.unit;
    const { element } = source;
    const state = this.states.get(source)!;
    state.initial = this.targets(state, element.initial, this.chart.defaultTargets(source));
    if (state.form === "history") {
      state.deep = element.deep ?? false;
      state.storeAt = builder.reserve(Math.max(1, state.parent!.insideTo - state.parent!.insideFrom));
      this.machine.histories.push(state);
      return;
    }
    state.result = element.result === "failure" ? "failure" : "success";
    if (this.machine.isScxml) state.doneEvent = builder.texts.numberOf(`done.state.${state.id}`);
    state.onEnter = this.actions(element.enter);
    state.activity = element.do && !element.do.disabled ? this.compileNode(element.do) : undefined;
    state.activities = [...(state.parent?.activities ?? []), ...toList(state.activity)];
    state.onExit = this.actions(element.exit);
    const transitions = this.chart.transitionsOf(source);
    for (const each of transitions) {
      const transition = this.transition(each, state);
      (transition.events.length > 0 ? state.onEvent : state.eventless).push(transition);
      if (transition.after || transition.holding) state.timed.push(transition);
    }
    this.writeScan(
      state,
      transitions.filter(({ element }) => toList(element.on).length === 0),
    );
    builder.nested(state.behaviour, state.id, () => {
      for (const child of [...source.children, ...source.histories]) this.fillState(child);
    });
  }

  /** One run of jumps for a state's whole list, each condition leading to the next when it is false. */
  private writeScan(state: CompiledState, eventless: ChartTransition[]): void {
    const descends = !this.machine.isScxml && state.form === "compound" && state.children.length > 0;
    state.scanInside = descends ? new Instruction(DESCEND, state.insideFrom) : end(0, state);
    state.scan = eventless.reduceRight((next, { element: { when } }, place) => {
      const transition = state.eventless[place]!;
      transition.scanOn = next;
      const chosen = end(0, transition);
      return when === undefined ? chosen : this.unit.condition(when, transition).branch(chosen, next);
    }, state.scanInside);
  }

  private targets(owner: { id: string }, ids: Transition["to"], found: ChartState[]): CompiledState[] {
    const unknown = toList(ids).find((id) => !this.chart.states.has(id));
    if (unknown !== undefined && !this.chart.namesDisabled(ids)) {
      throw this.unit.fault(owner, `There is no state "${unknown}" in this machine.`);
    }
    if (Array.isArray(ids) && found.some((a) => found.some((b) => !canBeTogether(a, b)))) {
      throw this.unit.fault(owner, "Its states are not in different parallel regions.");
    }
    return found.map((target) => this.states.get(target)!);
  }

  private actions(sources: BehaviourNode[] | undefined): CompiledNode[] {
    const nodes = present(sources).map(this.compileNode);
    for (const node of nodes) this.machine.actions.push(node);
    return nodes;
  }

  private transition({ element, targets }: ChartTransition, source: CompiledState): CompiledTransition {
    const { unit } = this;
    const { builder } = unit;
    const ends = targets.map((target) => this.states.get(target)!.name).join(", ");
    const name = element.name || (ends && `${source.parent ? source.name : "Any state"} → ${ends}`);
    const made = builder.add(unit.name, { id: element.id, name }, (...info) => new CompiledTransition(...info, source));
    if (element.for !== undefined && element.when === undefined) throw unit.fault(made, '"for" needs a "when".');
    made.targets = this.targets(made, element.to, targets);
    made.events = toList(element.on).map((event) => builder.texts.numberOf(event));
    const when = element.when === undefined ? undefined : unit.condition(element.when, made);
    const isTestedAlone = made.events.length > 0 || element.for !== undefined || builder.Noting;
    if (when && isTestedAlone) made.when = when.branch(TRUE, FALSE);
    if (element.after !== undefined) made.after = this.duration(element.after, this.entryTimeSlot(source), made);
    if (element.for !== undefined) made.holding = this.duration(element.for, builder.reserve(1), made);
    made.done = element.done;
    made.waits = !!(made.after || made.holding || made.done);
    made.internal = element.internal ?? false;
    made.actions = this.actions(element.actions);
    made.aimsAtHistory = made.targets.some((target) => target.form === "history");
    made.domain = made.targets.length > 0 ? domainOf(made, made.targets) : undefined;
    this.machine.samples ||= made.holding !== undefined;
    return made;
  }

  private entryTimeSlot({ slot }: CompiledState): number {
    if (!this.entryTimeSlots.has(slot)) this.entryTimeSlots.set(slot, this.unit.builder.reserve(1));
    return this.entryTimeSlots.get(slot)!;
  }

  private duration(value: Transition["after"], sinceSlot: number, owner: CompiledTransition): Duration {
    const seconds = this.unit.operand(value, "number", owner);
    return { seconds, sinceSlot, valueSlot: seconds.start === TRUE ? -1 : this.unit.builder.reserve(1) };
  }
}
