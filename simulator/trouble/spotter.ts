import type { Element, Node, State, Transition } from "../../compiler/core/elements.ts";
import type { Fact } from "../../compiler/core/facts.ts";
import type { Agent, ElementInfo, Tracer } from "../../runtime/index.ts";
import type { TroubleKind } from "../../schemas/formats/trouble-kinds.ts";
import { FACT, type Facts } from "../../schemas/program/facts.ts";
import { FactReader } from "../game/fact-reader.ts";
import type { ElementRef } from "../stage/frame.ts";
import { type Alarm, keyOfAlarm } from "./alarm.ts";
import type { Detectors } from "./detectors.ts";
import type { AgentSubject, Detector, Watch } from "./subject.ts";
import { worldCauseInWords } from "./world-causes.ts";

const TICKS_BETWEEN_GLANCES = 15;
/** Following every test of every tick costs time, so in a crowd only the first of each agent type are. */
const MOST_IN_DETAIL = 8;

const CALLS = ["enter", "exit", "take", "hear", "said", "afterTick", "glance", "conclude"] as const;

type FactHandler = (fact: Fact, values: Facts) => void;

/** One agent's subject, with its detectors sorted by what they want to be told. */
interface Case<Of extends AgentSubject = AgentSubject> {
  subject: Of;
  isInDetail: boolean;
  calls: { [Name in (typeof CALLS)[number]]: NonNullable<Detector[Name]>[] };
  readers: Map<string, FactHandler[]>;
  tracer?: Tracer;
}

function callsOf(detectors: readonly Detector[]): Case["calls"] {
  return Object.fromEntries(
    CALLS.map((name) => [name, detectors.flatMap((each) => each[name] ?? [])]),
  ) as Case["calls"];
}

function readersOf(detectors: readonly Detector[]): Case["readers"] {
  const readers: Case["readers"] = new Map();
  for (const [kind, read] of detectors.flatMap(({ facts = {} }) => Object.entries(facts)))
    readers.set(kind, [...(readers.get(kind) ?? []), read as FactHandler]);
  return readers;
}

/** A set of elements in which the uses of one subtree count as one. */
class ElementSet {
  private readonly ids = new Map<string, Set<string>>();

  add({ behaviour, id }: ElementRef): void {
    const ids = this.ids.get(behaviour);
    if (ids) ids.add(id);
    else this.ids.set(behaviour, new Set([id]));
  }

  has({ behaviour, id }: ElementRef): boolean {
    return this.ids.get(behaviour)?.has(id) ?? false;
  }
}

/** Watches agents for the usual faults of enemy behaviour. It changes nothing in them. Their programs must explain. */
export abstract class Spotter<Of extends AgentSubject> implements Watch {
  readonly alarms: Alarm[] = [];
  /** By entity. */
  private readonly cases = new Map<number, Case<Of>>();
  /** Those of the dead that were followed in detail, by name: the last life of each. */
  private readonly closed = new Map<string, Case<Of>>();
  private readonly inDetail = new Map<string, Set<string>>();
  private readonly raised = new Set<string>();
  private readonly reached = new ElementSet();
  /** By id, as checks name states. */
  private readonly entries = new Map<string, number>();
  private readonly worked = new ElementSet();
  /** While it looks at agents itself, they report facts that are no part of the run. */
  private isLooking = false;

  constructor(
    private readonly detectors: Detectors<Of>,
    /** The tick that it has watched up to. */
    public tick: number,
  ) {}

  abstract get present(): number;

  hasReached(element: ElementRef): boolean {
    return this.reached.has(element);
  }

  mostEntries({ id }: State): number {
    return this.entries.get(id) ?? 0;
  }

  hasWorked(node: Node): boolean {
    return this.worked.has(node);
  }

  raise({ name }: AgentSubject, kind: TroubleKind, { behaviour, id }: ElementRef, text: string): void {
    const alarm = { kind, agent: name, element: { behaviour, id } };
    const key = keyOfAlarm(alarm) + alarm.agent;
    if (this.raised.has(key)) return;
    this.raised.add(key);
    // What is seen within a tick shows once that tick is over.
    this.alarms.push({ ...alarm, tick: this.isLooking ? this.present : this.present + 1, text });
  }

  /** An agent's life is over. */
  close(id: number): void {
    const ended = this.cases.get(id);
    this.cases.delete(id);
    if (ended?.isInDetail) this.closed.set(ended.subject.name, ended);
  }

  /** Has another of its type followed in detail in its place. */
  protected makeRoom(type: string, name: string): void {
    this.inDetail.get(type)?.delete(name);
    this.closed.delete(name);
  }

  /** Follows an agent, unless it does already. Gives its subject, which `make` makes for one that is new. */
  protected takeUp(id: number, agent: Agent, type: string, make: () => Of): Of {
    this.isLooking = true;
    const known = this.cases.get(id) ?? this.open(make(), type);
    this.cases.set(id, known);
    if (!known.tracer || known.tracer !== agent.tracer) {
      known.subject.agent = agent;
      known.tracer = this.tracerFor(known, agent.tracer);
      agent.tracer = known.tracer;
    }
    this.isLooking = false;
    return known.subject;
  }

  /** With `isLast`, the detectors conclude. */
  protected lookAfterTick(isGone: (id: number) => boolean, isLast = false): void {
    const glances = (tick: number) => Math.floor(tick / TICKS_BETWEEN_GLANCES);
    const isGlancing = glances(this.present) > glances(this.tick);
    this.tick = this.present;
    this.isLooking = true;
    for (const [id, { subject, calls }] of this.cases) {
      for (const call of calls.afterTick) call();
      if (isGone(id)) this.close(id);
      else if (isGlancing) for (const call of calls.glance) this.glance(subject, call);
    }
    for (const { calls } of isLast ? [...this.cases.values(), ...this.closed.values()] : [])
      for (const call of calls.conclude) call();
    this.isLooking = false;
  }

  protected glance(_subject: Of, look: () => void): void {
    look();
  }

  /** Drops the alarms from that place on, as if they had not been raised. */
  protected takeBack(from: number): void {
    for (const alarm of this.alarms.splice(from)) this.raised.delete(keyOfAlarm(alarm) + alarm.agent);
  }

  private open(subject: Of, type: string): Case<Of> {
    const { readers, forAll, inDetail } = this.detectors;
    const { name } = subject;
    const followed = this.inDetail.get(type) ?? new Set();
    if (!followed.has(name) && followed.size < MOST_IN_DETAIL) for (const read of readers) read(subject);
    if (followed.size < MOST_IN_DETAIL) this.inDetail.set(type, followed.add(name));
    const isInDetail = followed.has(name);
    const detectors = [...forAll, ...(isInDetail ? inDetail : [])].map((make) => make(subject));
    return { subject, isInDetail, calls: callsOf(detectors), readers: readersOf(detectors) };
  }

  private tracerFor({ subject, calls, readers, isInDetail }: Case, inner: Tracer | undefined): Tracer {
    const elementOf = ({ index }: Pick<ElementInfo, "index">): Element => subject.compilation.elements[index - 1]!;
    const reader = new FactReader(subject.compilation, (fact, values) => {
      if (this.isLooking) return;
      if (typeof fact !== "number") {
        const { kind, element } = fact;
        if (kind === "test" || kind === "found") subject.conditions.take(fact, values, subject.now);
        else if (kind === "ticking" || kind === "answered") {
          // Most facts are of these two kinds, and detectors need them only of actions that reach the game.
          const { callsGame, asksWorld } = (element as Node).rule;
          if (!callsGame && !asksWorld) return;
          if (kind === "answered" && fact.status !== "failure") this.worked.add(element);
        } else if (kind === "cause") {
          const words = worldCauseInWords(fact.cause, element as Node, values);
          if (words) for (const call of calls.said) call(element as Node, words);
        }
        const wanted = readers.get(kind);
        if (wanted) for (const read of wanted) read(fact, values);
      } else if (fact === FACT.said || fact === FACT.threw) {
        const cause = fact === FACT.said ? String(values[1]) : `it threw “${values[1]}”`;
        for (const call of calls.said) call(elementOf({ index: Number(values[0]) }) as Node, cause);
      }
    });
    return {
      facts: isInDetail ? reader : undefined,
      hear: (event) => {
        inner?.hear?.(event);
        for (const call of calls.hear) call(event);
      },
      enter: (info) => {
        inner?.enter(info);
        const element = elementOf(info);
        this.reached.add(element);
        if (element.kind === "state") {
          const count = (subject.entries.get(element) ?? 0) + 1;
          subject.entries.set(element, count);
          if (count > this.mostEntries(element)) this.entries.set(element.id, count);
        }
        subject.active.set(element, subject.now);
        for (const call of calls.enter) call(element);
      },
      exit: (info, outcome) => {
        inner?.exit(info, outcome);
        const element = elementOf(info);
        for (const call of calls.exit) call(element, outcome);
        subject.active.delete(element);
      },
      take: (info) => {
        inner?.take(info);
        this.reached.add(info);
        for (const call of calls.take) call(elementOf(info) as Transition);
      },
    };
  }
}
