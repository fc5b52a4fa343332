import { toList } from "../../common/records.ts";
import { Chart, type ChartState, type ChartTransition, canBeTogether } from "../../schemas/chart.ts";
import type { BehaviourNode, Transition as TransitionSource } from "../../schemas/formats/behaviour-types.ts";
import { isExpression } from "../../schemas/formats/values.ts";
import type { Role } from "../../schemas/program/program.ts";
import { present } from "../../schemas/walk.ts";
import { type Duration, type Element, type Field, type Node, State, Transition } from "../core/elements.ts";
import { type EventSource, stateEvent } from "../core/event-data.ts";
import type { Unit } from "../core/unit.ts";

/** Reads one machine's states and transitions. */
export class ChartReader {
  readonly root: State;
  private readonly chart: Chart;
  private readonly states = new Map<ChartState, State>();

  constructor(
    private readonly unit: Unit,
    source: BehaviourNode,
    private readonly machine: Node,
    private readonly readNode: (source: BehaviourNode, holder: Element, role: Role) => Node,
  ) {
    this.chart = new Chart(source, []);
    // All states come first, so that those inside one have a run of indexes.
    this.root = this.addState(this.chart.root, undefined);
    this.fillState(this.chart.root);
  }

  private addState(source: ChartState, parent: State | undefined): State {
    const { unit } = this;
    const { element, kind } = source;
    const state = unit.inventory.add(
      unit.name,
      element.id,
      element.name,
      (naming) => new State(naming, this.machine, parent, kind),
    );
    if (kind === "history" && !parent?.parent) throw unit.fault(state, "A history state needs a parent state.");
    if ((kind === "history" || kind === "final") && source.children.length + source.histories.length > 0) {
      throw unit.fault(state, `A ${kind} state cannot hold other states.`);
    }
    if (element.committed && (kind === "history" || kind === "final"))
      throw unit.fault(state, `A ${kind} state cannot be committed.`);
    if (element.committed) state.commit();
    this.states.set(source, state);
    if (parent && kind !== "history") unit.states.set(state.id, state);
    state.children = source.children.map((child) => this.addState(child, state));
    state.histories = source.histories.map((history) => this.addState(history, state));
    state.lastInside = unit.inventory.elements.length;
    return state;
  }

  private fillState(source: ChartState): void {
    const { element } = source;
    const state = this.states.get(source)!;
    state.initial = this.targets(state, element.initial, this.chart.defaultTargets(source));
    state.isDeep = element.deep ?? false;
    if (state.form === "history") return;
    state.result = element.result === "failure" ? "failure" : "success";
    state.onEnter = this.actions(element.enter, state);
    state.activity = element.do && !element.do.disabled ? this.readNode(element.do, state, "do") : undefined;
    state.onExit = this.actions(element.exit, state);
    state.transitions = this.chart.transitionsOf(source).map((each) => this.transition(each, state));
    this.unit.inventory.nested(state.behaviour, state.id, () => {
      for (const child of [...source.children, ...source.histories]) this.fillState(child);
    });
  }

  private targets(owner: Element, ids: TransitionSource["to"], found: ChartState[]): State[] {
    const unknown = toList(ids).find((id) => !this.chart.states.has(id));
    if (unknown !== undefined && !this.chart.namesDisabled(ids)) {
      throw this.unit.fault(owner, `There is no state "${unknown}" in this machine.`);
    }
    if (Array.isArray(ids) && found.some((a) => found.some((b) => !canBeTogether(a, b)))) {
      throw this.unit.fault(owner, "Its states are not in different parallel regions.");
    }
    return found.map((target) => this.states.get(target)!);
  }

  private actions(sources: BehaviourNode[] | undefined, holder: Element): Node[] {
    return present(sources).map((source) => this.readNode(source, holder, "action"));
  }

  private transition({ element, targets }: ChartTransition, source: State): Transition {
    const { unit } = this;
    const ends = targets.map((target) => this.states.get(target)!.name).join(", ");
    const name = element.name || (ends && `${source.parent ? source.name : "Any state"} → ${ends}`);
    const made = unit.inventory.add(unit.name, element.id, name, (naming) => new Transition(naming, source));
    if (element.for !== undefined && element.when === undefined) throw unit.fault(made, '"for" needs a "when".');
    made.written = element;
    made.targets = this.targets(made, element.to, targets);
    made.events = toList(element.on);
    const isTimedEvent = made.events.length > 0 && element.for !== undefined;
    const refuse = () => {
      throw unit.fault(made, 'A "when" with "for" is tested between events too, so it cannot read the event.');
    };
    made.when =
      element.when === undefined ? undefined : unit.condition(element.when, made, isTimedEvent ? refuse : undefined);
    if (element.after !== undefined) made.after = this.duration(made, "after", element.after, source.keepEntryTime());
    if (element.for !== undefined) {
      // How long one condition has held says nothing of another, so a save knows this timer by its condition.
      const since = source.field(`${made.id} since ${element.when}`, "timer");
      made.holding = this.duration(made, "for", element.for, since);
    }
    made.done = element.done;
    made.isInternal = element.internal ?? false;
    made.isForced = element.forced ?? false;
    made.actions = this.actions(element.actions, made);
    return made;
  }

  private duration(owner: Transition, name: string, given: TransitionSource["after"], since: Field): Duration {
    const kept = isExpression(given) ? owner.source.field(`${owner.id} ${name}`, "timer") : undefined;
    const event: EventSource = (field) => stateEvent(this.unit.inventory.code, owner.source)(field);
    return { since, kept, seconds: this.unit.value(given, "number", owner, event) };
  }
}
