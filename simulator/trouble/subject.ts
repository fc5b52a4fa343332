import type { Compilation } from "../../compiler/compile.ts";
import type { Element, Node, State, Transition } from "../../compiler/core/elements.ts";
import type { Fact } from "../../compiler/core/facts.ts";
import type { Agent, Outcome } from "../../runtime/index.ts";
import type { TroubleKind } from "../../schemas/formats/trouble-kinds.ts";
import type { Facts } from "../../schemas/program/facts.ts";
import type { Simulation } from "../game/simulation.ts";
import type { Actor } from "../stage/actor.ts";
import { type ElementRef, TICKS_PER_SECOND } from "../stage/frame.ts";
import { Conditions } from "./conditions.ts";

/** Watches one agent for one kind of trouble. Each call is optional. */
export interface Detector {
  enter?(element: Element): void;
  exit?(element: Element, outcome: Outcome | undefined): void;
  take?(transition: Transition): void;
  hear?(event: string): void;
  /** Only for an agent that is followed in detail: the facts that its program reports, and what its nodes say. */
  facts?: { [Kind in Fact["kind"]]?: (fact: Fact & { kind: Kind }, values: Facts) => void };
  said?(node: Node, cause: string): void;
  afterTick?(): void;
  /** A few times a second, between ticks, while it lives. */
  glance?(): void;
  /** At the end of a scenario that was watched from its start. */
  conclude?(): void;
}

/** What is known of a run over all its agents. */
export interface Watch {
  /** The number of ticks that have been run. */
  readonly present: number;
  /** Whether any agent has entered or taken it. */
  hasReached(element: ElementRef): boolean;
  /** The most times that one agent has entered a state. */
  mostEntries(state: State): number;
  /** Whether it has run or succeeded for any agent. */
  hasWorked(node: Node): boolean;
  raise(subject: AgentSubject, kind: TroubleKind, element: ElementRef, text: string): void;
}

/** One life of one agent, in the preview or in a game, as detectors see it. */
export class AgentSubject {
  /** Its active states and running nodes, with the times at which they were entered. */
  readonly active = new Map<Element, number>();
  /** How often it has entered each state. */
  readonly entries = new Map<Element, number>();
  readonly conditions = new Conditions();

  constructor(
    readonly watch: Watch,
    readonly compilation: Compilation,
    readonly name: string,
    /** Another object after a rewind. */
    public agent: Agent,
  ) {
    for (const { element } of agent.active()) this.active.set(compilation.elements[element.index - 1]!, this.now);
  }

  /** In seconds since the run began. */
  get now(): number {
    return this.watch.present / TICKS_PER_SECOND;
  }

  secondsIn(element: Element): number {
    return this.now - (this.active.get(element) ?? this.now);
  }

  get innermostStates(): State[] {
    return [...this.active.keys()]
      .filter((each) => each.kind === "state")
      .filter(({ children }) => children.length === 0);
  }

  /** The running nodes that act, as against those that only run others. */
  get actions(): Node[] {
    return [...this.active.keys()]
      .filter((each) => each.kind === "node")
      .filter(({ children, chart }) => children.length === 0 && !chart);
  }

  /** Where to point for trouble with the body as a whole. */
  get busiest(): Element {
    return (
      this.actions.findLast(({ spec }) => spec.category === "movement") ??
      this.innermostStates.at(-1) ??
      this.compilation.root
    );
  }

  raise(kind: TroubleKind, element: ElementRef, text: string): void {
    this.watch.raise(this, kind, element, text);
  }
}

export interface SimulationWatch extends Watch {
  simulation: Simulation;
  /** False after an edit, or a change to the past: then what came before is not known. */
  isFromStart: boolean;
}

/** One in the preview, which has a body and a scenario. */
export class Subject extends AgentSubject {
  constructor(
    override readonly watch: SimulationWatch,
    compilation: Compilation,
    /** Another object after a rewind. */
    public actor: Actor,
    agent: Agent,
  ) {
    super(watch, compilation, actor.casting.name, agent);
  }
}

export function isInside(element: Element, outer: Element): boolean {
  for (let each = element.holder; each; each = each.holder) if (each === outer) return true;
  return false;
}

/** A state and those round it in its machine, innermost first. The last is the machine itself. */
export function outwardsFrom(state: State): State[] {
  return state.parent ? [state, ...outwardsFrom(state.parent)] : [state];
}
