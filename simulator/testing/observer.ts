import { conditionObserver, observerOf } from "../../runtime/debug.ts";
import { type Behaviour, Runtime } from "../../runtime/index.ts";
import type { Project } from "../../schemas/project.ts";
import type { Game } from "../game/game.ts";
import { previewExtensions } from "../game/stand-ins.ts";
import type { Actor } from "../stage/actor.ts";

/** A behaviour that only tests `when`, with the senses and variables of an agent type. */
export function observerFor(project: Project, agentType: string, when: string): Behaviour {
  const { body, behaviour = "" } = project.agent.get(agentType) ?? {};
  return observerOf({ body, variables: project.behaviour.get(behaviour)?.variables }, when);
}

/** Tests a condition on living actors. The test throws a LoadError for an actor to which it makes no sense. */
export function conditionTester(game: Game, project: Project, when: string): (actor: Actor) => boolean {
  const behaviours = new Map([...project.agent.keys()].map((type) => [type, observerFor(project, type, when)]));
  const test = conditionObserver(
    new Runtime({ behaviours, ...previewExtensions(project), locate: game.world.locate, onReport() {} }),
    when,
  );
  return (actor) => test(actor.casting.agentType, actor, game.agentOf(actor));
}
