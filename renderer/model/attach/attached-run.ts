import type { Breakpoint } from "../../../schemas/formats/debugging.ts";
import type { Question } from "../run/answers.ts";
import type { Order, Port, Update } from "../run/protocol.ts";
import { Trails } from "../run/trails.ts";
import type { OtherRun, RunView } from "../run/viewer.ts";
import { GameRun, type Surroundings } from "./game-run.ts";
import { LiveReplay } from "./live-replay.ts";

const MOVES: readonly Order["type"][] = ["seek", "skip", "transition"];

/**
 * A game and its past. The present is as the game reports it, and all earlier ticks are replayed from its recording. Going
 * back pauses the game, and playing up to the present lets it go on.
 */
export class AttachedRun implements OtherRun {
  readonly game: GameRun;
  private readonly replay: LiveReplay;
  /** All that the game has shown. Its ticks are the link's, which the recording's differ from by a `lead`. */
  private present: Partial<RunView> = {};
  private readonly trails = new Trails();
  private log: { given: unknown; lead: number; shown: RunView["log"] } | undefined;
  private wasRewound = false;

  constructor(
    private readonly surroundings: Surroundings,
    worker: Port,
    breakpoints: readonly Breakpoint[],
    whenDrawn: (pull: () => void) => void,
  ) {
    this.replay = new LiveReplay(worker, () => this.takeReplay(), whenDrawn);
    this.replay.obey({ type: "breakpoints", list: breakpoints });
    this.game = new GameRun({ ...surroundings, show: (view) => this.takePresent(view) }, breakpoints, this.replay);
  }

  /** The replay's view, while it shows an earlier tick. */
  private get past(): Update | undefined {
    const { update } = this.replay;
    return update?.status.flight?.isFollowing === false ? update : undefined;
  }

  obey(order: Order): void {
    const { game, replay, past } = this;
    if (order.type === "breakpoints" || order.type === "plots" || order.type === "watch") {
      replay.obey(order);
      if (order.type !== "watch" || !past) game.obey(order);
    } else if (MOVES.includes(order.type)) {
      if (this.present.playing) game.obey({ type: "pause" });
      replay.obey(order);
    } else if (!past) game.obey(order);
    else if (order.type === "intervene")
      this.surroundings.complain("A game's past cannot be changed. Go back to the present first.");
    else replay.obey(order);
  }

  answer(question: Question): Promise<unknown> {
    const isForGame = question.topic === "conditionFault" || (question.topic === "why" && !this.past);
    return (isForGame ? this.game : this.replay).answer(question);
  }

  stop(): void {
    this.game.stop();
    this.replay.stop();
  }

  private takePresent(view: Partial<RunView>): void {
    const { watched } = view;
    if (watched !== undefined && watched !== this.present.watched && !this.past)
      this.replay.obey({ type: "watch", agent: watched });
    this.present = { ...this.present, ...view };
    this.show();
  }

  private takeReplay(): void {
    const { game, replay, past, present } = this;
    const { playing, watched } = replay.update?.status ?? {};
    if (!past && playing) {
      replay.obey({ type: "pause" });
      game.obey({ type: "play" });
    }
    if (!past && this.wasRewound && present.watched !== undefined && watched !== present.watched) {
      // The agent that was watched in the past is watched on, if it is still there.
      const isThere = present.frame?.agents.some(({ id }) => id === watched);
      (isThere ? game : replay).obey({ type: "watch", agent: isThere && watched ? watched : present.watched });
    }
    this.wasRewound = past !== undefined;
    this.show();
  }

  private show(): void {
    const { present, past, trails } = this;
    const { update, setting } = this.replay;
    const { end = 0, revision = 0, remark, flight } = update?.status ?? {};
    const lead = flight?.lead ?? 0;
    const view: Partial<RunView> = {
      ...(past ? pastIn(past) : presentIn(present, update)),
      ...{ end, remark, trails, level: setting?.level, levelName: setting?.levelName },
      flight: { isFollowing: !past, lead, recorded: update?.inspection?.variables.map(({ name }) => name) ?? [] },
      revision: revision + (present.revision ?? 0),
      editedAt: past || present.editedAt === undefined ? undefined : present.editedAt + lead,
      entityNames: new Map([...(update?.entityNames ?? []), ...(present.entityNames ?? [])]),
      log: this.logWith(lead),
    };
    if (view.frame) trails.record(view.frame);
    this.surroundings.show(view);
  }

  private logWith(lead: number): RunView["log"] {
    const { log: given } = this.present;
    const { log } = this;
    // In a game whose frames are uneven the lead wavers by a tick, which is no reason to draw the log anew.
    if (log && log.given === given && Math.abs(log.lead - lead) <= 1) return log.shown;
    this.log = { given, lead, shown: (given ?? []).map((entry) => ({ ...entry, tick: entry.tick + lead })) };
    return this.log.shown;
  }
}

function pastIn({ frame, inspection, status: { playing, hit, watched } }: Update): Partial<RunView> {
  return { frame, inspection, playing, hit, watched };
}

/** On the recording's clock, and with what only the recording knows of each agent's looks. */
function presentIn({ frame, inspection, playing = false, hit, watched }: Partial<RunView>, update: Update | undefined) {
  const tick = update?.status.end || (frame?.tick ?? 0);
  const shift = tick - (frame?.tick ?? 0);
  const recorded = new Map(update?.frame?.agents.map((agent) => [agent.id, agent]));
  const agents = frame?.agents.map((agent) => {
    const {
      body = "",
      heading = 0,
      colour = agent.colour,
      cue,
      x = agent.x,
      y = agent.y,
    } = recorded.get(agent.id) ?? {};
    return { ...agent, ...(Number.isNaN(agent.x) && { x, y }), body, heading, colour, cue };
  });
  const others = update?.frame?.others?.filter(({ id }) => !agents?.some((agent) => agent.id === id));
  const recent = inspection?.recent.map((each) => ({ ...each, tick: each.tick + shift })) ?? [];
  return {
    frame: frame && agents && { ...frame, tick, agents, others },
    inspection: inspection && { ...inspection, recent },
    ...{ playing, hit, watched },
  };
}
