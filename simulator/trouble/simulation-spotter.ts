import { compilationOf } from "../../compiler/cache.ts";
import type { Simulation } from "../game/simulation.ts";
import { OF_THE_PREVIEW } from "./detectors.ts";
import { Spotter } from "./spotter.ts";
import { type SimulationWatch, Subject } from "./subject.ts";

/** Watches the preview's run. Call `stepped` after each tick. */
export class TroubleSpotter extends Spotter<Subject> implements SimulationWatch {
  readonly isFromStart: boolean;

  constructor(public simulation: Simulation) {
    super(OF_THE_PREVIEW, simulation.tick);
    this.isFromStart = simulation.tick === 0;
    this.follow(simulation);
  }

  get present(): number {
    return this.simulation.tick;
  }

  /** Takes up the agents that are new. After a rewind, call it once the same run is back at `tick`. */
  follow(simulation: Simulation): void {
    this.simulation = simulation;
    for (const actor of simulation.game.actors) {
      const agent = simulation.game.agentOf(actor);
      if (!agent) continue;
      const make = () => new Subject(this, compilationOf(agent.population.program.source), actor, agent);
      this.takeUp(actor.id, agent, actor.casting.agentType, make).actor = actor;
    }
  }

  stepped(): void {
    const { tick, length, game } = this.simulation;
    this.lookAfterTick((id) => !game.runtime.agent(id), tick === length && this.isFromStart);
    this.follow(this.simulation);
  }
}
