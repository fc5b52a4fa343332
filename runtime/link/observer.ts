import { messageOf } from "../../common/message-of.ts";
import type { Behaviour } from "../../schemas/formats/behaviour-types.ts";
import { CLOCK } from "../../schemas/program/instructions.ts";
import type { Agent } from "../agents/agent.ts";
import type { AgentRuntime } from "../agents/runtime.ts";

/** A behaviour that only tests `when`, with the senses and variables of another. */
export function observerOf({ body, variables = {} }: Pick<Behaviour, "body" | "variables">, when: string): Behaviour {
  return {
    format: "sortie.behaviour",
    version: 1,
    body,
    variables: Object.fromEntries(
      Object.entries(variables).map(([name, { type, of, capacity }]) => [name, { type, of, capacity }]),
    ),
    root: { id: "check", type: "condition", params: { when } },
  };
}

/** For `time()`, `holders()` and the game's own world. An observer has no token node, so it only reads the queues. */
function shareSurroundings(agent: Agent, observer: Agent): void {
  const { population, base, board } = observer;
  population.memory[base + CLOCK] = agent.clock;
  board.tokens = agent.board.tokens;
  population.services.boards.world.tokens = agent.population.services.boards.world.tokens;
  population.services.ownWorld = agent.population.services.ownWorld?.asSeenBy(agent);
}

/**
 * Runs observers in `runtime`, which is theirs alone, so that testing a condition cannot change the game.
 * The test throws a LoadError if the condition makes no sense to that observer.
 */
export function conditionObserver(runtime: AgentRuntime, when: string) {
  const observers = new Map<string, Agent>();
  return (observerName: string, body: unknown, agent: Agent | undefined): boolean => {
    const observer = observers.get(observerName) ?? runtime.place<unknown>(observerName, {});
    observers.set(observerName, observer);
    observer.body = body;
    for (const { name, scope } of observer.variables.values()) {
      // With no body, senses are whatever the game last set them to.
      const isCopied = scope !== "sense" || (body === undefined && agent?.variables.has(name));
      const value = agent && isCopied && when.includes(name) ? agent.get(name) : undefined;
      // Only this takes Infinity.
      if (typeof value === "number") observer.setNumber(observer.variable(name), value);
      else if (value !== undefined) observer.set(name, value);
    }
    if (agent) shareSurroundings(agent, observer);
    return observer.tick(0) === "success";
  };
}

/** A condition is compiled inside an observer, whose name would only puzzle. */
export function conditionFaultIn(error: unknown): string {
  return messageOf(error).replace(/^Behaviour ".*?", at ".*?": /, "");
}
