import { messageOf } from "../../common/message-of.ts";
import type { Behaviour } from "../../schemas/formats/behaviour-types.ts";
import type { Agent } from "../core/agent.ts";
import { Runtime, type RuntimeOptions } from "../core/runtime.ts";

/** A behaviour that only tests `when`, with the senses and variables of another. */
export function observerOf({ body, variables = {} }: Pick<Behaviour, "body" | "variables">, when: string): Behaviour {
  return {
    format: "sortie.behaviour",
    version: 1,
    body,
    variables: Object.fromEntries(Object.entries(variables).map(([name, { type }]) => [name, { type }])),
    root: { id: "check", type: "condition", params: { when } },
  };
}

/**
 * Runs observers in a runtime of their own, so that testing a condition cannot change the game.
 * The test throws a LoadError if the condition makes no sense to that observer.
 */
export function conditionObserver(options: RuntimeOptions, when: string) {
  const runtime = new Runtime({ ...options, onReport: () => {} });
  const observers = new Map<string, Agent>();
  return (observerName: string, body: unknown, agent: Agent | undefined): boolean => {
    const observer = observers.get(observerName) ?? runtime.spawn<unknown>(observerName);
    observers.set(observerName, observer);
    observer.body = body;
    for (const { name, scope } of observer.variables.values()) {
      // With no body, senses are whatever the game last set them to.
      const isCopied = scope !== "sense" || (body === undefined && agent?.variables.has(name));
      if (agent && isCopied && when.includes(name)) observer.set(name, agent.get(name));
    }
    return observer.tick(0) === "success";
  };
}

/** A condition is compiled inside an observer, whose name would only puzzle. */
export function conditionFaultIn(error: unknown): string {
  return messageOf(error).replace(/^Behaviour ".*?", at ".*?": /, "");
}
