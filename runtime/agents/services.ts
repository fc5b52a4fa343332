import type { CueData } from "../../schemas/formats/events.ts";
import { itemTypeOf } from "../../schemas/formats/shapes.ts";
import { EVENT, type Status } from "../../schemas/program/instructions.ts";
import type { Agent } from "./agent.ts";
import { Blackboards } from "./blackboard.ts";
import type { ElementInfo } from "./elements.ts";
import { EventQueues } from "./event-queues.ts";
import type { Library } from "./library.ts";
import { consoleReporter, type Report } from "./observing.ts";
import type { Population } from "./population.ts";
import { Roster } from "./roster.ts";
import type { Runner } from "./runner.ts";
import type { AgentRuntime, GameOptions } from "./runtime.ts";
import { Texts } from "./texts.ts";
import { Tokens } from "./tokens.ts";
import type { OwnWorld } from "./world-support.ts";

/** Stands round every agent's tick, and may skip it. */
export interface Supervisor {
  readonly paused: boolean;
  tick(agent: Agent, dt: number): Status;
  forget(agent: Agent): void;
}

/** Runs a recorded agent's routines in its runner's place, and notes what happens. */
export interface Tape {
  run(runner: Runner, entry: number): number;
  report(severity: Report["severity"] | "said", element: ElementInfo | undefined, message: string): void;
}

/** What all behaviours of one runtime have in common. */
export class Services {
  readonly texts = new Texts(() => this.afterwards.push(() => this.sweepTexts()));
  readonly queues = new EventQueues();
  readonly boards = new Blackboards(this.texts);
  readonly tokens = new Tokens();
  readonly roster = new Roster<Agent>();
  /** By behaviour. */
  readonly populations = new Map<string, Population>();
  readonly seed: number;
  readonly locate: NonNullable<GameOptions["locate"]>;
  readonly hasOwnLocate: boolean;
  ownWorld: OwnWorld | undefined;
  // While an editor is attached, the link puts its own in place of these.
  cue: (agent: Agent, name: string, data: CueData) => void;
  report: (report: Report) => void;
  supervisor: Supervisor | undefined = undefined;
  /** A recorder's. */
  onSpawn: ((agent: Agent) => void) | undefined = undefined;
  /** How many ticks are under way: the runtime's, and those of agents. */
  depth = 0;
  /** The first `busyCount` of these have an agent in mid-tick, which may have copies of shared variables. */
  readonly busy: Population[] = [];
  busyCount = 0;
  /** Work that waits until no tick is under way. */
  readonly afterwards: (() => void)[] = [];
  private isSettling = false;

  constructor(
    readonly runtime: AgentRuntime,
    readonly library: Library,
    { seed = 1, locate, world, onCue = () => {}, onReport = consoleReporter() }: GameOptions,
  ) {
    this.seed = seed;
    if (world && !library.support) throw new TypeError("A `world` needs the `characters` beside it.");
    this.ownWorld = world && library.support?.ownWorld(world, this);
    this.hasOwnLocate = locate !== undefined;
    this.locate = locate ?? ((entity, position) => this.ownWorld?.locate(entity, position) ?? false);
    this.cue = onCue;
    this.report = onReport;
  }

  /** Takes an agent out of the game, running no node. */
  forget(agent: Agent): void {
    // A node that a hot reload halts is given a second handle on its agent.
    const own = this.roster.find(agent.id);
    if (own !== agent) {
      own?.remove();
      return;
    }
    this.supervisor?.forget(agent);
    this.ownWorld?.forget(agent);
    this.tokens.freeAll(agent);
    agent.population.release(agent);
    agent.base = -1;
    this.roster.noteRemoval();
    this.boards.leave(agent);
  }

  /** Does the work that waits, unless a tick is under way. */
  settle(): void {
    if (this.afterwards.length > 0 && this.depth === 0 && !this.isSettling) this.doWaitingWork();
  }

  private doWaitingWork(): void {
    this.isSettling = true;
    let done = 0;
    try {
      while (done < this.afterwards.length) this.afterwards[done++]!();
    } finally {
      this.afterwards.splice(0, done);
      this.isSettling = false;
    }
  }

  private sweepTexts(): void {
    const { boards, queues } = this;
    this.texts.sweep((keep) => {
      for (const population of this.populations.values()) population.findTexts(keep);
      for (const { cells } of [boards.world, ...boards.teams.values()]) {
        for (const [number, cell] of cells.entries())
          if (itemTypeOf(boards.variables[number]!) === "text") cell?.forEach(keep);
      }
      for (const event of this.roster.list.flatMap((agent) => queues.list(agent))) {
        keep(event[EVENT.name]!);
        keep(event[EVENT.text]!);
      }
    });
  }
}
