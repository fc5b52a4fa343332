import { assembleProject, type Project, scenarioNames } from "../../schemas/project.ts";
import { type Frame, TICKS_PER_SECOND } from "../../simulator/frame.ts";
import { Simulation } from "../../simulator/index.ts";
import { MOST_LOG_ENTRIES, type NumberedEntry, type Order, type Seen, type Setting, type Update } from "./protocol.ts";

/** After a stall, or on a machine that cannot keep up, the run slows down rather than racing to catch up. */
const MOST_SECONDS_AT_ONCE = 0.1;

/** Only the watched agent's path is drawn, and a crowd's paths would be most of each message. */
function forViewers(frame: Frame, watched: string | undefined): Frame {
  for (const agent of frame.agents) if (agent.id !== watched) agent.path = undefined;
  return frame;
}

/** One scenario under the transport controls. It has no clock: `advance` tells it how much time has passed. */
export class Runner {
  /** Rises with every change that a viewer could see. */
  version = 0;

  private folder: string | undefined;
  private project = assembleProject([]);
  private signature = "";
  private scenario: string | undefined;
  private seed = 1;
  private speed = 1;
  private watched: string | undefined;
  /** Kept through an edit that cannot run, so that the run goes on once it is mended. */
  private wantsToPlay = false;

  private run = 0;
  private simulation: Simulation | undefined;
  private error: string | undefined;
  private restartedByEdit = false;
  private steered = false;
  private ticksOwed = 0;
  private log: NumberedEntry[] = [];
  private logged = 0;

  get playing(): boolean {
    return this.wantsToPlay && this.simulation !== undefined && this.error === undefined;
  }

  obey(order: Order): void {
    this.version++;
    switch (order.type) {
      case "load":
        this.load(order.folder, order.project);
        break;
      case "scenario":
        this.scenario = order.name;
        this.watched = undefined;
        this.restart();
        break;
      case "seed":
        this.seed = order.seed;
        this.restart();
        break;
      case "speed":
        this.speed = order.speed;
        break;
      case "watch":
        this.watch(order.agent);
        break;
      case "input":
        this.steered = true;
        this.simulation?.setInput(order.input);
        break;
      case "play":
      case "pause":
        this.wantsToPlay = order.type === "play";
        break;
      case "step":
        this.wantsToPlay = false;
        this.step();
        break;
      case "restart":
        this.restart();
    }
  }

  advance(seconds: number): void {
    if (!this.playing) return;
    this.ticksOwed += Math.min(seconds, MOST_SECONDS_AT_ONCE) * this.speed * TICKS_PER_SECOND;
    for (; this.ticksOwed >= 1 && this.playing; this.ticksOwed--) this.step();
    if (!this.playing) this.ticksOwed = 0;
  }

  updateSince(seen: Seen | undefined): Update {
    const { scenario, seed, speed, playing, error, watched, restartedByEdit, steered, simulation } = this;
    const checksum = playing ? undefined : simulation?.checksum();
    const length = simulation?.length ?? 0;
    return {
      seen: { version: this.version, run: this.run, logged: this.logged },
      status: { scenario, seed, speed, playing, length, checksum, error, watched, restartedByEdit, steered },
      setting: seen?.run === this.run ? undefined : this.setting(),
      frame: simulation && forViewers(simulation.frame(), watched),
      inspection: simulation?.inspect(),
      log: this.log.filter((entry) => entry.number > (seen?.logged ?? 0)),
    };
  }

  private setting(): Setting {
    const { scenario, level } = this.project;
    const levelName = scenario.get(this.scenario ?? "")?.level;
    const scenarios = scenarioNames(this.project).map((value) => ({
      value,
      label: scenario.get(value)?.name || value,
    }));
    return { scenarios, levelName, level: level.get(levelName ?? "") };
  }

  /** All that the run depends on, so that an edit elsewhere does not cut it short. */
  private currentSignature(): string {
    const { scenario, behaviour, agent, formation } = this.project;
    return JSON.stringify([this.setting(), scenario.get(this.scenario ?? ""), [...behaviour, ...agent, ...formation]]);
  }

  private load(folder: string | undefined, project: Project): void {
    const isEdit = folder === this.folder;
    if (!isEdit) Object.assign(this, { folder, scenario: undefined, watched: undefined, wantsToPlay: false, seed: 1 });
    this.project = project;
    if (!project.scenario.has(this.scenario ?? "")) this.scenario = scenarioNames(project)[0];
    if (isEdit && this.currentSignature() === this.signature) return;
    const wasUnderWay = this.restartedByEdit || (this.simulation?.tick ?? 0) > 0;
    this.restart();
    this.restartedByEdit = isEdit && wasUnderWay;
  }

  private restart(): void {
    this.run++;
    this.signature = this.currentSignature();
    this.simulation = this.error = undefined;
    this.restartedByEdit = this.steered = false;
    this.ticksOwed = 0;
    this.log = [];
    const { scenario, seed } = this;
    if (scenario === undefined) return;
    this.guarded(() => {
      this.simulation = new Simulation(this.project, { scenario, seed });
      this.watch(this.watched);
    });
  }

  private watch(id: string | undefined): void {
    const agents = this.simulation?.frame().agents ?? [];
    this.watched = (agents.find((agent) => agent.id === id) ?? agents.find((agent) => !agent.player) ?? agents[0])?.id;
    if (this.watched !== undefined) this.simulation?.watch(this.watched);
  }

  private step(): void {
    const { simulation } = this;
    if (!simulation || this.error !== undefined) return;
    this.version++;
    this.guarded(() => simulation.step());
    if (simulation.tick === simulation.length) this.wantsToPlay = false;
    if (simulation.tick > 2 * TICKS_PER_SECOND) this.restartedByEdit = false;
  }

  /** Keeps the log of `action`, and its failure. */
  private guarded(action: () => void): void {
    try {
      action();
    } catch (error) {
      this.error = error instanceof Error ? error.message : String(error);
    }
    for (const entry of this.simulation?.drainLog() ?? []) this.log.push({ ...entry, number: ++this.logged });
    if (this.log.length > MOST_LOG_ENTRIES) this.log.splice(0, this.log.length - MOST_LOG_ENTRIES);
  }
}
