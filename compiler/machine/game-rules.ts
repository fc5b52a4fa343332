// A round under `game` rules. Outer beats inner: the search goes inwards, and no deeper than a transition with a target.
import { Condition } from "../code/values.ts";
import type { Builder } from "../core/builder.ts";
import type { State, Transition } from "../core/elements.ts";
import { ancestry, forActiveChildren } from "./active.ts";
import { movesOf } from "./domains.ts";
import { isEnabled, lockOn, type RoundEvent, surveyRound, transitionsIn } from "./enabled.ts";
import type { Moves } from "./moves.ts";
import { Picks } from "./picks.ts";

function isAlreadyThere({ targets }: Transition): Condition {
  return Condition.all(targets.map((target) => (target.form === "history" ? target.parent! : target).isActive));
}

/** Whether nothing else can be picked in the same round: no other region has a say, and nothing before it just acts. */
function isAlwaysAlone(transition: Transition, event: RoundEvent): boolean {
  const { source, targets, index } = transition;
  const onlyActs = (other: Transition) =>
    other.targets.length === 0 && (other.source !== source || other.index < index);
  return (
    targets.length > 0 &&
    !ancestry(source.parent).some(({ form }) => form === "parallel") &&
    !ancestry(source).some((state) => transitionsIn(state, event).some(onlyActs))
  );
}

export function gameRound(code: Builder, moves: Moves, event: RoundEvent): void {
  const { root } = moves;
  const transitions = root.family.flatMap((state) => transitionsIn(state, event));
  const listed = new Set(transitions.filter((transition) => !isAlwaysAlone(transition, event)));
  const picks = listed.size > 0 ? new Picks(code, moves, [...listed]) : undefined;
  const searched = new Set(transitions.flatMap(({ source }) => ancestry(source)));
  const roundEnd = code.label();

  function takeAtOnce(transition: Transition): void {
    for (const move of movesOf(transition)) {
      code.if(move.applies, () => {
        moves.announce(move);
        moves.exitFor(move);
        moves.act(transition);
        moves.enterFor(move);
        code.goTo(roundEnd);
      });
    }
  }

  function search(state: State): void {
    const [inside, branchEnd] = [code.label(), code.label()];
    for (const transition of transitionsIn(state, event)) {
      const hasTarget = transition.targets.length > 0;
      code.if(isEnabled(code, transition, event), () => {
        // A state that was entered in this tick sits out the last round, and so does all inside it.
        if (!event) code.if(moves.isFresh(state), () => code.goTo(branchEnd));
        if (!event && state === root && hasTarget) code.if(isAlreadyThere(transition), () => code.goTo(inside));
        code.if(lockOn(code, transition).is(0), () => {
          if (listed.has(transition)) picks?.offer(transition);
          else takeAtOnce(transition);
          if (hasTarget) code.goTo(branchEnd);
        });
      });
    }
    code.place(inside);
    const children = state.children.filter((child) => searched.has(child));
    forActiveChildren(code, state, search, children);
    code.place(branchEnd);
  }

  surveyRound(code, root, event, (state) => (event ? Condition.of(false) : moves.isFresh(state)));
  picks?.clear();
  search(root);
  picks?.takeAll();
  code.place(roundEnd);
}
