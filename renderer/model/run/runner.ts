import { messageOf } from "../../../common/message-of.ts";
import {
  type Breakpoint,
  Debugger,
  type Hit,
  logInWords,
  OLD_CHECKSUM,
  type Recording,
} from "../../../debugger/index.ts";
import { assembleProject, type Project, scenarioNames } from "../../../schemas/project.ts";
import { type Variation, withVariation } from "../../../simulator/index.ts";
import { answer, type Question } from "./answers.ts";
import { Metronome } from "./metronome.ts";
import { picturesOf } from "./pictures.ts";
import type { Order, Plotted, Seen, Setting, Status, Update } from "./protocol.ts";
import { RunLog } from "./run-log.ts";
import { usedByRun } from "./used-by-run.ts";

/** One scenario under the transport controls. It has no clock: `advance` tells it how much time has passed. */
export class Runner {
  /** Rises with every change that a viewer could see. */
  version = 0;
  run: Debugger | undefined;
  /** The playhead is being moved about. A crowd's checksum takes as long as a seek, so it waits. */
  private isScrubbing = false;

  private folder: string | undefined;
  private project = assembleProject([]);
  private recording: Recording | undefined;
  /** Of the project that the run was last given. */
  private signature = "";
  /** The same, with its names and notes. */
  private wording = "";
  private scenario: string | undefined;
  private seed = 1;
  private variation: Variation | undefined;
  private readonly metronome = new Metronome();
  private watched: string | undefined;
  private breakpoints: readonly Breakpoint[] = [];
  private plots: readonly Plotted[] = [];
  /** Kept through an edit that cannot run, so that the run goes on once it is mended. */
  private wantsToPlay = false;

  private revision = 0;
  private settings = 0;
  private settingOf: Project | undefined;
  private error: string | undefined;
  private hit: Hit | undefined;
  private remark: string | undefined;
  private editedAt: number | undefined;
  private touched = false;
  private readonly log = new RunLog();

  get playing(): boolean {
    return this.wantsToPlay && this.run !== undefined && this.error === undefined;
  }

  obey(order: Order): void {
    this.version++;
    this.remark = undefined;
    this.guarded(() => this.choose(order));
    const { run } = this;
    if (run) this.guarded(() => this.steer(run, order));
  }

  setScrubbing(isScrubbing: boolean): void {
    this.isScrubbing = isScrubbing;
    this.version++;
  }

  advance(seconds: number): void {
    this.metronome.run(
      seconds,
      () => this.playing,
      () => this.guarded(() => this.step()),
    );
  }

  answer(question: Question): unknown {
    return answer(this.run, question);
  }

  updateSince(seen: Seen | undefined): Update {
    const shown = this.run?.simulation.project;
    if (shown !== this.settingOf) this.settings++;
    this.settingOf = shown;
    return {
      seen: { version: this.version, setting: this.settings, edition: this.log.edition, logged: this.log.logged },
      status: this.status(),
      setting: seen?.setting === this.settings ? undefined : this.setting(),
      ...picturesOf(this.run, this.watched),
      log: this.log.since(seen),
    };
  }

  private get length(): number {
    return this.recording?.ticks ?? this.run?.simulation.length ?? 0;
  }

  private status(): Status {
    const { speed } = this.metronome;
    const { scenario, seed, playing, length, revision, error, watched, editedAt, touched, run } = this;
    const ghost = run?.ghost;
    return {
      ...{ scenario, seed, speed, playing, length, revision, error, watched, editedAt, touched },
      end: run?.timeline.end ?? 0,
      checksum: playing || this.isScrubbing ? undefined : run?.simulation.checksum(),
      steered: run?.simulation.game.state.isLive ?? false,
      hit: this.hit,
      remark: this.remark,
      ghost: ghost && { forkedAt: ghost.forkedAt, differsAt: ghost.differsAt, end: ghost.timeline.end },
      variation: this.variation,
    };
  }

  private setting(): Setting {
    const { project, recording } = this;
    const shown = this.run?.simulation.project ?? project;
    const levelName = recording?.options.level ?? shown.scenario.get(this.scenario ?? "")?.level;
    const scenarios = scenarioNames(project).map((value) => ({
      value,
      label: project.scenario.get(value)?.name || value,
      note: project.scenario.get(value)?.note,
    }));
    return { scenarios, levelName, level: shown.level.get(levelName ?? ""), recorded: recording && shown };
  }

  /** The orders that hold whether or not anything can run. */
  private choose(order: Order): void {
    if (order.type === "load") this.load(order.folder, order.project);
    else if (order.type === "speed") this.metronome.speed = order.speed;
    else if (order.type === "breakpoints") this.breakpoints = order.list;
    else if (order.type === "plots") this.plots = order.list;
    else if (order.type === "play" || order.type === "pause") this.wantsToPlay = order.type === "play";
    else if (order.type === "restart") this.restart();
    else if (order.type === "seed") this.restart({ seed: order.seed });
    else if (order.type === "scenario") this.restart({ scenario: order.name, variation: undefined });
    else if (order.type === "vary") this.restart(order.trial ?? { variation: undefined });
    else if (order.type === "recording") {
      this.recording = order.recording;
      this.project = order.recording.project;
      this.restart(order.recording.options);
    }
  }

  private steer(run: Debugger, order: Order): void {
    if (order.type === "watch") this.watch(order.agent);
    else if (order.type === "step") this.move(() => this.step());
    else if (order.type === "seek") this.move(() => this.seek(run, order.tick));
    else if (order.type === "skip") this.move(() => this.seek(run, run.tick + order.ticks));
    else if (order.type === "transition") this.move(() => this.stepToTransition(run, order));
    else if (order.type === "breakpoints") run.setBreakpoints(order.list);
    else if (order.type === "plots") this.revise(() => run.setPlots(order.list));
    else if (order.type === "dismiss-ghost") this.revise(() => run.dismissGhost());
    else if (order.type === "intervene") this.touch(() => run.intervene(order.action));
    else if (order.type === "input") this.touch(() => run.intervene({ type: "keys", ...order.input }));
  }

  private load(folder: string | undefined, project: Project): void {
    const isEdit = folder === this.folder;
    if (!isEdit) Object.assign(this, { folder, watched: undefined, wantsToPlay: false, seed: 1 });
    this.project = project;
    this.settings++;
    if (!isEdit || !project.scenario.has(this.scenario ?? "")) {
      this.restart({ scenario: scenarioNames(project)[0], variation: undefined });
      return;
    }
    const { run } = this;
    const signature = usedByRun(project, this.scenario);
    if (run) this.error = undefined;
    const wording = usedByRun(project, this.scenario, { labels: true });
    if (run && signature === this.signature) {
      if (wording !== this.wording) this.revise(() => run.relabel(this.varied()));
      this.wording = wording;
      return;
    }
    // Before anything has happened, an edit to where agents start should show too.
    if (!run || (run.timeline.end === 0 && !this.touched)) this.restart();
    else {
      this.touch(() => run.edit(this.varied()));
      this.signature = signature;
      this.wording = wording;
      this.editedAt = run.tick;
      this.watch(this.watched);
    }
  }

  private varied(): Project {
    return this.variation ? withVariation(this.project, this.scenario ?? "", this.variation) : this.project;
  }

  private restart(choice: { scenario?: string; seed?: number; variation?: Variation } = {}): void {
    if ("scenario" in choice && choice.scenario !== this.scenario) this.watched = undefined;
    Object.assign(this, choice);
    this.revision++;
    this.settings++;
    this.signature = usedByRun(this.project, this.scenario);
    this.wording = usedByRun(this.project, this.scenario, { labels: true });
    this.run = this.error = this.hit = this.editedAt = undefined;
    this.touched = false;
    this.metronome.reset();
    this.log.forgetFrom(0);
    const { scenario, seed, recording } = this;
    if (scenario === undefined) return;
    const run = recording ? Debugger.of(recording) : new Debugger(this.varied(), { scenario, seed });
    this.run = run;
    this.watch(this.watched);
    run.setPlots(this.plots);
    run.setBreakpoints(this.breakpoints);
    if (!recording) return;
    run.seek(recording.ticks);
    if (recording.checksum === undefined) this.remark = OLD_CHECKSUM;
    else if (run.simulation.checksum() !== recording.checksum)
      this.remark = "This version of Sortie does not end the run as it was recorded.";
    run.seek(0);
  }

  private watch(id: string | undefined): void {
    const agents = this.run?.simulation.frame().agents ?? [];
    this.watched = (agents.find((agent) => agent.id === id) ?? agents.find((agent) => !agent.player) ?? agents[0])?.id;
    this.run?.simulation.watch(this.watched);
  }

  private step(): void {
    const { run } = this;
    if (!run || this.error !== undefined) return;
    this.version++;
    this.hit = run.step();
    if (this.hit) this.watch(this.hit.agent);
    if (this.hit || run.tick === this.length) this.wantsToPlay = false;
  }

  private seek(run: Debugger, tick: number): void {
    run.seek(Math.min(tick, run.timeline.end));
  }

  private stepToTransition(run: Debugger, { direction, isFolded }: Extract<Order, { type: "transition" }>): void {
    if (this.error !== undefined || this.watched === undefined) return;
    if (run.stepToTransition(this.watched, direction, isFolded)) return;
    this.remark = `${this.watched} did nothing new ${direction === 1 ? "within a minute" : "before this"}.`;
  }

  private move(action: () => void): void {
    this.wantsToPlay = false;
    this.hit = undefined;
    action();
  }

  private revise(action: () => void): void {
    action();
    this.revision++;
  }

  private touch(action: () => void): void {
    this.revise(action);
    this.touched = true;
  }

  /** Keeps the failure of `action`, and what it logs of ticks that had not been run before. */
  private guarded(action: () => void): void {
    const { run: before } = this;
    const [end, ghostBefore] = [before?.timeline.end ?? 0, before?.ghost];
    try {
      action();
    } catch (error) {
      this.error = messageOf(error);
    }
    let newFrom = this.run === before ? end : 0;
    const ghost = this.run?.ghost;
    if (ghost && ghost !== ghostBefore) {
      newFrom = ghost.forkedAt;
      this.log.forgetFrom(newFrom);
      this.revision++;
      if (this.editedAt !== undefined) this.editedAt = Math.min(this.editedAt, newFrom);
    }
    this.log.add(
      this.run?.simulation
        .drainLog()
        .filter(({ tick }) => tick >= newFrom)
        .map(logInWords) ?? [],
    );
  }
}
