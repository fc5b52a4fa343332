import { standardExtensions } from "../../runtime/catalogue.ts";
import { type Behaviour, Runtime } from "../../runtime/index.ts";
import type { Project } from "../../schemas/project.ts";
import type { Actor } from "../actor.ts";
import type { Game } from "../game.ts";

/** A behaviour that only tests `when`, with the senses and variables of an agent type. */
export function observerFor(project: Project, agentType: string, when: string): Behaviour {
  const { body, behaviour = "" } = project.agent.get(agentType) ?? {};
  const declared = Object.entries(project.behaviour.get(behaviour)?.variables ?? {});
  const variables = Object.fromEntries(declared.map(([name, { type }]) => [name, { type }]));
  return {
    format: "sortie.behaviour",
    version: 1,
    body,
    variables,
    root: { id: "check", type: "condition", params: { when } },
  };
}

/**
 * Tests a condition on living actors, in a runtime of its own so that it cannot change the run.
 * The test throws a LoadError for an actor to which the condition makes no sense.
 */
export function conditionTester(game: Game, project: Project, when: string): (actor: Actor) => boolean {
  const behaviours = new Map([...project.agent.keys()].map((type) => [type, observerFor(project, type, when)]));
  const runtime = new Runtime({ behaviours, ...standardExtensions, locate: game.world.locate, onReport: () => {} });
  const observers = new Map<string, ReturnType<Runtime["spawn"]>>();
  return (actor) => {
    const { agentType } = actor.casting;
    const observer = observers.get(agentType) ?? runtime.spawn<unknown>(agentType);
    const agent = game.agentOf(actor);
    observers.set(agentType, observer);
    observer.body = actor;
    for (const { name, scope } of observer.variables.values()) {
      if (agent && scope !== "sense" && when.includes(name)) observer.set(name, agent.get(name));
    }
    return observer.tick(0) === "success";
  };
}
