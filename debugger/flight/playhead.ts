import { messageOf } from "../../common/message-of.ts";
import {
  DamagedRecording,
  type FlightRecord,
  Journal,
  type Listener,
  type Meddling,
  type Notes,
  RecordedTexts,
  type RecordedTick,
  Replayer,
} from "../../runtime/debug.ts";
import type { Agent, ElementInfo } from "../../runtime/index.ts";
import { atan2 } from "../../runtime/maths.ts";
import type { Point } from "../../schemas/formats/values.ts";
import { CLOCK } from "../../schemas/program/instructions.ts";
import type { NamedDocument } from "../../schemas/project.ts";
import { Coverage, type Tally } from "../run/coverage.ts";
import type { Flight } from "./flight.ts";
import type { RecordedProgram } from "./sources.ts";

/** Over all agents at once. A file that asks for more would take all the memory that there is. */
const MOST_NUMBERS = 20_000_000;
const MOST_NAMES = 2000;

/** What a keyframe keeps of an agent, apart from its numbers. */
interface Particulars {
  id: number;
  /** As the link names it. */
  name: string;
  team: string;
  recorded: RecordedProgram;
  slots: number;
  /** The tick on which it was last ticked. 0 before its first. */
  tickedAt: number;
}

export interface ReplayedAgent extends Particulars {
  agent: Agent;
  replayer: Replayer;
  /** An AGENT record has come since its last tick. */
  isAfresh: boolean;
  /** The states that coverage takes it to be in. */
  states: Map<string, ElementInfo>;
}

/** Where an entity is, and the way that it last moved, in degrees. */
export interface Place {
  at: Point;
  heading: number;
  /** The tick at which it last moved, if it has. */
  movedAt?: number;
}

/** All of a recording's state that is not an agent's. Its parts are replaced, never changed, so keyframes share them. */
interface Scene {
  level: { name: string; documents: NamedDocument[] } | undefined;
  /** The latest program of each behaviour. */
  programs: ReadonlyMap<string, RecordedProgram>;
}

export interface FlightKeyframe {
  /** That of the step which it follows. */
  tick: number;
  agents: (Particulars & { numbers: Float64Array; notes: Notes | undefined })[];
  texts: ReadonlyMap<number, string>;
  places: Map<number, Place>;
  names: Map<number, string>;
  scene: Scene;
  tallies: Tally[];
}

/** Follows a playhead. */
export interface FlightFollower extends Listener<ReplayedAgent> {
  /** With `hasJumped`, what it was in has changed with no exit or entry. `isSetBack` if its clock has, too. */
  beforeTick?(agent: ReplayedAgent, tick: RecordedTick, meddling: Meddling & { isSetBack: boolean }): void;
  afterTick?(agent: ReplayedAgent, tick: RecordedTick, departure: string | undefined): void;
  gone?(agent: ReplayedAgent): void;
}

const NO_SCENE: Scene = { level: undefined, programs: new Map() };
const stateKey = ({ behaviour, id }: ElementInfo) => JSON.stringify([behaviour, id]);

/** A recording's agents as they were at one tick. */
export class FlightPlayhead {
  /** The number of ticks run. Within a step, the number before it, as in the preview. */
  tick = 0;
  /** By id. */
  readonly agents = new Map<number, ReplayedAgent>();
  places = new Map<number, Place>();
  scene = NO_SCENE;
  readonly journal = new Journal<ReplayedAgent>(() => this.tick);
  readonly coverage = new Coverage();
  follower: FlightFollower = {};
  /** Whose ticks are run. The others only take their recorded numbers, which is quicker and tells nobody. */
  runs: (agent: ReplayedAgent) => boolean = () => true;
  /** The box round all places so far. */
  extent: { min: Point; max: Point } | undefined;
  private names = new Map<number, string>();
  private readonly texts = new RecordedTexts();
  private readonly replayers = new WeakMap<RecordedProgram, Map<number, Replayer>>();
  /** Of each agent that a hot reload has moved, until its next tick: when it entered what it was in. */
  private readonly reloaded = new WeakMap<ReplayedAgent, Map<string, number>>();
  private numbers = 0;

  constructor(
    private readonly flight: Flight,
    private readonly keyframes: readonly FlightKeyframe[],
  ) {
    this.journal.listener = {
      enter: (agent, element) => {
        if (element.kind === "state") this.arrive(agent, element);
        this.follower.enter?.(agent, element);
      },
      exit: (agent, element, outcome) => {
        if (element.kind === "state") this.leave(agent, element);
        this.follower.exit?.(agent, element, outcome);
      },
      take: (agent, transition) => {
        this.coverage.arrive(transition, this.tick);
        this.follower.take?.(agent, transition);
      },
      hear: (agent, event) => this.follower.hear?.(agent, event),
    };
  }

  /** Of an agent, recorded or not, or as the game named it. */
  readonly nameOf = (entity: number): string | undefined => this.agents.get(entity)?.name ?? this.names.get(entity);

  /** Of the entities that are no recorded agents. */
  allNames(): Map<number, string> {
    return new Map(this.names);
  }

  agentCalled(name: string | undefined): ReplayedAgent | undefined {
    const found = this.agents.get(Number(name?.slice(name.lastIndexOf("-") + 1)));
    return found?.name === name ? found : undefined;
  }

  /** The tick must lie within what has been read. */
  seek(tick: number): void {
    const keyframe = this.keyframes.findLast((each) => each.tick <= tick) ?? this.keyframes[0];
    if (keyframe && (tick < this.tick || keyframe.tick > this.tick)) this.restore(keyframe);
    this.walkTo(tick);
  }

  /** Through every step on the way. */
  walkTo(tick: number): void {
    const { flight } = this;
    for (let index = flight.stepAt(this.tick) + 1, last = flight.stepAt(tick); index <= last; index++)
      this.play(flight.steps[index]!.tick, flight.recordsOf(index));
    this.tick = Math.max(this.tick, tick);
  }

  /** Takes the records of the next step. Throws a DamagedRecording. */
  play(tick: number, records: readonly FlightRecord[]): void {
    this.tick = tick - 1;
    for (const record of records) this.take(record);
    this.tick = tick;
  }

  save(): FlightKeyframe {
    const agents = Array.from(
      this.agents.values(),
      ({ id, name, team, recorded, slots, tickedAt, replayer, agent }) => {
        const notes = this.journal.notes.get(name);
        const kept = { numbers: replayer.numbersOf(agent).slice(), notes: notes && copyOf(notes) };
        return { id, name, team, recorded, slots, tickedAt, ...kept };
      },
    );
    const { tick, scene } = this;
    const [places, names] = [new Map(this.places), new Map(this.names)];
    return { tick, agents, texts: this.texts.save(), places, names, scene, tallies: this.coverage.save() };
  }

  private restore(keyframe: FlightKeyframe): void {
    for (const each of this.agents.values()) this.drop(each);
    this.texts.restore(keyframe.texts);
    this.journal.forgetRecent();
    this.coverage.restore(keyframe.tallies);
    const { tick, scene, places, names } = keyframe;
    Object.assign(this, { tick, scene, places: new Map(places), names: new Map(names) });
    for (const { numbers, notes, ...particulars } of keyframe.agents) {
      if (notes) this.journal.notes.set(particulars.name, copyOf(notes));
      const added = this.add(particulars);
      added.replayer.numbersOf(added.agent).set(numbers);
      added.isAfresh = false;
      added.states = statesOf(added);
    }
  }

  private take(record: FlightRecord): void {
    if (record.kind === "tick") this.runTick(record);
    else if (record.kind === "place") this.move(record.id, [record.x, record.y]);
    else if (record.kind === "text") this.texts.define(record.number, record.text);
    else if (record.kind === "agent") this.introduce(record);
    else if (record.kind === "gone") this.forget(record.id);
    else if (record.kind === "name")
      this.names.set(record.id, record.isAgent ? `${record.text}-${record.id}` : record.text);
    else if (record.kind === "block") {
      this.texts.clear();
      // Each block names anew those that still matter. Lists and sleeping agents may hold a few more.
      if (this.names.size > MOST_NAMES) this.names.clear();
    } else if (record.kind === "level") {
      const documents = this.flight.source(record.source).level(record.name);
      if (documents !== this.scene.level?.documents)
        this.scene = { ...this.scene, level: { name: record.name, documents } };
    }
  }

  private move(id: number, at: Point): void {
    if (!Number.isFinite(at[0] + at[1])) return;
    const { at: from = at, heading = 0, movedAt } = this.places.get(id) ?? {};
    const { min, max } = this.extent ?? { min: [...at], max: [...at] };
    for (const axis of [0, 1] as const)
      [min[axis], max[axis]] = [Math.min(min[axis], at[axis]), Math.max(max[axis], at[axis])];
    this.extent ??= { min, max };
    const hasMoved = at[0] !== from[0] || at[1] !== from[1];
    if (hasMoved) this.places.set(id, { at, heading: atan2(at[1] - from[1], at[0] - from[0]), movedAt: this.tick });
    else this.places.set(id, { at, heading, movedAt });
  }

  private introduce({ id, source, behaviour, team, slots }: FlightRecord & { kind: "agent" }): void {
    const recorded = this.flight.source(source).program(behaviour);
    const known = this.agents.get(id);
    const name = `${behaviour}-${id}`;
    if (known?.recorded === recorded && known.slots === slots) {
      known.isAfresh = true;
      return;
    }
    if (this.scene.programs.get(behaviour) !== recorded)
      this.scene = { ...this.scene, programs: new Map(this.scene.programs).set(behaviour, recorded) };
    if (known?.name !== name) {
      if (known) this.forget(id);
      this.add({ id, name, team, recorded, slots, tickedAt: 0 });
      return;
    }
    // A hot reload. Its next tick brings its numbers, and with them the elements whose entries are to be kept.
    const [entries, clock] = [this.journal.forgetEntries(name, known.agent), known.agent.clock];
    this.drop(known);
    const added = this.add({ id, name, team, recorded, slots, tickedAt: known.tickedAt });
    added.states = known.states;
    added.replayer.numbersOf(added.agent)[CLOCK] = clock;
    this.reloaded.set(added, entries);
  }

  private add(particulars: Particulars): ReplayedAgent {
    const replayer = this.replayerFor(particulars);
    this.numbers += replayer.size;
    if (this.numbers > MOST_NUMBERS) throw new DamagedRecording("its agents take more memory than any game's can");
    const agent = replayer.add(particulars.id, particulars.team);
    const added: ReplayedAgent = { ...particulars, agent, replayer, isAfresh: true, states: new Map() };
    agent.tracer = this.journal.trace(added, added.name);
    this.agents.set(added.id, added);
    return added;
  }

  private replayerFor({ recorded, slots }: Particulars): Replayer {
    const { program, compilation, obstacle } = recorded;
    const bySlots = this.replayers.get(recorded) ?? new Map<number, Replayer>();
    this.replayers.set(recorded, bySlots);
    if (!(slots >= program.slots)) throw new DamagedRecording(`an agent of "${program.name}" has too few slots`);
    try {
      if (!bySlots.has(slots))
        bySlots.set(slots, new Replayer(program, obstacle ? undefined : compilation?.program, slots, this.texts));
    } catch (error) {
      throw new DamagedRecording(`a program in it cannot run (${messageOf(error)})`);
    }
    return bySlots.get(slots)!;
  }

  private forget(id: number): void {
    const known = this.agents.get(id);
    this.places.delete(id);
    if (!known) return;
    for (const state of known.states.values()) this.leave(known, state);
    this.names.set(id, known.name);
    this.drop(known);
    this.follower.gone?.(known);
  }

  private drop({ id, name, agent, replayer }: ReplayedAgent): void {
    this.agents.delete(id);
    this.journal.notes.delete(name);
    this.numbers -= replayer.size;
    replayer.remove(agent);
  }

  private runTick(tick: RecordedTick): void {
    const replayed = this.agents.get(tick.id);
    if (!replayed) throw new DamagedRecording(`it has a tick of agent ${tick.id}, which it has not introduced`);
    const { agent, replayer, name } = replayed;
    const entries = this.reloaded.get(replayed);
    const { slots, hasJumped } = replayer.prepare(agent, tick, replayed.isAfresh);
    const isSetBack = replayed.tickedAt > 0 && slots.includes(CLOCK);
    const isNew = replayed.tickedAt === 0 || entries !== undefined;
    replayed.isAfresh = false;
    this.reloaded.delete(replayed);
    if (hasJumped || isNew) this.catchUp(replayed, entries);
    const isRun = this.runs(replayed);
    if (isRun) this.follower.beforeTick?.(replayed, tick, { slots, hasJumped: hasJumped || isNew, isSetBack });
    replayed.tickedAt = this.tick + 1;
    replayer.exact.onCue = (cue) => this.journal.cue(name, cue);
    const departure = replayer.finish(agent, tick, isRun ? agent.tracer : null);
    if (!isRun) return;
    if (departure !== undefined || tick.isBrokenOff) this.catchUp(replayed, undefined);
    this.follower.afterTick?.(replayed, tick, departure);
  }

  /** Brings coverage and the journal to what the agent is in now, which no trace has told them. */
  private catchUp(replayed: ReplayedAgent, entries: Map<string, number> | undefined): void {
    const now = statesOf(replayed);
    for (const [key, state] of replayed.states) if (!now.has(key)) this.leave(replayed, state);
    for (const [key, state] of now) if (!replayed.states.has(key)) this.arrive(replayed, state);
    this.journal.recallEntries(replayed.name, replayed.agent, entries ?? new Map());
  }

  private arrive({ states }: ReplayedAgent, state: ElementInfo): void {
    states.set(stateKey(state), state);
    this.coverage.arrive(state, this.tick);
  }

  private leave({ states }: ReplayedAgent, state: ElementInfo): void {
    if (states.delete(stateKey(state))) this.coverage.leave(state, this.tick);
  }
}

const copyOf = (notes: Notes): Notes => ({ ...notes, enteredAt: notes.enteredAt.slice() });

function statesOf({ agent }: ReplayedAgent): Map<string, ElementInfo> {
  const states = agent.active().flatMap(({ element }) => (element.kind === "state" ? element : []));
  return new Map(states.map((state) => [stateKey(state), state]));
}
