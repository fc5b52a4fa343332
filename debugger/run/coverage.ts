import type { ElementInfo } from "../../runtime/index.ts";
import type { Game } from "../../simulator/game/game.ts";
import { type ElementRef, TICKS_PER_SECOND } from "../../simulator/stage/frame.ts";

/** Over all agents, up to some tick. What is not listed has never been entered or taken. */
export interface CoverageRow extends ElementRef {
  kind: ElementInfo["kind"];
  count: number;
  /** In a state. */
  seconds: number;
}

/** The time in a state is the sum of its exit ticks, less that of its entry ticks, with those still in it leaving now. */
export interface Tally extends ElementRef {
  kind: ElementInfo["kind"];
  count: number;
  inside: number;
  ticks: number;
}

const keyOf = ({ behaviour, id }: ElementRef) => JSON.stringify([behaviour, id]);

export class Coverage {
  private tallies = new Map<string, Tally>();
  private known = new WeakMap<ElementInfo, Tally>();

  arrive(element: ElementInfo, tick: number): void {
    const tally = this.tallyOf(element);
    tally.count++;
    if (element.kind === "state") this.shift(tally, 1, tick);
  }

  leave(state: ElementInfo, tick: number): void {
    this.shift(this.tallyOf(state), -1, tick);
  }

  /** After an edit, which moves agents between versions of their states with no exit or entry. */
  recount(game: Game): void {
    for (const tally of this.tallies.values()) this.shift(tally, -tally.inside, game.tick);
    for (const { element } of game.runtime.agents.flatMap((agent) => agent.active())) {
      if (element.kind === "state") this.shift(this.tallyOf(element), 1, game.tick);
    }
  }

  rows(tick: number): CoverageRow[] {
    return Array.from(this.tallies.values(), ({ behaviour, id, kind, count, inside, ticks }) => {
      return { behaviour, id, kind, count, seconds: (ticks + inside * tick) / TICKS_PER_SECOND };
    });
  }

  save(): Tally[] {
    return Array.from(this.tallies.values(), (tally) => ({ ...tally }));
  }

  restore(saved: readonly Tally[]): void {
    this.tallies = new Map(saved.map((tally) => [keyOf(tally), { ...tally }]));
    this.known = new WeakMap();
  }

  private shift(tally: Tally, agents: number, tick: number): void {
    tally.inside += agents;
    tally.ticks -= agents * tick;
  }

  private tallyOf(element: ElementInfo): Tally {
    const known = this.known.get(element);
    if (known) return known;
    const { behaviour, id, kind } = element;
    const tally = this.tallies.get(keyOf(element)) ?? { behaviour, id, kind, count: 0, inside: 0, ticks: 0 };
    this.tallies.set(keyOf(element), tally);
    this.known.set(element, tally);
    return tally;
  }
}
