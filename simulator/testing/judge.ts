import type { AgentCheck } from "../../schemas/formats/scenario-checks.ts";
import type { Game } from "../game/game.ts";
import { type Actor, isCalled } from "../stage/actor.ts";

/** Follows one check through one run. */
export interface Judge {
  onEnter?(actor: Actor, state: string): void;
  afterTick?(): void;
  /** Why the check failed, or nothing if it held. */
  verdict(): string | undefined;
}

export function actorsCalled(game: Game, name: string): Actor[] {
  return game.actors.filter((actor) => isCalled(actor, name));
}

export function nobodyCalled(name: string): string {
  return `No agent called "${name}" took part.`;
}

/** Puts together what `faultOf` finds with each of the check's agents. */
export function groupVerdict(
  game: Game,
  check: Pick<AgentCheck, "agent"> & { which?: string },
  faultOf: (actor: Actor) => string | undefined,
): string | undefined {
  const actors = actorsCalled(game, check.agent);
  if (actors.length === 0) return nobodyCalled(check.agent);
  const faults = actors.flatMap((actor) => {
    const fault = faultOf(actor);
    return fault === undefined ? [] : `${actor.casting.name} ${fault}.`;
  });
  return check.which === "any" && faults.length < actors.length ? undefined : faults[0];
}
