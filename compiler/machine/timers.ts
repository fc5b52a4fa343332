// A transition's `after` and `for`.
import { Condition, type Value } from "../code/values.ts";
import type { Builder } from "../core/builder.ts";
import type { Duration, Field, State, Transition } from "../core/elements.ts";
import { forActiveStates } from "./active.ts";

/** The `since` of a `for` whose condition is false. A clock is never negative. */
export const NOT_HOLDING = -1;

export const secondsOf = ({ kept, seconds }: Duration): Value => kept ?? seconds;

/** Each timer of a state, with what it starts as. */
function timersOf(code: Builder, { enteredAt, transitions }: State): [Field, Value | number][] {
  const timers: [Field | undefined, Value | number | undefined][] = [[enteredAt, code.clock]];
  for (const { after, holding } of transitions) {
    timers.push([after?.kept, after?.seconds], [holding?.since, NOT_HOLDING], [holding?.kept, holding?.seconds]);
  }
  return timers.filter((timer): timer is [Field, Value | number] => timer[0] !== undefined);
}

export function startTimers(code: Builder, state: State): void {
  for (const [timer, start] of timersOf(code, state)) code.set(timer, start);
}

/** A restored save leaves NaN in each timer that it did not have. */
export function startMissingTimers(code: Builder, state: State): void {
  for (const [timer, start] of timersOf(code, state)) code.if(timer.isNumber.not, () => code.set(timer, start));
}

/** Takes this tick's sample for every `for` on an active state. */
export function sampleConditions(code: Builder, root: State): void {
  const samples = ({ transitions }: State) => transitions.some(({ holding }) => holding);
  forActiveStates(code, root, samples, ({ transitions }) => {
    for (const { holding, when } of transitions) {
      if (!holding || !when) continue;
      code.if(
        when,
        () => code.if(holding.since.is(NOT_HOLDING), () => code.set(holding.since, code.clock)),
        () => code.set(holding.since, NOT_HOLDING),
      );
    }
  });
}

export function hasWaited(code: Builder, { after }: Transition): Condition {
  return after ? code.hasPassed(after.since, secondsOf(after)) : Condition.of(true);
}

export function hasHeld(code: Builder, { holding }: Transition): Condition {
  if (!holding) return Condition.of(true);
  return holding.since.is(NOT_HOLDING).not.and(code.hasPassed(holding.since, secondsOf(holding)));
}
