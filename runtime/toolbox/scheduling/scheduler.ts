import type { Thinking } from "../../../schemas/formats/thinking.ts";
import type { Agent } from "../../core/agent.ts";
import type { Runtime } from "../../core/runtime.ts";
import { distanceTo, livingPlayer } from "../world/senses.ts";
import type { Body, World } from "../world/world.ts";
import { advancePace, newPace, type Pace, spreadPhases } from "./pace.ts";

export interface SchedulerOptions {
  /** The scheduler then calls its `update`, and a body keeps its controls between its agent's thoughts. */
  world?: World;
  /** For levels of detail. By default, with a world, the distance to its player. */
  distanceOf?(agent: Agent): number;
}

/** Plain data that survives JSON. */
export type SchedulerSnapshot = { id: number; thinking: Thinking; pace: Pace }[];

/** Ticks a runtime's agents, each at its own rate. */
export class Scheduler {
  private readonly paced = new Map<number, SchedulerSnapshot[number]>();
  private readonly paces: Pace[] = [];

  constructor(
    private readonly runtime: Runtime,
    private readonly options: SchedulerOptions = {},
  ) {}

  /** `thinking` is the field of that name of an agent type. With none, the agent thinks on every tick. */
  set({ id }: Pick<Agent, "id">, thinking: Thinking | undefined): void {
    if (thinking) this.paced.set(id, { id, thinking, pace: this.paced.get(id)?.pace ?? newPace() });
    else this.paced.delete(id);
  }

  /** In place of the runtime's `tick`. An agent that thinks is given all the time since its last thought. */
  tick(dt: number): void {
    const { paces } = this;
    let count = 0;
    for (const { id, thinking, pace } of this.paced.values()) {
      const agent = this.runtime.agent(id);
      if (agent === undefined) this.paced.delete(id);
      else {
        advancePace(pace, thinking, thinking.levels?.length ? this.distanceOf(agent) : 0, dt);
        paces[count++] = pace;
      }
    }
    paces.length = count;
    spreadPhases(paces);
    this.options.world?.update(dt, this.isResting);
    this.runtime.tickEach(dt, this.tickOne);
  }

  snapshot(): SchedulerSnapshot {
    return JSON.parse(JSON.stringify([...this.paced.values()]));
  }

  restore(saved: SchedulerSnapshot): void {
    this.paced.clear();
    for (const { id, thinking, pace } of saved) this.paced.set(id, { id, thinking, pace: { ...pace } });
  }

  private distanceOf(agent: Agent): number {
    const { distanceOf, world } = this.options;
    if (distanceOf) return distanceOf(agent);
    const body = world?.living(agent.id) as Body | undefined;
    return body ? distanceTo(body, livingPlayer(body)) : 0;
  }

  private readonly isResting = (id: number): boolean => (this.paced.get(id)?.pace.wait ?? 0) !== 0;

  private readonly tickOne = (agent: Agent, dt: number): void => {
    const pace = this.paced.get(agent.id)?.pace;
    // One that was set during this very tick has no rate yet.
    if (pace === undefined || pace.every === 0) agent.tick(dt);
    else if (pace.wait === 0) agent.tick(pace.seconds);
  };
}
