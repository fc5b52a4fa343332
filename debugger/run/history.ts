import type { Project } from "../../schemas/project.ts";
import { Simulation, type SimulationOptions } from "../../simulator/game/simulation.ts";
import type { Snapshot } from "../../simulator/game/snapshot.ts";
import { act, type Intervention } from "./interventions.ts";
import { withSharedParts } from "./shared-parts.ts";

/** The run as it was on reaching `tick`, before that tick's interventions. */
export interface Keyframe<Extra> {
  tick: number;
  project: Project;
  snapshot: Snapshot;
  extra: Extra;
}

/** In ticks. A seek runs up to this many. */
export const FIRST_SPACING = 60;
/** With more entities than this, that many ticks take too long, and keyframes start twice as close. */
const CROWD = 100;
/** Saved entities, over all keyframes. When there would be more, every other keyframe goes. */
const MOST_SAVED = 130_000;
const KEYFRAMES = { least: 8, most: 900 };

/** All that is needed to bring a run to any of its ticks: its start, what was done to it, and snapshots to save time. */
export class History<Extra = undefined> {
  /** In order of tick. */
  interventions: Intervention[] = [];
  keyframes: Keyframe<Extra>[] = [];
  /** Rises whenever the run is changed at some tick, so that a playhead knows not to trust its place. */
  revision = 0;
  private spacing = FIRST_SPACING;

  constructor(
    public project: Project,
    readonly options: SimulationOptions,
  ) {}

  copy(): History<Extra> {
    const { interventions, keyframes, spacing } = this;
    return Object.assign(new History<Extra>(this.project, this.options), {
      interventions: [...interventions],
      keyframes: [...keyframes],
      spacing,
    });
  }

  /** Puts `next` wherever `former` stands. The two must run alike. */
  replaceProject(former: Project, next: Project): void {
    if (this.project === former) this.project = next;
    this.interventions = this.interventions.map((each) =>
      each.type === "edit" && each.project === former ? { ...each, project: next } : each,
    );
    this.keyframes = this.keyframes.map((each) => (each.project === former ? { ...each, project: next } : each));
    this.revision++;
  }

  at(tick: number): Intervention[] {
    return this.interventions.slice(this.countBefore(tick), this.countBefore(tick + 1));
  }

  /** Adds one, after those of its tick, and forgets all later snapshots. */
  add(intervention: Intervention): void {
    this.interventions.splice(this.countBefore(intervention.tick + 1), 0, intervention);
    while ((this.keyframes.at(-1)?.tick ?? 0) > intervention.tick) this.keyframes.pop();
    this.revision++;
  }

  keep(simulation: Simulation, extra: () => Extra): void {
    const { tick, project } = simulation;
    if (this.keyframes.length === 0 && simulation.game.world.entities.length > CROWD) this.spacing = FIRST_SPACING / 2;
    if (tick % this.spacing !== 0 || tick <= (this.keyframes.at(-1)?.tick ?? -1)) return;
    const snapshot = withSharedParts(this.keyframes.at(-1)?.snapshot, simulation.snapshot());
    this.keyframes.push({ tick, project, snapshot, extra: extra() });
    const room = Math.min(
      KEYFRAMES.most,
      Math.max(KEYFRAMES.least, MOST_SAVED / simulation.game.world.entities.length),
    );
    if (this.keyframes.length <= room) return;
    this.spacing *= 2;
    this.keyframes = this.keyframes.filter((keyframe) => keyframe.tick % this.spacing === 0);
  }

  private countBefore(tick: number): number {
    let [low, high] = [0, this.interventions.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.interventions[middle]!.tick < tick) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}

/** What follows a playhead. */
export interface Follower<Extra> {
  /** It has jumped to a keyframe, or with none gone on in another simulation after an edit. */
  resumed(simulation: Simulation, extra?: Extra): void;
  stepped(simulation: Simulation): void;
  /** Also each time that the playhead passes it again. */
  intervened(intervention: Intervention): void;
  save(): Extra;
}

/** A simulation that moves along a history. Only one with a follower makes keyframes. */
export class Playhead<Extra = undefined> {
  simulation: Simulation;
  private revision: number;

  constructor(
    readonly history: History<Extra>,
    private readonly follower?: Follower<Extra>,
    private readonly options: SimulationOptions = history.options,
  ) {
    this.simulation = new Simulation(history.project, options);
    this.revision = history.revision;
    follower?.resumed(this.simulation);
    this.arrive();
  }

  get tick(): number {
    return this.simulation.tick;
  }

  step(): void {
    this.simulation.step();
    this.follower?.stepped(this.simulation);
    this.arrive();
  }

  seek(tick: number): void {
    const keyframe = this.history.keyframes.findLast((each) => each.tick <= tick);
    const canWalk = this.revision === this.history.revision && this.tick <= tick && this.tick >= (keyframe?.tick ?? 0);
    if (!canWalk) this.jumpTo(keyframe);
    while (this.tick < tick) this.step();
  }

  /** Records it at the present tick, and does it. If it throws, nothing has changed. */
  intervene(intervention: Intervention): void {
    this.apply(intervention);
    this.history.add(intervention);
    this.revision = this.history.revision;
  }

  private jumpTo(keyframe: Keyframe<Extra> | undefined): void {
    const { watched } = this.simulation.game.journal;
    const project = keyframe?.project ?? this.history.project;
    if (!keyframe || project !== this.simulation.project) this.simulation = new Simulation(project, this.options);
    if (keyframe) this.simulation.restore(keyframe.snapshot);
    this.simulation.watch(watched);
    this.revision = this.history.revision;
    this.follower?.resumed(this.simulation, keyframe?.extra);
    this.arrive();
  }

  private arrive(): void {
    const { follower, history } = this;
    if (follower) history.keep(this.simulation, () => follower.save());
    for (const intervention of history.at(this.tick)) this.apply(intervention);
  }

  private apply(intervention: Intervention): void {
    const before = this.simulation;
    this.simulation = act(before, intervention, this.options);
    if (this.simulation !== before) this.follower?.resumed(this.simulation);
    this.follower?.intervened(intervention);
  }
}
