import { Breakpoints as AgentBreakpoints } from "../../runtime/debug.ts";
import type { Hit } from "../../schemas/formats/debugging.ts";
import type { Simulation } from "../../simulator/game/simulation.ts";
import { type Actor, isCalled } from "../../simulator/stage/actor.ts";
import { conditionTester } from "../../simulator/testing/observer.ts";
import { stopInWords } from "../views/log.ts";

export type { Breakpoint, Hit } from "../../schemas/formats/debugging.ts";

export class Breakpoints extends AgentBreakpoints<Actor> {
  constructor() {
    super({ nameOf: ({ casting }) => casting.name, kindOf: ({ casting }) => casting.agentType, isCalled });
  }

  arm({ game, project }: Simulation): void {
    this.armFor(game.actors, ({ when }) => {
      const test = conditionTester(game, project, when);
      return (actor) => actor.alive && test(actor);
    });
  }

  take({ game }: Simulation): Hit | undefined {
    const stop = this.takeAfter(game.actors);
    return stop && stopInWords(stop);
  }
}
