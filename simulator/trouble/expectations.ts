import type { Element, State, Transition } from "../../compiler/core/elements.ts";
import type { ScenarioCheckOf } from "../../schemas/formats/scenario-checks.ts";
import { isCalled } from "../stage/actor.ts";
import { isInWindow } from "../stage/frame.ts";
import { shortfallInWords } from "./conditions.ts";
import { type Detector, outwardsFrom, type Subject } from "./subject.ts";
import { amount, named } from "./words.ts";

/** The transitions that enter a state, or something in or round it that has never been entered. */
function waysInto({ compilation, watch }: Subject, state: State): Transition[] {
  const outer = outwardsFrom(state).filter((each) => each === state || (each.parent && !watch.hasReached(each)));
  const enters = (target: State) => outer.includes(target) || state.contains(target);
  return compilation.elements
    .filter((each) => each.kind === "transition")
    .filter(({ targets }) => targets.some(enters));
}

function stateRound(element: Element): State | undefined {
  const { holder } = element;
  return !holder || holder.kind === "state" ? holder : stateRound(holder);
}

/** Goes back from a state that was never entered to the nearest transitions that were tested, and never held. */
function blockersOf(subject: Subject, state: State): Transition[] {
  const states = new Set([state]);
  for (const each of states) {
    const ways = waysInto(subject, each);
    const blockers = ways.filter(
      (way) => subject.conditions.get(way)?.hasHeld === false && !subject.watch.hasReached(way),
    );
    if (blockers.length > 0) return blockers;
    for (const before of [...ways.map(({ source }) => source), stateRound(each)])
      if (before?.parent && !subject.watch.hasReached(before)) states.add(before);
  }
  return [];
}

function flagIfLate(subject: Subject, { name, until, which }: ScenarioCheckOf<"reaches">, way: Transition): void {
  if (
    until === undefined ||
    which === "any" ||
    subject.now <= until ||
    !subject.watch.isFromStart ||
    subject.actor.metrics.deaths
  )
    return;
  const needs = way.written.when ? `, which needs ${way.written.when},` : "";
  subject.raise(
    "late",
    way,
    `${named(way)}${needs} was not taken until now. The check “${name}” expects that by ${amount(until, "s")}.`,
  );
}

/** The agent ends the run in a state that it could not leave, short of where a check expects it. */
function flagTrap(subject: Subject, expected: State, check: string): void {
  const state = subject.innermostStates.find(({ machine }) => machine === expected.machine);
  if (!state || state.form === "final") return;
  const ways = outwardsFrom(state).flatMap(({ transitions }) =>
    transitions.filter(({ targets }) => targets.length > 0),
  );
  const blocker = ways.find((way) => subject.conditions.get(way)?.hasHeld === false);
  const stay = `It stayed in ${named(state)} for the last ${amount(subject.secondsIn(state), "s")}, and did not enter ${named(expected)} ${subject.entries.has(expected) ? "as often as" : "as"} the check “${check}” expects`;
  if (state.transitions.length === 0)
    subject.raise("dead-end", state, `${named(state)} has no transition of its own. ${stay}.`);
  else if (blocker)
    subject.raise(
      "never-true",
      blocker,
      `${named(blocker)} ${shortfallInWords(subject.conditions.get(blocker)!)}. ${stay}.`,
    );
  else if (subject.secondsIn(state) > subject.now / 2) subject.raise("dead-end", state, `${stay}.`);
}

/**
 * Most scenarios leave some states out, so one that is never entered is no trouble in itself. Where the scenario's checks
 * say which states should and should not be entered, this names the transition that is to blame.
 */
export function brokenExpectations(subject: Subject): Detector {
  const { simulation } = subject.watch;
  const checks = (simulation.scenario.checks ?? []).filter(
    (check) => check.type !== "no-trouble" && (check.share ?? 1) === 1 && isCalled(subject.actor, check.agent),
  );
  let taken: Transition | undefined;
  return {
    take(transition) {
      taken = transition;
    },
    enter(state) {
      for (const check of state.kind === "state" ? checks : []) {
        if (check.type === "reaches" && check.state === state.id && taken && subject.entries.get(state) === 1)
          flagIfLate(subject, check, taken);
        if (check.type !== "never" || check.which === "any" || check.state !== state.id || !taken) continue;
        if (!isInWindow(check, subject.watch.simulation.tick)) continue;
        const cause = taken.written.when ? `, as ${taken.written.when} held` : "";
        subject.raise(
          "unexpected",
          taken,
          `${named(taken)} led to ${named(state)}${cause}. The check “${check.name}” forbids that.`,
        );
      }
    },
    conclude() {
      for (const check of checks) {
        if (check.type !== "reaches" && check.type !== "holds") continue;
        const state = subject.compilation.elements.find((each) => each.kind === "state" && each.id === check.state);
        if (state?.kind !== "state") continue;
        const [blocker] = subject.watch.hasReached(state) ? [] : blockersOf(subject, state);
        const entries = check.which === "any" ? subject.watch.mostEntries(state) : (subject.entries.get(state) ?? 0);
        const isShort = check.type === "reaches" && entries < (check.times ?? 1);
        if (!blocker && isShort && subject.actor.alive && subject.actor.metrics.deaths === 0)
          flagTrap(subject, state, check.name);
        if (!blocker) continue;
        const shortfall = shortfallInWords(subject.conditions.get(blocker)!);
        const effect = `So ${named(state)}, which the check “${check.name}” expects, was never entered`;
        subject.raise("never-true", blocker, `${named(blocker)} ${shortfall}. ${effect}.`);
      }
    },
  };
}
