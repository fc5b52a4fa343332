import type { Breakpoint, Stop } from "../../schemas/formats/debugging.ts";
import { LoadError } from "../../schemas/program/program.ts";
import type { ElementInfo } from "../agents/elements.ts";

/** What breakpoints need to know of whoever they stop for. */
interface Cast<Actor> {
  nameOf(actor: Actor): string;
  isCalled(actor: Actor, name: string): boolean;
  /** A condition makes sense to all actors of a kind, or to none. */
  kindOf(actor: Actor): string;
}

/** Notices the first breakpoint that a tick meets. The tick itself is always run to its end. */
export class Breakpoints<Actor extends { id: number }> {
  list: readonly Breakpoint[] = [];
  private hit: Stop | undefined;
  private conditions: {
    breakpoint: Breakpoint & { on: "condition" };
    holdsFor(actor: Actor): boolean;
    holding: Set<number>;
  }[] = [];

  constructor(private readonly cast: Cast<Actor>) {}

  /** Call when the list changes, and after a jump: what is true already does not count as turning true. */
  armFor(
    actors: readonly Actor[],
    testerOf: (breakpoint: Breakpoint & { on: "condition" }) => (actor: Actor) => boolean,
  ): void {
    this.hit = undefined;
    this.conditions = this.list.flatMap((breakpoint) => {
      if (breakpoint.on !== "condition") return [];
      const test = testerOf(breakpoint);
      const senseless = new Set<string>();
      const holdsFor = (actor: Actor): boolean => {
        try {
          return this.isFor(breakpoint, actor) && !senseless.has(this.cast.kindOf(actor)) && test(actor);
        } catch (error) {
          if (!(error instanceof LoadError)) throw error;
          senseless.add(this.cast.kindOf(actor));
          return false;
        }
      };
      return { breakpoint, holdsFor, holding: new Set(actors.filter(holdsFor).map(({ id }) => id)) };
    });
  }

  element(on: "enter" | "exit" | "take", actor: Actor, { behaviour, id, name }: ElementInfo): void {
    for (const breakpoint of this.list) {
      if (breakpoint.on === on && breakpoint.id === id && breakpoint.behaviour === behaviour)
        this.stop(breakpoint, actor, name);
    }
  }

  event(actor: Actor, event: string): void {
    for (const breakpoint of this.list) {
      const matches =
        breakpoint.on === "event" && (breakpoint.event === "*" || `${event}.`.startsWith(`${breakpoint.event}.`));
      if (matches) this.stop(breakpoint, actor, event);
    }
  }

  /** Call after each tick, with those who were ticked. */
  takeAfter(actors: readonly Actor[]): Stop | undefined {
    for (const { breakpoint, holdsFor, holding } of this.conditions) {
      for (const actor of actors) {
        if (!holdsFor(actor)) holding.delete(actor.id);
        else if (!holding.has(actor.id) && holding.add(actor.id)) this.stop(breakpoint, actor, "");
      }
    }
    const { hit } = this;
    this.hit = undefined;
    return hit;
  }

  private stop(breakpoint: Breakpoint, actor: Actor, name: string): void {
    if (this.isFor(breakpoint, actor)) this.hit ??= { breakpoint, agent: this.cast.nameOf(actor), name };
  }

  private isFor({ agent }: Breakpoint, actor: Actor): boolean {
    return agent === undefined || this.cast.isCalled(actor, agent);
  }
}
