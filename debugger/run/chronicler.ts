import type { ElementInfo } from "../../runtime/index.ts";
import type { Game } from "../../simulator/game/game.ts";
import type { Listener } from "../../simulator/game/journal.ts";
import type { Simulation } from "../../simulator/game/simulation.ts";
import type { Actor } from "../../simulator/stage/actor.ts";
import { TICKS_PER_SECOND } from "../../simulator/stage/frame.ts";
import { compilationFor } from "../why/explain-tick.ts";
import { Breakpoints } from "./breakpoints.ts";
import { Coverage, type Tally } from "./coverage.ts";
import type { Follower } from "./history.ts";
import { actionInWords, type Intervention } from "./interventions.ts";
import { append, drawTracks, type Plot, plotted, TICKS_BETWEEN_SAMPLES, type Timeline } from "./timeline.ts";
import { placingOf } from "./tracks.ts";
import { TroubleRecorder } from "./trouble.ts";

/** The same thing done again within this time, as in a drag, gets no mark of its own. */
const TICKS_OF_ONE_INTERVENTION = TICKS_PER_SECOND / 2;

export function samplePlot(game: Game, { agent, variable, points }: Plot): void {
  const actor =
    game.tick % TICKS_BETWEEN_SAMPLES === 0 ? game.actors.find(({ casting }) => casting.name === agent) : undefined;
  if (!actor?.alive) return;
  const own = game.agentOf(actor);
  const { senses } = game.role(actor.casting.agentType).model.definition;
  const isOwn = own?.variables.has(variable) && own.variables.get(variable)?.scope !== "sense";
  const value = isOwn
    ? own?.get(variable)
    : Object.hasOwn(senses, variable)
      ? senses[variable]!.read(actor as never)
      : undefined;
  if (typeof value !== "number" && typeof value !== "boolean") return;
  append(points, [game.tick, plotted(value)]);
}

/** Follows a run. Coverage and breakpoints see every tick; the timeline, only those that are run for the first time. */
export class Chronicler implements Follower<Tally[]>, Listener {
  readonly coverage = new Coverage();
  readonly breakpoints = new Breakpoints();
  private game!: Game;
  private simulation!: Simulation;
  readonly trouble: TroubleRecorder;
  private readonly changed = new Set<Actor>();
  /** The nodes entered in this tick that have not ended. Most end at once, and so change no lane. */
  private readonly started: { actors: Actor[]; nodes: ElementInfo[] } = { actors: [], nodes: [] };

  constructor(readonly timeline: Timeline) {
    this.trouble = new TroubleRecorder(timeline);
  }

  private get isNew(): boolean {
    return this.game.tick >= this.timeline.end;
  }

  resumed(simulation: Simulation, tallies?: Tally[]): void {
    this.game = simulation.game;
    this.game.journal.listener = this;
    this.simulation = simulation;
    this.trouble.arrived(simulation);
    if (tallies) this.coverage.restore(tallies);
    else this.coverage.recount(this.game);
    this.breakpoints.arm(simulation);
    this.changed.clear();
    for (const actor of this.game.actors) this.changed.add(actor);
  }

  save(): Tally[] {
    return this.coverage.save();
  }

  enter(actor: Actor, element: ElementInfo): void {
    this.breakpoints.element("enter", actor, element);
    if (element.kind === "state") {
      this.coverage.arrive(element, this.game.tick);
      this.changed.add(actor);
    } else if (this.isNew) {
      this.started.actors.push(actor);
      this.started.nodes.push(element);
    }
  }

  exit(actor: Actor, element: ElementInfo): void {
    this.breakpoints.element("exit", actor, element);
    if (element.kind === "state") this.coverage.leave(element, this.game.tick);
    const { actors, nodes } = this.started;
    if (nodes.at(-1) === element && actors.at(-1) === actor) {
      actors.pop();
      nodes.pop();
    } else this.changed.add(actor);
  }

  take(actor: Actor, transition: ElementInfo): void {
    this.breakpoints.element("take", actor, transition);
    this.coverage.arrive(transition, this.game.tick);
    const moves = this.isNew ? this.laneOf(actor)?.moves : undefined;
    if (moves && moves.at(-1) !== this.game.tick + 1) append(moves, this.game.tick + 1);
  }

  hear(actor: Actor, event: string): void {
    this.breakpoints.event(actor, event);
    if (!this.isNew) return;
    if (this.laneOf(actor))
      append(this.timeline.marks, { tick: this.game.tick + 1, agent: actor.casting.name, kind: "event", text: event });
  }

  intervened(intervention: Intervention): void {
    this.trouble.arrived(this.simulation);
    if (intervention.type === "keys" || !this.isNew) return;
    const { marks } = this.timeline;
    const { tick } = intervention;
    const agent = "agent" in intervention ? intervention.agent : undefined;
    const text = actionInWords(intervention);
    const last = marks.findLast((mark) => mark.kind === "intervention" && mark.agent === agent && mark.text === text);
    if (!last || tick - last.tick >= TICKS_OF_ONE_INTERVENTION)
      append(marks, { tick, agent, kind: "intervention", text });
  }

  stepped(simulation: Simulation): void {
    const { timeline, game } = this;
    const { tick } = simulation;
    this.trouble.stepped(simulation);
    if (tick <= timeline.end) return;
    timeline.end = tick;
    for (const actor of this.started.actors.splice(0)) this.changed.add(actor);
    this.started.nodes.length = 0;
    for (const actor of this.changed) this.drawLane(actor);
    this.changed.clear();
    for (const plot of timeline.plots) samplePlot(game, plot);
  }

  private laneOf({ casting: { name, agentType } }: Actor) {
    return this.timeline.laneOf(name, agentType, name === this.game.journal.watched);
  }

  private drawLane(actor: Actor): void {
    const lane = this.laneOf(actor);
    if (!lane) return;
    const agent = this.game.agentOf(actor);
    const active = agent?.active() ?? [];
    const placing = agent && placingOf(compilationFor(agent));
    drawTracks(
      lane,
      this.game.tick,
      active.flatMap(({ element }) => placing?.get(element.index) ?? []),
    );
  }
}
