import { sortedEntries } from "../../common/records.ts";
import type { Level } from "../../schemas/formats/level.ts";
import type { Scenario } from "../../schemas/formats/scenario.ts";
import { type Project, scenarioNames } from "../../schemas/project.ts";
import { features } from "../bodies/registry.ts";
import { type Casting, isCalled } from "../stage/actor.ts";
import {
  type Frame,
  type Inspection,
  type LogEntry,
  type PlayerInput,
  type RunSummary,
  ticksIn,
} from "../stage/frame.ts";
import { castScenario } from "./casting.ts";
import { Game } from "./game.ts";
import { teleport } from "./placing.ts";
import { lookUp } from "./roles.ts";
import { checksumOf, restoreSnapshot, type Snapshot, takeSnapshot } from "./snapshot.ts";
import { frameOf, inspectionOf } from "./views.ts";

export interface SimulationOptions {
  /** By default the project's first. */
  scenario?: string;
  seed?: number;
  /** In place of the scenario's own. */
  level?: string;
  /** The run is the same, but slower, and its ticks can be explained. */
  explains?: boolean;
}

/** One run of a scenario. The same project, options and input always give the same run. */
export class Simulation {
  readonly scenario: Scenario;
  readonly level: Level;
  readonly seed: number;
  /** The scenario's length in ticks. It can be stepped beyond that. */
  readonly length: number;
  /** For the scenario's checks to look at. */
  readonly game: Game;
  /** Those who were there at the start. */
  readonly firstCast: readonly Casting[];

  /** Throws, with a message for the user, if the run cannot start. */
  constructor(
    readonly project: Project,
    { scenario = scenarioNames(project)[0], seed = 1, level, explains }: SimulationOptions = {},
  ) {
    if (scenario === undefined) throw new Error("The project has no scenario to run.");
    this.scenario = lookUp(project.scenario, scenario, "scenario");
    this.level = lookUp(project.level, level ?? this.scenario.level, "level");
    this.seed = seed;
    this.length = ticksIn(this.scenario.seconds ?? 60);
    const { min, max } = this.level.bounds;
    if (max[0] <= min[0] || max[1] <= min[1]) throw new Error("The level's bounds hold no space.");

    const game = new Game(project, this.level, seed, explains);
    this.game = game;
    const radiusOf = (agentType: string) => game.role(agentType).limits.radius ?? 0;
    for (const casting of castScenario(this.scenario, game.world.level, radiusOf)) game.spawn(casting);
    for (const feature of features) feature.setUp?.(game);
    game.world.update(0);
    this.firstCast = game.actors.map(({ casting }) => casting);
  }

  /** How many ticks have been run. */
  get tick(): number {
    return this.game.tick;
  }

  step(): void {
    this.playScript();
    this.game.step();
  }

  /** From the first call on, a human plays the player. */
  setInput(input: PlayerInput): void {
    this.game.state.input = { ...input };
    this.game.state.isLive = true;
  }

  frame(): Frame {
    return frameOf(this.game);
  }

  watch(agent: string | undefined): void {
    this.game.journal.watch(agent);
  }

  inspect(): Inspection | undefined {
    const actor = this.game.actors.find(({ casting }) => casting.name === this.game.journal.watched);
    return actor && inspectionOf(this.game, actor);
  }

  /** What has been logged since the last call. */
  drainLog(): LogEntry[] {
    return this.game.journal.drain();
  }

  snapshot(): Snapshot {
    return takeSnapshot(this.game);
  }

  restore(snapshot: Snapshot): void {
    restoreSnapshot(this.game, snapshot);
  }

  checksum(): string {
    return checksumOf(this.snapshot());
  }

  summary(): RunSummary {
    const agents = this.game.actors.map(({ casting, alive, x, y, visited, metrics }) => {
      return {
        id: casting.name,
        agentType: casting.agentType,
        alive,
        x,
        y,
        visited: [...visited],
        metrics: { ...metrics },
      };
    });
    return { seed: this.seed, ticks: this.tick, checksum: this.checksum(), agents };
  }

  private playScript(): void {
    const { game } = this;
    // A human at the keyboard takes over from recorded keys as from a behaviour.
    for (const { tick, x = 0, y = 0, fire = false, special = false } of game.state.isLive
      ? []
      : (this.scenario.input ?? [])) {
      if (tick === game.tick) game.state.input = { x, y, fire, special };
    }
    for (const { at, agent: name, damage = 0, send, variables, moveTo } of this.scenario.script ?? []) {
      if (ticksIn(at) !== game.tick) continue;
      for (const actor of game.actors.filter((each) => isCalled(each, name))) {
        const agent = game.agentOf(actor);
        for (const [variable, value] of sortedEntries(variables))
          if (agent?.variables.has(variable)) agent.set(variable, value);
        if (send !== undefined) agent?.send(send);
        if (moveTo) teleport(actor, game, moveTo);
        if (damage > 0) game.damage(actor, damage, 0);
      }
    }
  }
}
