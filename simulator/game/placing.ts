import type { Point } from "../../runtime/index.ts";
import type { Actor } from "../stage/actor.ts";
import type { Game } from "./game.ts";

/** What the body remembers of the level is made anew for where it now is. It keeps its motion. */
export function reequip(actor: Actor, game: Game): Actor {
  const { x, y, vx, vy, heading } = actor;
  const equipped = game.role(actor.casting.agentType).model.equip(actor, game);
  const wasMoved = equipped.x !== x || equipped.y !== y;
  return wasMoved ? equipped : Object.assign(equipped, { vx, vy, heading });
}

/** Puts a living actor somewhere else at once, unless that is inside something solid. */
export function teleport(actor: Actor, game: Game, to: Point): void {
  if (!actor.alive || game.world.level.isSolid(...to)) return;
  [actor.x, actor.y] = to;
  if (game.role(actor.casting.agentType).model.remembers === "place") reequip(actor, game);
}
