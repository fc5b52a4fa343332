import { type ElementInfo, LoadError } from "../../runtime/index.ts";
import { type Actor, isCalled } from "../actor.ts";
import type { ElementRef } from "../frame.ts";
import type { Simulation } from "../simulation.ts";
import { conditionTester } from "../testing/observer.ts";

export type Breakpoint = {
  /** One agent or group. With none, any. */
  agent?: string;
} & (
  | ({ on: "enter" | "exit" | "take" } & ElementRef)
  /** It matches as a transition's `on` does. */
  | { on: "event"; event: string }
  /** When it turns true. Agents to which it makes no sense are passed over. */
  | { on: "condition"; when: string }
);

export interface Hit {
  breakpoint: Breakpoint;
  agent: string;
  text: string;
}

const VERBS = { enter: "entered", exit: "left", take: "took" };

/** Notices the first breakpoint that a tick meets. The tick itself is always run to its end. */
export class Breakpoints {
  list: readonly Breakpoint[] = [];
  private hit: Hit | undefined;
  private conditions: {
    breakpoint: Breakpoint & { on: "condition" };
    holdsFor(actor: Actor): boolean;
    holding: Set<number>;
  }[] = [];

  /** Call when the list changes, and after a jump: what is true already does not count as turning true. */
  arm(simulation: Simulation): void {
    const { game, project } = simulation;
    this.hit = undefined;
    this.conditions = this.list.flatMap((breakpoint) => {
      if (breakpoint.on !== "condition") return [];
      const test = conditionTester(game, project, breakpoint.when);
      const senseless = new Set<string>();
      function holdsFor(actor: Actor): boolean {
        try {
          return actor.alive && isFor(breakpoint, actor) && !senseless.has(actor.casting.agentType) && test(actor);
        } catch (error) {
          if (!(error instanceof LoadError)) throw error;
          senseless.add(actor.casting.agentType);
          return false;
        }
      }
      return { breakpoint, holdsFor, holding: new Set(game.actors.filter(holdsFor).map(({ id }) => id)) };
    });
  }

  element(on: keyof typeof VERBS, actor: Actor, { behaviour, id, name }: ElementInfo): void {
    for (const breakpoint of this.list) {
      if (breakpoint.on === on && breakpoint.id === id && breakpoint.behaviour === behaviour)
        this.stop(breakpoint, actor, `${VERBS[on]} “${name}”`);
    }
  }

  event(actor: Actor, event: string): void {
    for (const breakpoint of this.list) {
      const matches =
        breakpoint.on === "event" && (breakpoint.event === "*" || `${event}.`.startsWith(`${breakpoint.event}.`));
      if (matches) this.stop(breakpoint, actor, `got the event “${event}”`);
    }
  }

  /** Call after each tick. */
  take({ game }: Simulation): Hit | undefined {
    for (const { breakpoint, holdsFor, holding } of this.conditions) {
      for (const actor of game.actors) {
        if (!holdsFor(actor)) holding.delete(actor.id);
        else if (!holding.has(actor.id) && holding.add(actor.id))
          this.stop(breakpoint, actor, `now has ${breakpoint.when}`);
      }
    }
    const { hit } = this;
    this.hit = undefined;
    return hit;
  }

  private stop(breakpoint: Breakpoint, actor: Actor, what: string): void {
    const { name } = actor.casting;
    if (isFor(breakpoint, actor)) this.hit ??= { breakpoint, agent: name, text: `${name} ${what}` };
  }
}

function isFor({ agent }: Breakpoint, actor: Actor): boolean {
  return agent === undefined || isCalled(actor, agent);
}
