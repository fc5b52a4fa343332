// Exiting and entering states. Each state has one routine for each, however many transitions pass through it.
import { addressAfter, TICK_NUMBER, TRACED } from "../../schemas/program/instructions.ts";
import { Condition, Place, Value } from "../code/values.ts";
import { type Builder, fixedRegister } from "../core/builder.ts";
import type { Node, State, Transition } from "../core/elements.ts";
import { type EventSource, emptyEvent, hasRoundEvent, roundEvent, stateEvent } from "../core/event-data.ts";
import { ancestry, forActiveChildren } from "./active.ts";
import { hasStored, type Move } from "./domains.ts";
import { startMissingTimers, startTimers } from "./timers.ts";

const TICK = fixedRegister(TICK_NUMBER);

function isComplete(state: State): Condition {
  const { form, children } = state;
  if (form === "parallel") return Condition.all([state.isActive, ...children.map(isComplete)]);
  return Condition.any(children.filter((child) => child.form === "final").map((child) => child.isActive));
}

export class Moves {
  readonly root: State;
  readonly isScxml: boolean;
  /** Both lie as the states' slots do. This has the mark of each state that is about to be entered. */
  private readonly chosen: Place;
  /** The number of the tick in which the state in each slot was entered. */
  private readonly enteredIn: Place;

  private constructor(
    private readonly code: Builder,
    private readonly machine: Node,
  ) {
    this.root = machine.chart!;
    this.isScxml = machine.params.rules === "scxml";
    this.chosen = code.register(this.root.inside.width + 1);
    this.enteredIn = code.register(this.root.inside.width + 1);
  }

  static of(code: Builder, machine: Node): Moves {
    return code.once(machine, "moves", () => new Moves(code, machine));
  }

  /** Whether an active state was entered in this tick. */
  isFresh(state: State): Condition {
    return state.slot && !this.isScxml ? this.beside(this.enteredIn, state.slot).is(TICK) : Condition.of(false);
  }

  /** Keeps the round's event for whatever reads it. */
  beginRound(event: EventSource | undefined): void {
    const { code, machine } = this;
    if (!machine.event) return;
    code.set(hasRoundEvent(code, machine), event ? 1 : 0);
    if (event || this.isScxml) machine.event.fill(code, event ?? emptyEvent(code));
  }

  start(): void {
    const { code, root } = this;
    if (this.isScxml) this.beginRound(undefined);
    for (const { stored } of root.family.flatMap(({ histories }) => histories)) code.set(stored.part(0), 0);
    startTimers(code, root);
    this.enterTargets(root, root.initial);
  }

  /** After a restore, starts the timers and enters the states that the save lacked. */
  repair(state: State): void {
    const { code } = this;
    startMissingTimers(code, state);
    if (state.form === "parallel") {
      for (const region of state.children)
        code.if(
          region.isActive,
          () => this.repair(region),
          () => this.enterDownFrom(region),
        );
    } else if (state.children.length > 0) {
      const inner = state.children.filter(({ fields, children }) => fields.length + children.length > 0);
      code.if(
        state.inside.part(0).isTrue,
        () => forActiveChildren(code, state, (child) => this.repair(child), inner),
        () => this.enterInside(state),
      );
    }
  }

  announce({ transition, domain }: Move): void {
    this.code.trace(transition, TRACED.take);
    if (domain) this.code.note(transition, { kind: "domain", domain });
  }

  exitFor({ transition: { source }, domain }: Move): void {
    if (!domain) return;
    // The way from the domain down to the source is known to be active.
    const outermost = ancestry(source, domain).at(-1);
    if (outermost) this.exitState(outermost);
    else this.exitInside(domain);
  }

  act(transition: Transition): void {
    const { code } = this;
    code.stopIfLeaving(this.machine);
    if (transition.actions.length > 0) this.callAndCheck(transition, "act", () => this.perform(transition.actions));
  }

  enterFor({ transition, domain }: Move): void {
    if (domain) this.enterTargets(domain, transition.targets);
  }

  /** The innermost and last first. */
  exitInside(state: State): void {
    const { code } = this;
    if (state.children.length === 0) return;
    code.call(state, "exit inside", () => {
      if (state.form !== "parallel") forActiveChildren(code, state, (child) => this.exitState(child));
      else for (const region of state.children.toReversed()) code.if(region.isActive, () => this.exitState(region));
    });
  }

  private exitState(state: State): void {
    const { code } = this;
    code.call(state, "exit", () => {
      for (const { stored } of state.children.length > 0 ? state.histories : []) code.set(stored, state.inside);
      this.exitInside(state);
      if (state.activity) code.halt(state.activity);
      this.perform(state.onExit);
      code.set(state.slot!, 0);
      code.trace(state, TRACED.leave);
    });
  }

  private enterState(state: State): void {
    const { code } = this;
    this.callAndCheck(state, "enter", () => {
      code.set(state.slot!, state.mark);
      if (state.activity) code.set(state.activity.slot!, 0);
      if (!this.isScxml) code.set(this.beside(this.enteredIn, state.slot!), TICK);
      code.trace(state, TRACED.enter);
      this.takeEvent(state);
      startTimers(code, state);
      this.perform(state.onEnter);
      if (this.isScxml && state.form === "final") this.announceDone(state.parent!);
    });
  }

  private takeEvent({ event, parent }: State): void {
    const { code, machine } = this;
    if (!event) return;
    code.if(
      hasRoundEvent(code, machine).isTrue,
      () => event.fill(code, roundEvent(code, machine)),
      () => event.fill(code, stateEvent(code, parent!)),
    );
  }

  private announceDone(state: State): void {
    const { parent } = state;
    const raise = ({ id }: State) => this.code.do("raise", this.machine.index, Value.text(`done.state.${id}`));
    if (!parent) return;
    raise(state);
    if (parent.form === "parallel") this.code.if(isComplete(parent), () => raise(parent));
  }

  /** Enters what lies inside `domain` on the way to `targets`, and then what lies inside those. */
  private enterTargets(domain: State, targets: readonly State[]): void {
    const [target] = targets;
    if (!target) return;
    const way = ancestry(target, domain).reverse();
    const isStraight = target.form !== "history" && way.every(({ parent }) => parent!.form === "compound");
    if (targets.length === 1 && isStraight) {
      for (const state of way) this.enterState(state);
      this.enterTargets(target, target.initial);
    } else {
      this.choose(domain, targets);
      this.enterInside(domain);
    }
  }

  /** Follows what `choose` has marked, and elsewhere each state's `initial`. */
  private enterInside(state: State): void {
    const { code } = this;
    if (state.children.length === 0) return;
    this.callAndCheck(state, "enter inside", () => {
      const marks = [...new Set(state.children.map(({ slot }) => slot!.at))].map((at) => this.chosenAt(new Place(at)));
      code.if(Condition.all(marks.map((mark) => mark.is(0))), () => this.choose(state, state.initial));
      if (state.form === "parallel") for (const region of state.children) this.enterDownFrom(region);
      else code.switch(marks[0]!, state.children, ({ mark }) => mark, this.enterDownFrom);
    });
  }

  private readonly enterDownFrom = (state: State): void => {
    this.code.set(this.chosenAt(state.slot!), 0);
    this.enterState(state);
    this.enterInside(state);
  };

  /** Marks the way down from `domain` to each target. A history stands for what it has stored, or else for its default. */
  private choose(domain: State, targets: readonly State[]): void {
    const { code } = this;
    const markWayTo = (target: State) => {
      for (const state of domain.contains(target) ? ancestry(target, domain) : [])
        code.set(this.chosenAt(state.slot!), state.mark);
    };
    for (const target of targets) {
      const parent = target.parent!;
      if (target.form !== "history" || parent.children.length === 0) {
        markWayTo(target.form === "history" ? parent : target);
        continue;
      }
      const recall = () => {
        const { inside } = parent.contains(domain) ? domain : parent;
        const width = target.isDeep ? inside.width : 1;
        markWayTo(parent);
        code.set(this.chosenAt(inside).part(0, width), target.stored.part(inside.at - parent.inside.at, width));
      };
      code.if(hasStored(target), recall, () => this.choose(domain, target.initial));
    }
  }

  /** Forgets a way that was marked and then not followed. */
  forgetChosen(): void {
    for (let offset = 0; offset < this.root.inside.width; offset++) this.code.set(this.chosen.part(offset), 0);
  }

  private perform(actions: readonly Node[]): void {
    for (const action of actions) this.code.perform(action);
  }

  /** An action in the routine may have removed the agent. */
  private callAndCheck(owner: object, name: string, write: () => void): void {
    this.code.call(owner, name, write);
    this.code.stopIfLeaving(this.machine);
  }

  private chosenAt(slot: Place): Place {
    return this.beside(this.chosen, slot);
  }

  private beside(registers: Place, slot: Place): Place {
    return new Place(addressAfter(registers.at, slot.at - this.root.inside.at));
  }
}
