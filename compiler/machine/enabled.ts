// When a transition is enabled.
import type { Result } from "../../schemas/formats/behaviour-types.ts";
import { OP, OUTCOMES, type Status } from "../../schemas/program/instructions.ts";
import { Condition, Value } from "../code/values.ts";
import { Answer, type Builder } from "../core/builder.ts";
import { innerOf, lockAmong, lockInside } from "../core/commitment.ts";
import type { State, Transition } from "../core/elements.ts";
import { ancestry, forActiveStates } from "./active.ts";
import { type Move, movesOf } from "./domains.ts";
import { hasHeld, hasWaited, secondsOf } from "./timers.ts";

/** The name of a round's event, as a text's number. A round among transitions without `on` has none. */
export type RoundEvent = Value | undefined;

export function transitionsIn({ transitions }: State, event: RoundEvent): Transition[] {
  return transitions.filter(({ events }) => events.length > 0 === (event !== undefined));
}

/** "hit" also hears "hit.missile", and "*" hears everything. */
export function hears(names: readonly string[], event: Value): Condition {
  if (names.includes("*")) return Condition.of(true);
  return Condition.any(names.map((name) => event.compare(OP.HEARS, Value.text(name))));
}

/** That of an active state's finished `do`, else of its final child, else of all its regions. */
export function resultOf(code: Builder, state: State): Answer {
  const result = code.once(state, "result", () => code.register());
  const write = () => {
    const give = (status: Status) => () => {
      code.set(result, OUTCOMES.indexOf(status));
      code.return();
    };
    for (const own of state.activity ? (["success", "failure"] as const) : [])
      code.if(state.activity!.endedIn(own), give(own));
    for (const child of state.children) if (child.form === "final") code.if(child.isActive, give(child.result));
    if (state.form !== "parallel") return give("running")();
    code.set(result, OUTCOMES.indexOf("success"));
    for (const region of state.children) {
      const ofRegion = new Answer(code.keep(resultOf(code, region).value));
      code.if(ofRegion.is("running"), give("running"));
      code.if(ofRegion.is("failure"), () => code.set(result, ofRegion.value));
    }
  };
  return new Answer(
    new Value(() => {
      code.call(state, "find result", write);
      return result.at;
    }),
  );
}

function isDone(code: Builder, source: State, done: Result | "any" | undefined): Condition {
  if (done === undefined) return Condition.of(true);
  if (source.children.length === 0) return source.activity?.endedIn(done) ?? Condition.of(false);
  return done === "any" ? resultOf(code, source).is("running").not : resultOf(code, source).is(done);
}

function isDue(code: Builder, transition: Transition): Condition {
  const { source, done } = transition;
  return Condition.all([hasWaited(code, transition), hasHeld(code, transition), isDone(code, source, done)]);
}

export function isEnabled(code: Builder, transition: Transition, event: RoundEvent): Condition {
  const [when, due] = [transition.when ?? Condition.of(true), isDue(code, transition)];
  if (event) return Condition.all([hears(transition.events, event), due, when]);
  // The condition of a `for` has just been sampled, so its timer mostly settles the matter.
  return Condition.all(transition.holding ? [due, when] : [when, due]);
}

/** The states that a transition leaves from inside do not hold it back. All else that it would exit or halt does. */
function lockAgainst(code: Builder, { transition: { source }, domain }: Move): Value {
  if (!domain) return Value.of(0);
  const way = ancestry(source, domain);
  if (way.length === 0) return domain.parent ? lockAmong(code, domain.children) : lockInside(code, domain.machine);
  const beside = (state: State) => innerOf(state).filter((inner) => inner.kind === "node" || state.form === "parallel");
  const exposed = [...innerOf(source), ...way.slice(1).flatMap(beside)];
  return lockAmong(
    code,
    exposed.filter((element) => !way.includes(element as State)),
  );
}

/** The committed element that a transition has to wait for, or 0. */
export function lockOn(code: Builder, transition: Transition): Value {
  if (transition.isForced || !transition.source.machine.holdsCommitted) return Value.of(0);
  return movesOf(transition).reduceRight(
    (later, move) => move.applies.choose(lockAgainst(code, move), later),
    Value.of(0),
  );
}

/**
 * A round stops at its first pick. To say whether the other transitions were true, explaining code tests them all before
 * it. The values of a "standing" are in the order that the debugger reads them.
 */
export function surveyRound(code: Builder, root: State, event: RoundEvent, isFresh: (state: State) => Condition): void {
  code.whileExplaining(() => {
    code.isQuiet = true;
    code.note(root.machine, { kind: "round" }, ...(event ? [{ text: event }] : []));
    const matters = (state: State) => transitionsIn(state, event).length > 0;
    forActiveStates(code, root, matters, (state) => {
      for (const transition of transitionsIn(state, event)) {
        const { when = Condition.of(true), after, holding, done } = transition;
        const times = (duration: typeof after, isOver: Condition) =>
          duration ? [isOver.asNumber, duration.since, secondsOf(duration)] : [1, 0, 0];
        code.if(event ? hears(transition.events, event) : Condition.of(true), () =>
          code.note(
            transition,
            { kind: "standing" },
            when.and(isDue(code, transition)).asNumber,
            isFresh(state).asNumber,
            code.clock,
            ...times(after, hasWaited(code, transition)),
            ...times(holding, hasHeld(code, transition)),
            done ? resultOf(code, state).value : 0,
            lockOn(code, transition),
          ),
        );
      }
    });
    code.isQuiet = false;
  });
}
