import type { Condition, Place, Value } from "../code/values.ts";
import type { Builder } from "../core/builder.ts";
import type { State, Transition } from "../core/elements.ts";
import { type Move, movesOf } from "./domains.ts";
import type { Moves } from "./moves.ts";

/** The indexes of a state and of all inside it, in two tables by move. With no state, an empty range. */
interface Ranges {
  first: Place;
  last: Place;
}

/** The transitions that one round has picked, to be taken together. Each is listed by the number of its move. */
export class Picks {
  readonly count: Place;
  private readonly all: Move[];
  private readonly numbers = new Map<Transition, number[]>();
  private readonly list: Place;
  private readonly offered: Place;
  private readonly domains: Ranges;
  private readonly sources: Ranges;

  constructor(
    private readonly code: Builder,
    private readonly moves: Moves,
    transitions: readonly Transition[],
  ) {
    this.all = transitions.flatMap(movesOf);
    for (const [number, { transition }] of this.all.entries())
      this.numbers.set(transition, [...(this.numbers.get(transition) ?? []), number]);
    [this.count, this.offered, this.list] = [code.register(), code.register(), code.register(this.all.length)];
    const ranges = (states: (State | undefined)[]) => ({
      first: code.table(states.map((state) => state?.index ?? Infinity)),
      last: code.table(states.map((state) => state?.lastInside ?? -Infinity)),
    });
    this.domains = ranges(this.all.map(({ domain }) => domain));
    this.sources = ranges(moves.isScxml ? this.all.map(({ transition }) => transition.source) : []);
  }

  clear(): void {
    this.code.set(this.count, 0);
  }

  /** Of two picks that would exit a state in common the earlier wins. Under `scxml` rules, one from inside its source does. */
  offer(transition: Transition): void {
    const { code, offered, list, count } = this;
    for (const number of this.numbers.get(transition)!.toReversed())
      code.if(this.all[number]!.applies, () => code.set(offered, number));
    code.call(this, "offer", () => {
      const kept = code.keep(0);
      this.forEachPick((earlier) => code.if(earlier.is(offered).or(this.beatsOffered(earlier)), () => code.return()));
      this.forEachPick((earlier) =>
        code.if(this.conflictsWithOffered(earlier).not, () => {
          code.setItem(list, kept, earlier);
          code.set(kept, kept.plus(1));
        }),
      );
      code.setItem(list, kept, offered);
      code.set(count, kept.plus(1));
    });
  }

  /** The picks' domains lie apart and in file order, so taking them in turn keeps states in file order too. */
  takeAll(): void {
    const { code, moves, count } = this;
    const take = () => {
      this.forEachMove((move) => moves.announce(move));
      this.forEachMove(
        (move) => moves.exitFor(move),
        (place) => count.minus(1).minus(place),
      );
      this.forEachMove(({ transition }) => moves.act(transition));
      this.forEachMove((move) => moves.enterFor(move));
    };
    code.if(count.isTrue, () => {
      code.call(this, "take", take);
      code.stopIfLeaving(moves.root.machine);
    });
  }

  forEachMove(write: (move: Move) => void, order = (place: Value) => place): void {
    const numbered = [...this.all.entries()];
    this.forEachPick(
      (pick) =>
        this.code.switch(
          pick,
          numbered,
          ([number]) => number,
          ([, move]) => write(move),
        ),
      order,
    );
  }

  private forEachPick(write: (pick: Value) => void, order = (place: Value) => place): void {
    const { code } = this;
    code.count(this.count, (place) => write(code.keep(code.item(this.list, order(place)))));
  }

  private conflictsWithOffered(earlier: Value): Condition {
    const { code, offered } = this;
    const { first, last } = this.domains;
    const startsBefore = (a: Value, b: Value) => code.item(first, a).isAtMost(code.item(last, b));
    return startsBefore(earlier, offered).and(startsBefore(offered, earlier));
  }

  private beatsOffered(earlier: Value): Condition {
    const { code, offered } = this;
    const { first, last } = this.sources;
    if (!this.moves.isScxml) return this.conflictsWithOffered(earlier);
    const source = code.item(first, offered);
    const isFromInside = source.isOver(code.item(first, earlier)).and(source.isAtMost(code.item(last, earlier)));
    return this.conflictsWithOffered(earlier).and(isFromInside.not);
  }
}
