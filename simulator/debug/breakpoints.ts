import { Breakpoints as AgentBreakpoints } from "../../runtime/debug.ts";
import type { Hit } from "../../schemas/debugging.ts";
import { type Actor, isCalled } from "../actor.ts";
import type { Simulation } from "../simulation.ts";
import { conditionTester } from "../testing/observer.ts";

export type { Breakpoint, Hit } from "../../schemas/debugging.ts";

export class Breakpoints extends AgentBreakpoints<Actor> {
  constructor() {
    super({ nameOf: ({ casting }) => casting.name, kindOf: ({ casting }) => casting.agentType, isCalled });
  }

  arm({ game, project }: Simulation): void {
    this.armFor(game.actors, (when) => {
      const test = conditionTester(game, project, when);
      return (actor) => actor.alive && test(actor);
    });
  }

  take({ game }: Simulation): Hit | undefined {
    return this.takeAfter(game.actors);
  }
}
