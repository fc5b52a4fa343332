import { compilationOf } from "../../compiler/cache.ts";
import type { Element, Node, State, Transition } from "../../compiler/core/elements.ts";
import type { Fact } from "../../compiler/core/facts.ts";
import type { Agent, ElementInfo, Tracer } from "../../runtime/index.ts";
import type { TroubleKind } from "../../schemas/formats/trouble-kinds.ts";
import { FACT, type Facts } from "../../schemas/program/facts.ts";
import { FactReader } from "../game/fact-reader.ts";
import type { Simulation } from "../game/simulation.ts";
import type { Actor } from "../stage/actor.ts";
import type { ElementRef } from "../stage/frame.ts";
import { type Alarm, keyOfAlarm } from "./alarm.ts";
import { DETECTORS, DETECTORS_IN_DETAIL, READERS } from "./detectors.ts";
import { type Detector, Subject, type Watch } from "./subject.ts";
import { worldCauseInWords } from "./world-causes.ts";

const TICKS_BETWEEN_GLANCES = 15;
/** Following every test of every tick costs time, so in a crowd only the first of each agent type are. */
const MOST_IN_DETAIL = 8;

const CALLS = ["enter", "exit", "take", "hear", "said", "afterTick", "glance", "conclude"] as const;

type FactHandler = (fact: Fact, values: Facts) => void;

/** One agent's subject, with its detectors sorted by what they want to be told. */
interface Case {
  subject: Subject;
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

/**
 * Watches a run for the usual faults of enemy behaviour. It changes nothing in the run, whose programs must explain.
 * Call `stepped` after each tick.
 */
export class TroubleSpotter implements Watch {
  readonly alarms: Alarm[] = [];
  /** By entity. */
  private readonly cases = new Map<number, Case>();
  /** Those of the dead that were followed in detail, by name: the last life of each. */
  private readonly closed = new Map<string, Case>();
  private readonly inDetail = new Map<string, Set<string>>();
  private readonly raised = new Set<string>();
  private readonly reached = new ElementSet();
  /** By id, as checks name states. */
  private readonly entries = new Map<string, number>();
  private readonly worked = new ElementSet();
  readonly isFromStart: boolean;
  /** The tick that it has watched up to. */
  tick: number;
  /** While it looks at agents itself, they report facts that are no part of the run. */
  private isLooking = false;

  constructor(public simulation: Simulation) {
    this.tick = simulation.tick;
    this.isFromStart = simulation.tick === 0;
    this.follow(simulation);
  }

  hasReached(element: ElementRef): boolean {
    return this.reached.has(element);
  }

  mostEntries({ id }: State): number {
    return this.entries.get(id) ?? 0;
  }

  hasWorked(node: Node): boolean {
    return this.worked.has(node);
  }

  raise({ actor }: Subject, kind: TroubleKind, { behaviour, id }: ElementRef, text: string): void {
    const alarm = { kind, agent: actor.casting.name, element: { behaviour, id } };
    const key = keyOfAlarm(alarm) + alarm.agent;
    if (this.raised.has(key)) return;
    this.raised.add(key);
    // What is seen within a tick shows once that tick is over.
    this.alarms.push({ ...alarm, tick: this.isLooking ? this.tick : this.tick + 1, text });
  }

  /** Takes up the agents that are new. After a rewind, call it once the same run is back at `tick`. */
  follow(simulation: Simulation): void {
    this.simulation = simulation;
    this.isLooking = true;
    for (const actor of simulation.game.actors) {
      const agent = simulation.game.agentOf(actor);
      if (!agent) continue;
      const known = this.cases.get(actor.id) ?? this.open(actor, agent);
      if (known.tracer && known.tracer === agent.tracer) continue;
      Object.assign(known.subject, { actor, agent });
      known.tracer = this.tracerFor(known, agent.tracer);
      agent.tracer = known.tracer;
    }
    this.isLooking = false;
  }

  stepped(): void {
    const { tick, length, game } = this.simulation;
    this.tick = tick;
    this.isLooking = true;
    for (const [id, each] of this.cases) {
      for (const call of each.calls.afterTick) call();
      if (!game.runtime.agent(id)) this.close(id, each);
      else if (tick % TICKS_BETWEEN_GLANCES === 0) for (const call of each.calls.glance) call();
    }
    if (tick === length && this.isFromStart) {
      for (const { calls } of [...this.cases.values(), ...this.closed.values()])
        for (const call of calls.conclude) call();
    }
    this.follow(this.simulation);
  }

  private open(actor: Actor, agent: Agent): Case {
    const { name, agentType } = actor.casting;
    const subject = new Subject(this, compilationOf(agent.population.program.source), actor, agent);
    const followed = this.inDetail.get(agentType) ?? new Set();
    if (!followed.has(name) && followed.size < MOST_IN_DETAIL) for (const read of READERS) read(subject);
    if (followed.size < MOST_IN_DETAIL) this.inDetail.set(agentType, followed.add(name));
    const isInDetail = followed.has(name);
    const detectors = [...DETECTORS, ...(isInDetail ? DETECTORS_IN_DETAIL : [])].map((make) => make(subject));
    const opened = { subject, isInDetail, calls: callsOf(detectors), readers: readersOf(detectors) };
    this.cases.set(actor.id, opened);
    return opened;
  }

  private close(id: number, ended: Case): void {
    this.cases.delete(id);
    if (ended.isInDetail) this.closed.set(ended.subject.actor.casting.name, ended);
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
