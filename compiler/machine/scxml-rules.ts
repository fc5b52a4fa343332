// Steps under `scxml` rules, as in appendix D of W3C SCXML 1.0. Inner beats outer: each search starts at an innermost state.
import { LIMITS } from "../../schemas/problems/limits.ts";
import { Condition, type Place } from "../code/values.ts";
import type { Builder } from "../core/builder.ts";
import type { State } from "../core/elements.ts";
import { type EventSource, emptyEvent } from "../core/event-data.ts";
import { ancestry, forActiveStates } from "./active.ts";
import { isEnabled, lockOn, type RoundEvent, surveyRound, transitionsIn } from "./enabled.ts";
import type { Moves } from "./moves.ts";
import { Picks } from "./picks.ts";

/** The last steps before the limit are enough to show the cycle. */
const STEPS_NAMED = 50;

export class Macrosteps {
  private readonly picks: Picks;
  /** The name of the event that is being handled. */
  private readonly event: Place;

  constructor(
    private readonly code: Builder,
    private readonly moves: Moves,
    private readonly hasEnded: Condition,
  ) {
    const transitions = moves.root.family.flatMap((state) => state.transitions);
    this.picks = new Picks(code, moves, transitions);
    this.event = code.register();
  }

  /** Handles `event`, if there is one, and then transitions without `on` and raised events until nothing more happens. */
  run(event?: EventSource): void {
    if (event) this.handle(event);
    this.callAndCheck(this, "settle", () => this.settle());
  }

  private handle(event: EventSource): void {
    this.code.set(this.event, event("name"));
    this.moves.beginRound((field) => (field === "name" ? this.event : event(field)));
    this.microstep(this.event);
  }

  private settle(): void {
    const { code, picks } = this;
    const { index } = this.moves.root.machine;
    code.count(Infinity, (steps, leave) => {
      code.if(this.hasEnded, leave);
      this.microstep(undefined);
      code.if(picks.count.is(0), () => {
        code.if(code.apply("has raised", []).is(0), leave);
        this.handle((field) => (field === "name" ? code.apply("next raised", []) : emptyEvent(code)(field)));
      });
      code.if(steps.isAtLeast(LIMITS.microsteps - STEPS_NAMED), () =>
        picks.forEachMove(({ transition }) => code.do("goes round", transition.index)),
      );
      code.if(steps.isAtLeast(LIMITS.microsteps), () => {
        code.do("went round", index);
        leave();
      });
    });
    code.do("drop raised");
  }

  private microstep(event: RoundEvent): void {
    const { code, picks } = this;
    const { root } = this.moves;
    this.callAndCheck(this, event ? "step on event" : "step", () => {
      surveyRound(code, root, event, () => Condition.of(false));
      picks.clear();
      const isInnermost = ({ children }: State) => children.length === 0;
      forActiveStates(code, root, isInnermost, (state) => this.offerInnermost(state, event));
      picks.takeAll();
    });
  }

  /** Offers the first enabled transition of `from`, or else of the nearest state round it that has one. */
  private offerInnermost(from: State | undefined, event: RoundEvent): void {
    const { code } = this;
    const state = ancestry(from).find((each) => transitionsIn(each, event).length > 0);
    if (!state) return;
    code.call(state, event ? "offer on event" : "offer", () => {
      for (const transition of transitionsIn(state, event)) {
        code.if(isEnabled(code, transition, event).and(lockOn(code, transition).is(0)), () => {
          this.picks.offer(transition);
          code.return();
        });
      }
      this.offerInnermost(state.parent, event);
    });
  }

  private callAndCheck(owner: object, name: string, write: () => void): void {
    this.code.call(owner, name, write);
    this.code.stopIfLeaving(this.moves.root.machine);
  }
}
