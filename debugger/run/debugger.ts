import { compilationOf } from "../../compiler/cache.ts";
import { type Project, scenarioNames } from "../../schemas/project.ts";
import { Simulation, type SimulationOptions } from "../../simulator/game/simulation.ts";
import { type Frame, TICKS_PER_SECOND } from "../../simulator/stage/frame.ts";
import type { Breakpoint, Hit } from "./breakpoints.ts";
import { Chronicler, samplePlot } from "./chronicler.ts";
import type { CoverageRow, Tally } from "./coverage.ts";
import { History, Playhead } from "./history.ts";
import { Inquiry, LOOK_BACK_SECONDS } from "./inquiry.ts";
import type { Action } from "./interventions.ts";
import { profileOf, type RunProfile } from "./profile.ts";
import type { Recording } from "./recording.ts";
import { changesIn, type Plot, Timeline } from "./timeline.ts";
import { placingOf } from "./tracks.ts";

/** How far a step to the next transition goes before it gives up. */
const MOST_TICKS_TO_A_TRANSITION = 60 * TICKS_PER_SECOND;

/** A history, a place in it, and what has been seen of it. */
class Run {
  readonly chronicler: Chronicler;
  readonly playhead: Playhead<Tally[]>;

  constructor(
    readonly history: History<Tally[]>,
    readonly timeline = new Timeline(),
  ) {
    this.chronicler = new Chronicler(timeline);
    this.playhead = new Playhead(history, this.chronicler);
  }
}

/** The run that was last watched before something in its past was changed. */
export interface Ghost {
  timeline: Timeline;
  forkedAt: number;
  /** The first tick at which an agent's place, health, states or actions, or the shots, are not the same in both. */
  differsAt: number | undefined;
}

function outwardState({ playhead: { simulation } }: Run): string {
  const { game } = simulation;
  const agents = game.actors.map((actor) => {
    const active = game.agentOf(actor)?.active() ?? [];
    return [actor.casting.name, actor.x, actor.y, actor.health, active.map(({ element }) => element.id)];
  });
  return JSON.stringify([agents, game.state.shots.length]);
}

/** A run that can be rewound, changed, compared with how it went before, and asked why. None of its looking changes it. */
export class Debugger {
  private readonly run: Run;
  private former: { run: Run; ghost: Ghost } | undefined;
  private asked: Inquiry<Tally[]> | undefined;
  /** The project as the user has it now. A recording has none. */
  private latest: Project | undefined;
  readonly options: Recording["options"];

  /** Throws, with a message for the user, if the run cannot start. */
  constructor(
    project: Project,
    { scenario = scenarioNames(project)[0], seed = 1, level }: SimulationOptions = {},
    past: Recording["interventions"] = [],
  ) {
    if (scenario === undefined) throw new Error("The project has no scenario to run.");
    this.options = { scenario, seed, level };
    // Trouble is found from the facts that explaining programs report.
    const history = new History<Tally[]>(project, { ...this.options, explains: true });
    history.interventions = [...past];
    this.run = new Run(history);
  }

  /** At its start. Seek to `recording.ticks` to fill the timeline. */
  static of({ project, options, interventions }: Recording): Debugger {
    return new Debugger(project, options, interventions);
  }

  /** Another object after an edit, and after a seek across one. */
  get simulation(): Simulation {
    return this.run.playhead.simulation;
  }

  get tick(): number {
    return this.run.playhead.tick;
  }

  get timeline(): Timeline {
    return this.run.timeline;
  }

  get watched(): string | undefined {
    return this.simulation.game.journal.watched;
  }

  get ghost(): Ghost | undefined {
    return this.former?.ghost;
  }

  /** Of the last seconds, timed by `now`. */
  profile(now: () => number): RunProfile {
    return profileOf(this.run.history, this.tick, now);
  }

  get inquiry(): Inquiry<unknown> {
    this.asked ??= new Inquiry(this.run.history);
    return this.asked as Inquiry<unknown>;
  }

  /**
   * Runs one tick, and tells of a breakpoint that it met. In the past it plays what was recorded, unless the project has been
   * edited since: then the edit takes effect here.
   */
  step(): Hit | undefined {
    if (this.latest && this.latest !== this.simulation.project) this.edit(this.latest);
    const { end } = this.timeline;
    this.run.playhead.step();
    this.reviewTrouble(end);
    const hit = this.run.chronicler.breakpoints.take(this.simulation);
    this.bringGhostAlong();
    return hit;
  }

  /** Shows the run as it was. Breakpoints do not stop it. */
  seek(tick: number): void {
    const { end } = this.timeline;
    this.run.playhead.seek(Math.max(0, tick));
    this.reviewTrouble(end);
    this.run.chronicler.breakpoints.arm(this.simulation);
    this.simulation.drainLog();
    this.bringGhostAlong();
  }

  /**
   * To just after the agent's next transition or start of an action, or the one before. `isFolded` leaves out the actions
   * that its folded lane hides. False, going forwards a minute or not at all, if there is none.
   */
  stepToTransition(agent: string, direction: 1 | -1, isFolded = false): boolean {
    const from = this.tick;
    const changesSince = (since: number) => {
      const lane = this.timeline.lanes.get(agent);
      return lane ? changesIn(lane, isFolded, since) : [];
    };
    const [known] = changesSince(0)
      .filter((tick) => (tick - from) * direction > 0)
      .sort((a, b) => (a - b) * direction);
    const isOutdated = direction === 1 && !!this.latest && this.latest !== this.simulation.project;
    if (known !== undefined && !isOutdated) this.seek(known);
    if (direction === -1 || this.tick !== from) return known !== undefined;
    while (this.tick < from + MOST_TICKS_TO_A_TRANSITION) {
      this.step();
      if (changesSince(this.tick).includes(this.tick)) return true;
    }
    return false;
  }

  /** In the past this starts another future, and the old one becomes the ghost. What was done later is done again then. */
  intervene(action: Action): void {
    const { history, playhead, timeline } = this.run;
    const { tick } = this;
    if (action.type === "edit") new Simulation(action.project, this.options);
    if (tick < timeline.end) this.fork();
    const last = history.at(tick).at(-1);
    // Dragging an agent, or typing a value, while paused is one change and not dozens.
    const repeats =
      last?.type === action.type &&
      (action.type === "edit" || (action.type === "move" && "agent" in last && last.agent === action.agent));
    const replacesLater = action.type === "edit" || action.type === "keys";
    history.interventions = history.interventions.filter(
      (each) => !(repeats && each === last) && !(replacesLater && each.type === action.type && each.tick > tick),
    );
    if (repeats && action.type === "edit") {
      history.revision++;
      playhead.seek(tick);
    }
    playhead.intervene({ ...action, tick });
  }

  /** Goes on from the present tick with the edited project. If that cannot run it throws, and nothing has changed. */
  edit(project: Project): void {
    this.intervene({ type: "edit", project });
    this.latest = project;
  }

  /** Takes up an edit that changes only names and notes. The run, its future and its ghost stay as they are. */
  relabel(project: Project): void {
    const former = this.latest ?? this.run.history.project;
    const { game } = new Simulation(project, this.options);
    const types = new Set(Array.from(this.timeline.lanes.values(), ({ agentType }) => agentType));
    const placed = [...types]
      .flatMap((type) => (project.agent.has(type) && game.role(type).behaviour) || [])
      .flatMap((behaviour) => [...placingOf(compilationOf(game.runtime.programs.programOf(behaviour))).values()]);
    for (const { history, timeline } of this.former ? [this.run, this.former.run] : [this.run]) {
      history.replaceProject(former, project);
      timeline.rename(placed);
    }
    this.latest &&= project;
    this.seek(this.tick);
  }

  setBreakpoints(list: readonly Breakpoint[]): void {
    this.run.chronicler.breakpoints.list = list;
    this.run.chronicler.breakpoints.arm(this.simulation);
  }

  /** A new plot is filled in for the last minute before the present tick, and on to the end. */
  setPlots(wanted: readonly Omit<Plot, "points">[]): void {
    for (const { history, timeline } of this.former ? [this.run, this.former.run] : [this.run]) {
      const added = timeline.choosePlots(wanted);
      if (added.length === 0) continue;
      const scratch = new Playhead(history);
      const reach = LOOK_BACK_SECONDS * TICKS_PER_SECOND;
      for (
        scratch.seek(Math.max(0, this.tick - reach));
        scratch.tick <= Math.min(timeline.end, this.tick + reach);
        scratch.step()
      ) {
        for (const plot of added) samplePlot(scratch.simulation.game, plot);
      }
    }
  }

  coverage(): CoverageRow[] {
    return this.run.chronicler.coverage.rows(this.tick);
  }

  /** Nothing before the two runs part. */
  ghostFrame(): Frame | undefined {
    return this.former && this.tick >= this.former.ghost.forkedAt
      ? this.former.run.playhead.simulation.frame()
      : undefined;
  }

  dismissGhost(): void {
    this.former = undefined;
  }

  /** Up to the furthest tick that has been run. */
  recording(): Recording & { checksum: string } {
    const { history, timeline } = this.run;
    const atEnd = this.tick === timeline.end ? this.run.playhead : new Playhead(history);
    atEnd.seek(timeline.end);
    const interventions = history.interventions.filter(({ tick }) => tick <= timeline.end);
    return {
      project: history.project,
      options: this.options,
      interventions,
      ticks: timeline.end,
      checksum: atEnd.simulation.checksum(),
    };
  }

  /**
   * Some trouble shows only over a whole run. If watching was broken off, by a new name or a change in the past, the run is
   * watched again when it first reaches the scenario's end. One that was edited on the way is no run of any one project.
   */
  private reviewTrouble(formerEnd: number): void {
    const { history, timeline, chronicler } = this.run;
    const { length } = this.simulation;
    if (formerEnd >= length || timeline.end < length || chronicler.trouble.hasSeenAll) return;
    if (history.interventions.some(({ type, tick }) => type === "edit" && tick > 0)) return;
    const again = new Run(history.copy());
    while (again.playhead.tick < timeline.end) again.playhead.step();
    timeline.troubles.splice(0, Infinity, ...again.timeline.troubles);
  }

  private fork(): void {
    const { former, timeline, tick } = this;
    // A future that has not been played for a single tick is one that nobody has seen.
    const run = former?.ghost.forkedAt === timeline.end ? former.run : this.copyAsWatched();
    this.former = { run, ghost: { timeline: run.timeline, forkedAt: tick, differsAt: undefined } };
    run.playhead.seek(tick);
    timeline.cutAfter(tick);
  }

  /** Without the edits that were made at its very end, which have had no effect yet. */
  private copyAsWatched(): Run {
    const { timeline } = this.run;
    const history = this.run.history.copy();
    history.interventions = history.interventions.filter(({ type, tick }) => type !== "edit" || tick < timeline.end);
    return new Run(history, timeline.copy());
  }

  private bringGhostAlong(): void {
    if (!this.former || this.tick < this.former.ghost.forkedAt) return;
    const { run, ghost } = this.former;
    run.playhead.seek(this.tick);
    run.playhead.simulation.drainLog();
    if (ghost.differsAt === undefined && outwardState(run) !== outwardState(this.run)) ghost.differsAt = this.tick;
  }
}
