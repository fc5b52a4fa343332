import type { Thinking } from "../../../schemas/formats/thinking.ts";
import type { Agent } from "../../agents/agent.ts";
import type { AgentRuntime } from "../../agents/runtime.ts";
import { storable } from "../world/knowledge.ts";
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

/** `agent` is unknown until the next tick if its rate was set before it was spawned. */
type Entry = SchedulerSnapshot[number] & { agent: Agent | undefined };

/** Ticks a runtime's agents, each at its own rate. */
export class Scheduler {
  private readonly paced = new Map<number, Entry>();
  private readonly paces: Pace[] = [];

  constructor(
    private readonly runtime: AgentRuntime,
    private readonly options: SchedulerOptions = {},
  ) {}

  /** `thinking` is the field of that name of an agent type. With none, the agent thinks on every tick. */
  set({ id }: Pick<Agent, "id">, thinking: Thinking | undefined): void {
    const agent = this.runtime.agent(id);
    if (thinking) this.paced.set(id, { id, agent, thinking, pace: this.paceOf(id) ?? newPace() });
    else this.paced.delete(id);
  }

  /**
   * In place of the runtime's `tick`. An agent that thinks is given all the time since its last thought.
   * If `distanceOf` throws, that agent counts as near, all are ticked, and the error is then thrown on.
   */
  tick(dt: number): void {
    const { paces } = this;
    if (!(dt >= 0 && dt < Infinity)) throw new RangeError(`A tick needs its length in seconds, 0 or more, not ${dt}.`);
    let count = 0;
    let failure: { error: unknown } | undefined;
    for (const entry of this.paced.values()) {
      const { id, thinking, pace } = entry;
      entry.agent ??= this.runtime.agent(id);
      if (entry.agent === undefined || !this.isCurrent(entry)) {
        this.paced.delete(id);
        continue;
      }
      let distance = 0;
      try {
        if (thinking.levels?.length) distance = this.distanceOf(entry.agent);
      } catch (error) {
        failure ??= { error };
      }
      advancePace(pace, thinking, distance, dt);
      paces[count++] = pace;
    }
    paces.length = count;
    spreadPhases(paces);
    this.options.world?.update(dt, this.isResting);
    this.runtime.tickEach(dt, this.tickOne);
    if (failure) throw failure.error;
  }

  /** In place of the runtime's `advance`. */
  advance(seconds: number, step?: (dt: number) => void): number {
    return this.runtime.advanceWith(seconds, step, this);
  }

  snapshot(): SchedulerSnapshot {
    const entries = [...this.paced.values()].filter((entry) => this.isCurrent(entry));
    const saved = entries.map(({ id, thinking, pace }) => ({ id, thinking, pace }));
    return JSON.parse(JSON.stringify(saved, (_key, value) => (typeof value === "number" ? storable(value) : value)));
  }

  /** After the runtime's own `restore`. */
  restore(saved: SchedulerSnapshot): void {
    this.paced.clear();
    for (const { id, thinking, pace } of saved) {
      this.paced.set(id, { id, agent: this.runtime.agent(id), thinking, pace: { ...pace } });
    }
  }

  /** False once its agent has gone, even if another has the id by now. */
  private isCurrent({ id, agent }: Entry): boolean {
    return agent === undefined || agent === this.runtime.agent(id);
  }

  private paceOf(id: number): Pace | undefined {
    const entry = this.paced.get(id);
    return entry && this.isCurrent(entry) ? entry.pace : undefined;
  }

  private distanceOf(agent: Agent): number {
    const { distanceOf, world } = this.options;
    if (distanceOf) return distanceOf(agent);
    const body = world?.living(agent.id) as Body | undefined;
    return body ? distanceTo(body, livingPlayer(body)) : 0;
  }

  private readonly isResting = (id: number): boolean => (this.paced.get(id)?.pace.wait ?? 0) !== 0;

  private readonly tickOne = (agent: Agent, dt: number): void => {
    const entry = this.paced.get(agent.id);
    const pace = entry?.agent === agent ? entry.pace : undefined;
    // One that was set during this very tick has no rate yet.
    if (pace === undefined || pace.every === 0) agent.tick(dt);
    else if (pace.wait === 0) agent.tick(pace.seconds);
  };
}
