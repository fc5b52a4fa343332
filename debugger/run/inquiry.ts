import { counted } from "../../common/counted.ts";
import { didYouMean } from "../../common/suggest.ts";
import { behavioursFrom } from "../../schemas/subtrees.ts";
import { walkFile } from "../../schemas/walk.ts";
import { refTo } from "../../simulator/game/journal.ts";
import { isResting, paceInWords } from "../../simulator/game/pacing.ts";
import type { Actor } from "../../simulator/stage/actor.ts";
import { TICKS_PER_SECOND } from "../../simulator/stage/frame.ts";
import { type Closest, closestIn } from "../why/closest.ts";
import { explainTick } from "../why/explain-tick.ts";
import { type CitedTest, type Explanation, type Reason, reasonsById } from "../why/reasons.ts";
import { FIRST_SPACING, type History, Playhead } from "./history.ts";
import { type LastWrite, WriteTracker } from "./last-write.ts";

/** How far back to look for an earlier tick. Each second of it has to be run again. */
export const LOOK_BACK_SECONDS = 60;

/** Answers questions about a history by running its ticks again with programs that report facts. Ticks count from 0. */
export class Inquiry<Extra> {
  private readonly playhead: Playhead<Extra>;

  constructor(private readonly history: History<Extra>) {
    this.playhead = new Playhead(history, undefined, { ...history.options, explains: true });
  }

  /** For every node, state and transition of the agent's behaviour and its subtrees. Throws if there is no such agent. */
  why(agent: string, tick: number): Reason[] {
    this.playhead.seek(tick);
    const { game, project } = this.playhead.simulation;
    const names = game.actors.map(({ casting }) => casting.name);
    const actor = game.actors[names.indexOf(agent)];
    if (!actor)
      throw new Error(
        `There is no agent "${agent}" at tick ${tick}.${didYouMean(agent, names) || ` There are: ${names.slice(0, 20).join(", ")}.`}`,
      );
    const idle = actor.alive ? `A human was playing ${agent}.` : `${agent} was dead.`;
    const explanation = this.explain(tick, [agent]).get(agent);
    const reasons = (isResting(actor) ? this.whileResting(actor, tick) : explanation?.reasons()) ?? [];
    const byId = reasonsById(reasons);
    const main = game.role(actor.casting.agentType).behaviour;
    return [...(main === undefined ? [] : behavioursFrom(main, project.behaviour).keys())].flatMap((behaviour) =>
      walkFile(project.behaviour.get(behaviour)!).map(({ kind, element: { id, name } }) => {
        const text = reasons.length === 0 ? idle : `“${name || id}” is disabled, or depends on something that is.`;
        return byId.get(JSON.stringify([behaviour, id])) ?? { behaviour, id, kind, active: false, text, tests: [] };
      }),
    );
  }

  /** When a test that `why` cited as failing on `tick` last held, or else came closest to holding. */
  closest(agent: string, tick: number, failing: CitedTest): Closest | undefined {
    return closestIn(this.backFrom(tick, (at) => this.explain(at, [agent]).get(agent)?.readingsOf(failing) ?? []));
  }

  /** The latest write that shows once `tick` ticks have run. A change by hand shows at once, before its tick is run. */
  lastWrite(agent: string, tick: number, variable: string): LastWrite | undefined {
    const { playhead, history } = this;
    playhead.seek(tick);
    const actor = playhead.simulation.game.actors.find(({ casting }) => casting.name === agent);
    const scope = actor && playhead.simulation.game.agentOf(actor)?.variables.get(variable)?.scope;
    if (!actor || !scope) return undefined;
    const tracker = new WriteTracker({ name: agent, team: actor.team }, variable, scope);
    const writeIn = (at: number) => {
      playhead.seek(at);
      const { game, scenario } = playhead.simulation;
      const before = tracker.holdersIn(game);
      const sharers = tracker.sharersIn(game).map(({ casting }) => casting.name);
      const explanations = this.explain(at, sharers);
      return (
        tracker.byHand(playhead.simulation, history.at(at + 1), before) ??
        tracker.inTick(playhead.simulation, scenario.script, explanations, before)
      );
    };
    for (const [, write] of this.backFrom(tick - 1, writeIn)) if (write) return write;
    if (tick > LOOK_BACK_SECONDS * TICKS_PER_SECOND) return undefined;
    playhead.seek(0);
    return tracker.byHand(playhead.simulation, history.at(0), tracker.holdersIn(playhead.simulation.game));
  }

  /** On a tick on which an agent does not think, what it does goes back to its last thought. */
  private whileResting(actor: Actor, tick: number): Reason[] {
    const { name } = actor.casting;
    const ago = actor.pace?.ticks ?? 0;
    const rest = `${name} did not think on this tick: it ${paceInWords(actor)}.`;
    const occupied =
      this.playhead.simulation.game
        .agentOf(actor)
        ?.active()
        .map(({ element }) => refTo(element)) ?? [];
    const hasThought = occupied.length > 0 || (actor.metrics.thoughts ?? 0) > 0;
    const reasons =
      this.explain(hasThought ? Math.max(0, tick - ago) : tick, [name])
        .get(name)
        ?.reasons() ?? [];
    return reasons.map((reason) => ({
      ...reason,
      wasActive: reason.active,
      active:
        reason.kind === "state" &&
        occupied.some(({ behaviour, id }) => behaviour === reason.behaviour && id === reason.id),
      text: hasThought ? `${rest} At its last thought, ${counted(ago, "tick")} ago: ${reason.text}` : rest,
    }));
  }

  private explain(tick: number, names: readonly string[]): Map<string, Explanation> {
    const { playhead } = this;
    playhead.seek(tick);
    const { game } = playhead.simulation;
    const running = game.actors.filter((actor) => names.includes(actor.casting.name) && game.agentOf(actor));
    const explanations = explainTick(
      running.map((actor) => game.agentOf(actor)!),
      () => playhead.step(),
      (id) => game.actors.find((actor) => actor.id === id)?.casting.name,
    );
    return new Map(running.map(({ casting }, index) => [casting.name, explanations[index]!]));
  }

  private backFrom<Found>(tick: number, look: (tick: number) => Found): Iterable<[number, Found]> {
    return backFrom(tick, Math.max(0, tick - LOOK_BACK_SECONDS * TICKS_PER_SECOND), look);
  }
}

/** What `look` finds at each tick, latest first. A run only goes forwards, so it is taken in stretches. */
export function* backFrom<Found>(
  tick: number,
  earliest: number,
  look: (tick: number) => Found,
): Generator<[number, Found]> {
  for (let last = tick; last >= earliest; ) {
    const first = Math.max(earliest, last - (last % FIRST_SPACING));
    const stretch = Array.from({ length: last - first + 1 }, (_, step) => first + step);
    yield* stretch.map((at): [number, Found] => [at, look(at)]).reverse();
    last = first - 1;
  }
}
