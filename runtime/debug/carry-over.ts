import { activeIn } from "../core/active.ts";
import type { Agent } from "../core/agent.ts";
import type { Interpreter } from "../core/interpreter.ts";
import {
  CLOCK,
  type CompiledNode,
  type ElementInfo,
  FIRST_EVENT,
  RANDOM,
  type VariableHandle,
} from "../core/program.ts";
import { loadValue, storeValue } from "../core/values.ts";
import { startTimers } from "../machine/enabled.ts";
import {
  type CompiledState,
  type CompiledTransition,
  contains,
  type Duration,
  type Machine,
} from "../machine/model.ts";
import { enterInside } from "../machine/moves.ts";
import { outlineOf, type Part } from "./outline.ts";

/** Copies what one agent is doing into another, whose behaviour is a later version, matching parts by id. */
class Transfer {
  private readonly old: Float64Array;
  private readonly oldParts = new Map<string, Part>();
  private readonly wasActive: Set<ElementInfo>;
  private readonly carried = new Set<ElementInfo>();
  /** States whose active child no longer exists. */
  private readonly emptied: { machine: Machine; state: CompiledState }[] = [];

  constructor(
    private readonly from: Agent,
    private readonly run: Interpreter,
  ) {
    const { program, run: oldRun } = from.population;
    this.old = oldRun.memory.slice(from.base, from.base + program.size);
    this.wasActive = new Set(activeIn(this.old, program.root));
    for (const [part, { key }] of outlineOf(program)) this.oldParts.set(key, part as Part);
  }

  all(): void {
    for (const part of outlineOf(this.run.program).keys() as Iterable<Part>) {
      const before = part.kind === "node" && this.twinOf(part);
      if (before) this.copy(before.lastingAt, part.lastingAt, part.definition.lasting ?? 0);
    }
    this.node(this.run.program.root);
    // Starting timers may have drawn from it.
    this.copy(RANDOM, RANDOM);
    this.releaseDropped();
    for (const { machine, state } of this.emptied) enterInside(this.run, machine, state);
  }

  private twinOf<Own extends Part>(part: Own): Own | undefined {
    const twin = this.oldParts.get(outlineOf(this.run.program).get(part)?.key ?? "");
    const isOtherType = twin?.kind === "node" && part.kind === "node" && twin.definition !== part.definition;
    return isOtherType ? undefined : (twin as Own | undefined);
  }

  private copy(from: number, to: number, count = 1): void {
    this.run.memory.set(this.old.subarray(from, from + count), this.run.base + to);
  }

  private mark(part: CompiledNode | CompiledState): void {
    this.run.memory[this.run.base + part.slot] = part.index;
  }

  /** False if it was not running. */
  private node(node: CompiledNode): boolean {
    const before = this.twinOf(node);
    if (!before || !this.wasActive.has(before)) return false;
    this.carried.add(before);
    this.mark(node);
    this.copy(before.memoryAt, node.memoryAt, node.definition.memory ?? 0);
    if (node.machine && before.machine) this.machine(node.machine, before.machine);
    else if (!node.isConcurrent) node.children.some((child) => this.node(child));
    else for (const child of node.children) this.runningOrResult(child, before.children);
    return true;
  }

  /** A slot tells a finished node's result only while that node stays with the same parent. */
  private runningOrResult(node: CompiledNode, formerSiblings: readonly (CompiledNode | undefined)[]): void {
    const before = this.twinOf(node);
    if (!this.node(node) && before && formerSiblings.includes(before)) this.copy(before.slot, node.slot);
  }

  private machine(machine: Machine, before: Machine): void {
    for (const history of machine.histories) this.history(history);
    // With nothing to carry over, it starts afresh on its next tick.
    if (!machine.root.children.some((state) => this.holdsActive(state))) return;
    this.timers(machine.root, before.root);
    this.inside(machine, machine.root);
  }

  private holdsActive(state: CompiledState): boolean {
    const before = this.twinOf(state);
    return (!!before && this.wasActive.has(before)) || state.children.some((child) => this.holdsActive(child));
  }

  private inside(machine: Machine, state: CompiledState): void {
    const { children } = state;
    const leaf = (each: CompiledState): boolean =>
      each.children.length > 0 ? each.children.some(leaf) : this.holdsActive(each);
    const chosen =
      state.form === "parallel" ? children : [children.find(leaf) ?? children.find((child) => this.holdsActive(child))];
    for (const child of chosen) {
      if (!child) {
        if (children.length > 0) this.emptied.push({ machine, state });
        continue;
      }
      const twin = this.twinOf(child);
      const before = twin && this.wasActive.has(twin) ? twin : undefined;
      this.mark(child);
      this.timers(child, before);
      if (child.activity) this.runningOrResult(child.activity, [before?.activity]);
      this.inside(machine, child);
    }
  }

  /** A literal duration takes its new value; one that was worked out on entry keeps what it came to. */
  private timers(state: CompiledState, before: CompiledState | undefined): void {
    startTimers(this.run, state);
    const enteredAt = before?.timed.find(({ after }) => after)?.after?.sinceSlot;
    const carry = (duration: Duration | undefined, former: Duration | undefined, sinceSlot = former?.sinceSlot) => {
      if (duration && sinceSlot !== undefined) this.copy(sinceSlot, duration.sinceSlot);
      if (duration && former && duration.valueSlot >= 0 && former.valueSlot >= 0)
        this.copy(former.valueSlot, duration.valueSlot);
    };
    for (const transition of state.timed) {
      const twin: CompiledTransition | undefined = this.twinOf(transition);
      const former = twin?.source === before ? twin : undefined;
      carry(transition.after, former?.after, enteredAt);
      carry(transition.holding, former?.holding);
    }
  }

  /** What was stored is kept if it is still a whole way down from the parent. */
  private history(history: CompiledState): void {
    const before = this.twinOf(history);
    if (before?.form !== "history" || this.old[before.storeAt] === 0) return;
    const wasStored = (state: CompiledState) => {
      const twin = this.twinOf(state);
      return (
        !!twin &&
        contains(before.parent!, twin) &&
        this.old[before.storeAt + twin.slot - before.parent!.insideFrom] === twin.index
      );
    };
    const stored: CompiledState[] = [];
    const gather = ({ children, form }: CompiledState): boolean => {
      const kept = form === "parallel" ? children : children.filter(wasStored).slice(0, 1);
      stored.push(...kept);
      return children.length === 0 || (kept.length > 0 && kept.every(gather));
    };
    if (!gather(history.parent!)) return;
    for (const { slot, index } of stored)
      this.run.memory[this.run.base + history.storeAt + slot - history.parent!.insideFrom] = index;
  }

  /** Lets nodes that no longer run give back what they held, such as a slot. States' exit actions are not run. */
  private releaseDropped(): void {
    const dropped = [...this.wasActive].filter(
      (part) => part.kind === "node" && !this.carried.has(part),
    ) as CompiledNode[];
    this.from.body = this.run.agent.body;
    this.from.population.visit(this.from, (run) => {
      for (const node of dropped.reverse()) if (!node.machine) node.exit?.(run, node, "halted");
    });
  }
}

/**
 * Makes `to`, just spawned in another runtime, go on from where `from` is: with its clock, random stream, waiting events
 * and variables, and in its states and nodes where those still exist. `from` is of no further use.
 * A variable takes its new starting value if its default has changed, or if it is in `restarted`.
 */
export function carryOver(from: Agent, to: Agent, restarted: ReadonlySet<string>): void {
  const [old, next] = [from.population, to.population];
  old.fetchShared(from);
  const { texts, queues } = old.services;
  next.run.memory[to.base + CLOCK] = from.clock;
  for (const { name, due } of queues.list(old.run.memory, from.base + FIRST_EVENT)) {
    next.services.queues.add(
      next.run.memory,
      to.base + FIRST_EVENT,
      next.services.texts.numberOf(texts.textOf(name)),
      due,
    );
  }
  // Subtrees may have variables of one name, which are matched in order.
  const unmatched: VariableHandle[] = [...old.program.allVariables];
  for (const variable of next.program.allVariables) {
    const { name, type, scope, initial, slot } = variable;
    const place = unmatched.findIndex((each) => each.name === name && each.type === type && each.scope === scope);
    const [before] = place < 0 ? [] : unmatched.splice(place, 1);
    if (!before || restarted.has(name) || JSON.stringify(before.initial) !== JSON.stringify(initial)) continue;
    storeValue(
      next.run.memory,
      to.base + slot,
      loadValue(old.run.memory, from.base + before.slot, type, texts),
      next.services.texts,
    );
    if (variable.isShared) next.share(to, variable);
  }
  next.visit(to, (run) => new Transfer(from, run).all());
}
