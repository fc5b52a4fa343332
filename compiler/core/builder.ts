import { type Readiness, readinessOf, type TreeView, truthOf } from "../../schemas/catalogue/readiness.ts";
import type { ValueType } from "../../schemas/formats/values.ts";
import { FACT } from "../../schemas/program/facts.ts";
import {
  addressAfter,
  CLOCK,
  DT,
  FAILED,
  IS_EXPLAINING,
  IS_LEAVING,
  OP,
  OUTCOMES,
  type Outcome,
  RANDOM,
  registerAddress,
  type Status,
  SUCCEEDED,
  TRACED,
} from "../../schemas/program/instructions.ts";
import { Code, type Label } from "../code/code.ts";
import { Condition, type Numeric, Place, Value } from "../code/values.ts";
import type { Element, Node, Variable } from "./elements.ts";
import type { Cause, Fact, FactKind } from "./facts.ts";

export const STATUSES = ["running", "success", "failure"] as const;
const TREE: TreeView<Node> = {
  specOf: (node) => node.spec,
  childrenOf: (node) => node.children,
  takesEach: ({ params }) => (params.each as Value).constant === 1,
};

export const fixedRegister = (register: number): Place => new Place(registerAddress(register));

/** A skipped node has no result. Only a parent that `passesSkips` sees that: to any other it has succeeded. */
export type Reply = Status | "skipped";

/** The game and its tools are told that a skipped node was halted. */
const outcomeOf = (reply: Reply): Status | Outcome => (reply === "skipped" ? "halted" : reply);

/** What a child answered. */
export class Answer {
  constructor(
    readonly value: Value,
    private readonly maySkip = false,
  ) {}

  is(reply: Reply): Condition {
    return reply === "skipped" && !this.maySkip
      ? Condition.of(false)
      : this.value.is(OUTCOMES.indexOf(outcomeOf(reply)));
  }

  get hasResult(): Condition {
    return this.is("running").or(this.is("skipped")).not;
  }
}

/** A value to report, or a text's number, which is reported as that text. */
export type Reported = Numeric | { text: Value };

/** The node whose rule is being written. */
interface Turn {
  node: Node;
  /** Where each answer leads. */
  answers: Map<Reply, Label>;
  /** Where each child's tick starts. */
  children: Map<Node, Label>;
}

function labelIn<Key>(labels: Map<Key, Label>, key: Key, code: Code): Label {
  if (!labels.has(key)) labels.set(key, code.label());
  return labels.get(key)!;
}

/** The root's slots are its own, so the test that its rule starts with can tell too, and is then made only once. */
function isUnderWay(node: Node): Condition {
  const inside = node.isRoot ? (node.chart?.children[0]?.slot ?? node.childSlot) : undefined;
  return inside ? inside.isAtLeast(1).or(node.isActive) : node.isActive;
}

/** What rules are written with. It owns the entering, exiting and halting of nodes, so that a rule holds only itself. */
export class Builder extends Code {
  readonly clock: Value = new Place(CLOCK);
  readonly dt: Value = fixedRegister(DT);
  readonly facts: Fact[] = [];
  /** While this is set, a division by zero is not reported: the code only looks, for an explanation. */
  isQuiet = false;
  private turn: Turn | undefined = undefined;
  /** Where to go when the agent is leaving. By default, out of the routine. */
  private stopAt: Label | undefined = undefined;

  /** Code that `explains` reports facts as it goes. What agents do, and where their slots lie, is the same. */
  constructor(
    readonly explains: boolean,
    /** How many numbers a point is. */
    readonly dimensions: number,
  ) {
    super();
  }

  widthOf(type: ValueType): number {
    return type === "point" ? this.dimensions : 1;
  }

  /** In order. One that finishes starts again on the next tick. */
  tickBackground(nodes: readonly Node[]): void {
    for (const node of nodes) this.tick(node);
  }

  haltBackground(nodes: readonly Node[]): void {
    for (const node of nodes.toReversed()) this.halt(node);
  }

  /** Enters the node if it is not running, ticks it, and exits it if it finishes. */
  tick(node: Node): Answer {
    const { turn: outer } = this;
    const [status, end] = [this.register(), this.label()];
    const turn: Turn = { node, answers: new Map(), children: new Map() };
    this.answers.add(status.at);
    if (outer && node.holder === outer.node) this.place(labelIn(outer.children, node, this));
    this.turn = turn;
    this.note(node, { kind: "ticking" });
    this.if(isUnderWay(node).not, () => this.enter(node));
    if (node.spec.children === "one" && node.children.length === 0) this.answer("failure");
    else node.rule.lower(this, node);
    this.turn = outer;
    const isSkipSeen = node.holder?.kind === "node" && node.holder.rule.passesSkips;
    for (const [answer, label] of turn.answers) {
      this.place(label);
      this.note(node, { kind: "answered", status: answer });
      const reply = answer === "skipped" && !isSkipSeen ? "success" : answer;
      if (reply !== "running") this.exit(node, reply);
      if (node.rule.callsGame && node.role !== "action") this.stopIfLeaving(node);
      this.set(status, OUTCOMES.indexOf(outcomeOf(reply)));
      this.goTo(end);
    }
    this.place(end);
    return new Answer(status, isSkipSeen && turn.answers.has("skipped"));
  }

  /** Ticks the child whose position is `position`, first halting whichever other child runs. */
  switchTo(node: Node, position: Value): Answer {
    const status = this.register();
    this.forChildAt(node, position, (child) => {
      this.if(child.isActive.not.and(node.hasRunningChild), () => this.interrupt(node));
      this.set(status, this.tick(child).value);
    });
    return new Answer(status);
  }

  /** Gives an action one tick, and halts it if it wants more. */
  perform(action: Node): void {
    const [outer, halt, end] = [this.stopAt, this.label(), this.label()];
    this.stopAt = halt;
    this.if(this.tick(action).is("running").not, () => this.goTo(end));
    this.place(halt);
    this.exit(action, "halted");
    this.place(end);
    this.stopAt = outer;
    if (action.children.length > 0 || action.chart || action.rule.callsGame) this.stopIfLeaving(action);
  }

  /** Ends this tick of the node whose rule is being written. */
  answer(status: Reply | Answer): void {
    if (typeof status === "string") {
      this.goTo(this.answerLabel(status));
      return;
    }
    for (const each of ["running", "success", "skipped"] as const) this.if(status.is(each), () => this.answer(each));
    this.answer("failure");
  }

  answerLabel(status: Reply): Label {
    return labelIn(this.turn!.answers, status, this);
  }

  /** Jumps to where the rule ticks this child. */
  skipTo(child: Node): void {
    this.goTo(labelIn(this.turn!.children, child, this));
  }

  forRunningChild(node: Node, write: (child: Node) => void): void {
    const able = node.children.filter(({ slot }) => slot);
    if (node.childSlot) this.switch(node.childSlot, able, ({ mark }) => mark, write);
  }

  forChildAt(node: Node, position: Value, write: (child: Node) => void): void {
    this.switch(position, node.children, (child) => child.position, write);
  }

  /** The position of the running child, or -1. */
  runningPosition(node: Node): Value {
    return node.childSlot?.minus(1) ?? Value.of(-1);
  }

  halt(node: Node): void {
    const exit = () => this.exit(node, "halted");
    this.if(node.isActive, node.children.length > 0 ? () => this.call(node, "halt", exit) : exit);
  }

  /** Halts its running child, to make way for another. */
  interrupt(node: Node): void {
    this.haltChildren(node);
    this.stopIfLeaving(node);
  }

  /** The last first. */
  private haltChildren(node: Node): void {
    this.if(node.hasRunningChild, () =>
      this.call(node, "halt children", () => {
        if (node.childSlot) this.forRunningChild(node, (child) => this.halt(child));
        else for (const child of node.children.toReversed()) this.halt(child);
      }),
    );
  }

  /** A reactive parent's look-ahead, which runs nothing. */
  isReady(node: Node): Condition {
    return this.lookAhead(readinessOf(node, TREE));
  }

  /** False if `node` is a check that does not hold. */
  stillHolds(node: Node): Condition {
    return this.lookAhead(truthOf(node, TREE) ?? true);
  }

  hasPassed(since: Value, seconds: Numeric): Condition {
    return since.compare(OP.PASSED, seconds);
  }

  assign(variable: Variable, value: Numeric): void {
    this.set(variable, value);
    if (variable.isShared) this.do("share", variable.index);
    this.noteWrite(variable);
  }

  noteWrite(variable: Variable): void {
    if (this.explains) this.report([FACT.wrote, variable.index]);
  }

  trace(element: Element, what: number): void {
    this.emit(OP.TRACE, element.index, what);
  }

  /** Ends the tick here if the game has removed or reset the agent. Exit actions are not cut short. */
  stopIfLeaving(after: Element): void {
    for (let each = after; each.holder; each = each.holder) {
      if (each.holder.kind !== "transition" && each.holder.onExit.includes(each as Node)) return;
    }
    this.if(fixedRegister(IS_LEAVING).isTrue, () => this.goTo(this.stopAt ?? this.returnLabel()));
  }

  /** `write` may do work that a game has no use for, since only an explaining run does it. */
  whileExplaining(write: () => void): void {
    if (this.explains) this.if(fixedRegister(IS_EXPLAINING).isTrue, write);
  }

  /** For what only an explanation needs from outside the agent. Both builds ask it of a recorded agent, so a replay has the answers. */
  forExplanation(write: () => void): void {
    this.if(fixedRegister(IS_EXPLAINING).isTrue, write);
  }

  /** For code that only looks: it leaves the agent's random stream where it was. */
  keepingRandom(write: () => void): void {
    const stream = this.keep(new Place(RANDOM));
    write();
    this.set(new Place(RANDOM), stream);
  }

  /** Gives "why not?" its answer. */
  explain(node: Node, cause: Cause, ...values: Reported[]): void {
    this.note(node, { kind: "cause", cause }, ...values);
  }

  /** `test`, which gives that explanation when it is false. */
  explained(test: Condition, node: Node, cause: Cause, ...values: Reported[]): Condition {
    if (!this.explains) return test;
    return test.or(
      Condition.after(() => {
        this.explain(node, cause, ...values);
        return Condition.of(false);
      }),
    );
  }

  note(element: Element, kind: FactKind, ...values: Reported[]): void {
    if (this.explains) this.fact(element, kind, values);
  }

  /** In a rule's `show`. */
  show(node: Node, ...values: Reported[]): void {
    this.fact(node, { kind: "working" }, values);
  }

  private fact(element: Element, kind: FactKind, values: readonly Reported[]): void {
    const fact = { ...kind, element, count: 0 };
    fact.count = this.report([this.facts.push(fact) - 1, ...values]) - 1;
  }

  /** All are worked out before the first is reported, since working one out may report facts of its own. */
  private report(values: readonly Reported[]): number {
    const parts = values.flatMap((each) => {
      const isText = typeof each === "object" && !(each instanceof Value);
      const value = isText ? each.text : Value.of(each);
      const at = value.load(this);
      return Array.from({ length: value.width }, (_, offset) => [addressAfter(at, offset), Number(isText)] as const);
    });
    for (const [at, isText] of parts) this.emit(OP.FACT, at, isText);
    return parts.length;
  }

  private enter(node: Node): void {
    if (node.slot) this.set(node.slot, node.mark);
    for (const slot of new Set([...node.children, ...node.background].map((child) => child.slot)))
      if (slot) this.set(slot, 0);
    this.trace(node, TRACED.enter);
    node.rule.enter?.(this, node);
  }

  private exit(node: Node, end: Outcome | "skipped"): void {
    const outcome = end === "skipped" ? "halted" : end;
    this.haltChildren(node);
    node.rule.exit?.(this, node, end === "skipped" ? "success" : end);
    const keepsResult = node.role === "do" || (node.holder?.kind === "node" && node.holder.isConcurrent);
    const result = outcome === "success" ? SUCCEEDED : FAILED;
    if (node.slot) this.set(node.slot, keepsResult && outcome !== "halted" ? result : 0);
    this.trace(node, OUTCOMES.indexOf(outcome));
  }

  private lookAhead(readiness: Readiness<Node>): Condition {
    if (typeof readiness === "boolean") return Condition.of(readiness);
    if ("not" in readiness) return this.lookAhead(readiness.not).not;
    if ("all" in readiness) return Condition.all(readiness.all.map((part) => this.lookAhead(part)));
    if ("any" in readiness) return Condition.any(readiness.any.map((part) => this.lookAhead(part)));
    const node = readiness.test;
    const { admits, drawsRandom } = node.rule;
    if (!admits) return (node.params.when as Condition | undefined) ?? Condition.of(true);
    return Condition.after(() => {
      if (!drawsRandom && !node.drawsRandom && !this.explains) return admits(this, node);
      const answer = this.register();
      this.keepingRandom(() => this.set(answer, admits(this, node).asNumber));
      const isAdmitted = answer.isTrue;
      this.if(isAdmitted.not, () => this.note(node, { kind: "refused" }));
      return isAdmitted;
    });
  }
}
