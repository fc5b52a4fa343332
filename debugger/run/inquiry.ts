import { counted } from "../../common/counted.ts";
import { didYouMean } from "../../common/suggest.ts";
import { behavioursFrom } from "../../schemas/subtrees.ts";
import { walkBehaviour } from "../../schemas/walk.ts";
import { refTo } from "../../simulator/game/journal.ts";
import { isResting, paceInWords } from "../../simulator/game/pacing.ts";
import type { Actor } from "../../simulator/stage/actor.ts";
import { type ElementRef, TICKS_PER_SECOND } from "../../simulator/stage/frame.ts";
import { explainTick } from "../why/explain-tick.ts";
import { type CitedTest, type Explanation, type Reason, reasonsById } from "../why/reasons.ts";
import { FIRST_SPACING, type History, Playhead } from "./history.ts";

/** How far back to look for an earlier tick. Each second of it has to be run again. */
export const LOOK_BACK_SECONDS = 60;

export interface Closest {
  tick: number;
  /** The test as it came out then. */
  test: CitedTest;
}

export interface LastWrite {
  /** The number of ticks run when it can first be seen. */
  tick: number;
  /** Who wrote it: with a shared variable, maybe another agent. None for the user or the scenario. */
  agent: string | undefined;
  by: (ElementRef & { name: string }) | "user" | "scenario";
}

function gapOf({ left, right }: CitedTest): number {
  return typeof left === "number" && typeof right === "number" ? Math.abs(left - right) : Infinity;
}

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
      walkBehaviour(project.behaviour.get(behaviour)!.root).map(({ kind, element: { id, name } }) => {
        const text = reasons.length === 0 ? idle : `“${name || id}” is disabled, or depends on something that is.`;
        return byId.get(JSON.stringify([behaviour, id])) ?? { behaviour, id, kind, active: false, text, tests: [] };
      }),
    );
  }

  /** The tick up to `tick` on which a test that `why` cited as failing came nearest to holding, or last held. */
  closest(agent: string, tick: number, behaviour: string, failing: CitedTest): Closest | undefined {
    let best: Closest | undefined;
    for (const [at, explanations] of this.backFrom(tick, [agent])) {
      const [reason] =
        explanations.get(agent)?.reasons((each) => each.id === failing.owner && each.behaviour === behaviour) ?? [];
      const test = reason?.tests.find(({ owner, text }) => owner === failing.owner && text === failing.text);
      if (test && test.holds !== failing.holds) return { tick: at, test };
      if (test && gapOf(test) < (best ? gapOf(best.test) : Infinity)) best = { tick: at, test };
    }
    return best;
  }

  /** The latest write that shows once `tick` ticks have run. A change by hand shows at once, before its tick is run. */
  lastWrite(agent: string, tick: number, variable: string): LastWrite | undefined {
    this.playhead.seek(tick);
    const { game, scenario } = this.playhead.simulation;
    const actor = game.actors.find(({ casting }) => casting.name === agent);
    const scope = actor && game.agentOf(actor)?.variables.get(variable)?.scope;
    if (!actor || !scope) return undefined;
    const sharers = game.actors.filter(
      (other) => other === actor || scope === "world" || (scope === "team" && other.team === actor.team),
    );
    const names = sharers.map(({ casting }) => casting.name);
    const groups = [...names, ...sharers.map(({ casting }) => casting.group)];
    const byHand = (at: number): LastWrite | undefined =>
      this.history
        .at(at)
        .some((each) => each.type === "set" && each.variable === variable && names.includes(each.agent))
        ? { tick: at, agent: undefined, by: "user" }
        : undefined;
    for (const [at, explanations] of this.backFrom(tick - 1, names)) {
      const afterwards = byHand(at + 1);
      if (afterwards) return afterwards;
      for (const [name, { writes }] of [...explanations].reverse()) {
        const write = writes.findLast(
          (each) => each.variable === variable && each.scope === scope && (scope !== "agent" || each.isOwn),
        );
        if (write) return { tick: at + 1, agent: name, by: { ...refTo(write.by), name: write.by.name } };
      }
      const isScripted = scenario.script?.some(
        (each) =>
          Math.round(each.at * TICKS_PER_SECOND) === at &&
          groups.includes(each.agent) &&
          Object.hasOwn(each.variables ?? {}, variable),
      );
      if (isScripted) return { tick: at + 1, agent: undefined, by: "scenario" };
    }
    return byHand(Math.max(0, tick - 1 - LOOK_BACK_SECONDS * TICKS_PER_SECOND));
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
    );
    return new Map(running.map(({ casting }, index) => [casting.name, explanations[index]!]));
  }

  /** Latest first. A run only goes forwards, so it is taken in stretches. */
  private *backFrom(tick: number, names: readonly string[]): Generator<[number, Map<string, Explanation>]> {
    const earliest = Math.max(0, tick - LOOK_BACK_SECONDS * TICKS_PER_SECOND);
    for (let last = tick; last >= earliest; ) {
      const first = Math.max(earliest, last - (last % FIRST_SPACING));
      const stretch = Array.from({ length: last - first + 1 }, (_, step) => first + step);
      yield* stretch.map((at): [number, Map<string, Explanation>] => [at, this.explain(at, names)]).reverse();
      last = first - 1;
    }
  }
}
