import { AgentSubject, type Alarm, OF_ANY_GAME, Spotter } from "../../simulator/index.ts";
import type { FlightPlayhead, ReplayedAgent } from "./playhead.ts";

/** Looks for the trouble that shows in what agents do, with no knowledge of bodies or of a scenario. */
export class FlightSpotter extends Spotter<AgentSubject> {
  private readonly replayed = new WeakMap<AgentSubject, ReplayedAgent>();
  /** The tracer that each agent had before it was followed. */
  private readonly ownTracers = new WeakMap<ReplayedAgent, ReplayedAgent["agent"]["tracer"]>();

  constructor(private readonly playhead: FlightPlayhead) {
    super(OF_ANY_GAME, 0);
  }

  get present(): number {
    return this.playhead.tick;
  }

  /** For an agent that is new, or that is no longer where its traces left it. */
  restart(replayed: ReplayedAgent): void {
    const { id, name, agent, recorded } = replayed;
    const { compilation, obstacle } = recorded;
    this.close(id);
    if (!compilation || obstacle) return;
    if (!this.ownTracers.has(replayed)) this.ownTracers.set(replayed, agent.tracer);
    agent.tracer = this.ownTracers.get(replayed);
    const subject = new AgentSubject(this, compilation, name, agent);
    this.replayed.set(subject, replayed);
    this.takeUp(id, agent, agent.behaviour, () => subject);
  }

  /** A game gives each life another name, so those that have gone must not keep their places. */
  forget({ id, name, agent }: ReplayedAgent): void {
    this.close(id);
    this.makeRoom(agent.behaviour, name);
  }

  /** Gives the new alarms. */
  stepped(): Alarm[] {
    this.lookAfterTick(() => false);
    return this.alarms.splice(0);
  }

  /** A glance may ask what the game did not. What rests on such a guess is not reported. */
  protected override glance(subject: AgentSubject, look: () => void): void {
    const { home } = this.replayed.get(subject)!.replayer;
    const known = this.alarms.length;
    home.hasGuessed = false;
    look();
    if (home.hasGuessed) this.takeBack(known);
  }
}
