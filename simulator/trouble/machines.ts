import type { Element, Node, Transition } from "../../compiler/core/elements.ts";
import { Chart } from "../../schemas/chart.ts";
import { unreachableStates } from "../../schemas/checks/reachability.ts";
import { implies } from "../../schemas/expression/implication.ts";
import { parseExpression } from "../../schemas/expression/parse.ts";
import { type AgentSubject, type Detector, outwardsFrom } from "./subject.ts";
import { listed, named } from "./words.ts";

/** A state that no transition leads to, as when one has been deleted. */
export function unreachable(subject: AgentSubject): void {
  for (const machine of subject.compilation.elements) {
    if (machine.kind !== "node" || !machine.chart) continue;
    const [first, ...others] = unreachableStates(new Chart(machine.written, []))
      .filter(({ kind }) => kind !== "history")
      .map(({ element: { id, name } }) => ({ behaviour: machine.behaviour, id, name: name || id }));
    if (first)
      subject.raise("unreachable", first, `No transition can lead to ${listed([first, ...others].map(named))}.`);
  }
}

const FLIP_FLOP = { moves: 16, seconds: 2 };

/** Pressing a pedal for a moment is how a driver presses it lightly. */
const worksPedals = ({ chart }: Node) =>
  chart!.family.every(({ activity }) => !activity || activity.spec.type.startsWith("press-")) &&
  chart!.family.some(({ activity }) => activity);

/** A machine goes round the same few states far faster than they can do anything. */
export function flipFlops(subject: AgentSubject): Detector {
  const pedals = new Set(
    subject.compilation.elements.filter((each) => each.kind === "node" && each.chart && worksPedals(each)),
  );
  const recent = new Map<Node, { transition: Transition; time: number }[]>();
  return {
    take(transition) {
      if (transition.targets.length === 0 || transition.events.length > 0 || pedals.has(transition.source.machine))
        return;
      const moves = recent.get(transition.source.machine) ?? [];
      recent.set(transition.source.machine, moves);
      if (moves.push({ transition, time: subject.now }) < FLIP_FLOP.moves) return;
      if (subject.now - moves.shift()!.time > FLIP_FLOP.seconds) return;
      const taken = moves.splice(0).map((move) => move.transition);
      const round = [...new Set(taken.filter((each, at) => taken.indexOf(each) < at))].sort(
        (a, b) => a.index - b.index,
      );
      if (round.length === 0) return;
      const states = [...new Set(round.flatMap(({ targets }) => targets))].sort((a, b) => a.index - b.index).map(named);
      const ways = round.map((each) => (each.written.when ? `${named(each)} (${each.written.when})` : named(each)));
      const what = states.length === 1 ? `Enters ${states[0]} again and again` : `Flips between ${listed(states)}`;
      subject.raise("flip-flop", round[0]!, `${what}, many times a second, by ${listed(ways)}.`);
    },
  };
}

const CUT_SHORT = { times: 4, seconds: 10 };
const SECONDS_OF_A_GLIMPSE = 0.04;

/** A state that has one is only there to choose the next. */
const isUnconditional = ({ when, events, after, done }: Transition) => !when && !after && !done && events.length === 0;

/** Again and again, a state is entered and one transition leaves it before its work can do anything. */
export function statesCutShort(subject: AgentSubject): Detector {
  const times = new Map<Element, number[]>();
  const haveWorked = new Set<Element>();
  let taken: Transition | undefined;
  return {
    take(transition) {
      taken = transition;
    },
    exit(element, outcome) {
      const state = element.holder;
      if (element.role !== "do" || state?.kind !== "state" || haveWorked.has(state)) return;
      if (outcome !== "halted" || subject.secondsIn(element) > SECONDS_OF_A_GLIMPSE) return void haveWorked.add(state);
      if (!taken?.written.when || taken.source !== state) return;
      if (state.transitions.some(isUnconditional) || worksPedals(state.machine)) return;
      const recent = [
        ...(times.get(state) ?? []).filter((time) => subject.now - time < CUT_SHORT.seconds),
        subject.now,
      ];
      times.set(state, recent.slice(-CUT_SHORT.times));
      if (recent.length !== CUT_SHORT.times) return;
      const cause = `${named(taken)} leaves it at once, as ${taken.written.when} holds already`;
      subject.raise("cut-short", taken, `${named(state)} never gets to do its work: each time, ${cause}.`);
    },
  };
}

/** Whether `general` would be enabled whenever `special` is. */
function covers(general: Transition, special: Transition): boolean {
  const [ofGeneral, ofSpecial] = [general, special].map(({ written: { when } }) =>
    when === undefined ? undefined : parseExpression(when),
  );
  const hasOwnTrigger =
    (general.done && general.done !== "any" && general.done !== special.done) ||
    (general.done && !special.done) ||
    (["after", "for"] as const).some(
      (key) => general.written[key] !== undefined && general.written[key] !== special.written[key],
    );
  return !hasOwnTrigger && (!ofGeneral || implies(ofSpecial, ofGeneral));
}

const TIMES_MASKED = 3;

/** A transition is ready, but one that comes before it is taken every time. One that is meant as a fallback is no trouble. */
export function maskedTransitions(subject: AgentSubject): Detector {
  const enabled = new Set<Transition>();
  const losses = new Map<Transition, { to: Transition; times: number }>();
  const report = (loser: Transition, winner: Transition) =>
    subject.raise(
      "masked",
      loser,
      `${named(loser)} is never taken: whenever it is ready, ${named(winner)} comes before it and wins.`,
    );
  return {
    facts: {
      round() {
        if (enabled.size > 0) enabled.clear();
      },
      standing({ element }, values) {
        if (values[0] === 1) enabled.add(element as Transition);
      },
    },
    take(winner) {
      for (const loser of winner.targets.length > 0 ? enabled : []) {
        if (loser === winner || subject.watch.hasReached(loser) || !outwardsFrom(loser.source).includes(winner.source))
          continue;
        if (loser.targets[0] === winner.targets[0] || (covers(loser, winner) && !covers(winner, loser))) continue;
        if (covers(winner, loser)) report(loser, winner);
        const before = losses.get(loser);
        losses.set(loser, {
          to: winner,
          times: !before || before.to === winner ? (before?.times ?? 0) + 1 : -Infinity,
        });
      }
    },
    conclude() {
      for (const [loser, { to, times }] of losses)
        if (times >= TIMES_MASKED && !subject.watch.hasReached(loser)) report(loser, to);
    },
  };
}
