import { length } from "../../../runtime/maths.ts";
import type { Contact } from "../../../runtime/navigation.ts";
import { type Actor, count } from "../../stage/actor.ts";
import { DT } from "../../stage/frame.ts";
import type { Stage } from "../../stage/stage.ts";

/** Touches closer together than this are one contact. */
export const TICKS_BETWEEN_CONTACTS = 30;
/** A corner takes one push from each of its walls. */
const MOST_PUSHES = 3;

const contact: Contact = { x: 0.5, y: 0.5, distance: 0.5 };

function pushOutOfWalls(actor: Actor, bounce: number): boolean {
  const { walls } = actor.world.level;
  let pushes = 0;
  while (
    pushes < MOST_PUSHES &&
    walls.nearest(actor.x, actor.y, actor.radius - 1e-9, contact) &&
    contact.distance > 0
  ) {
    const outX = (actor.x - contact.x) / contact.distance;
    const outY = (actor.y - contact.y) / contact.distance;
    const inward = Math.min(0, actor.vx * outX + actor.vy * outY);
    actor.x = contact.x + outX * actor.radius;
    actor.y = contact.y + outY * actor.radius;
    actor.vx -= (1 + bounce) * inward * outX;
    actor.vy -= (1 + bounce) * inward * outY;
    pushes++;
  }
  return pushes > 0;
}

/** Moves a round body by its velocity, in steps too short to pass through a wall. True if a new contact began. */
export function moveAmongWalls(actor: Actor, stage: Stage, bounce: number): boolean {
  const steps = Math.ceil((length(actor.vx, actor.vy) * DT) / (actor.radius * 0.5)) || 1;
  let isTouching = false;
  for (let step = 0; step < steps; step++) {
    actor.x += (actor.vx * DT) / steps;
    actor.y += (actor.vy * DT) / steps;
    if (pushOutOfWalls(actor, bounce)) isTouching = true;
  }
  return isTouching && noteWallContact(actor, stage);
}

/** Counts a touch of a wall. True if a new contact began. */
export function noteWallContact(actor: Actor, stage: Stage): boolean {
  const isNew = actor.touchedWallAt < 0 || stage.tick - actor.touchedWallAt > TICKS_BETWEEN_CONTACTS;
  actor.touchedWallAt = stage.tick;
  if (isNew) count(actor, "wallHits");
  return isNew;
}

/** Calls `onTouch` for each pair that overlaps, with the unit vector from the first to the second and the depth. */
export function forEachTouch<Own extends Actor>(
  actors: readonly Own[],
  onTouch: (a: Own, b: Own, towardsX: number, towardsY: number, depth: number) => void,
): void {
  for (let i = 0; i < actors.length; i++) {
    const a = actors[i]!;
    for (let j = i + 1; j < actors.length; j++) {
      const b = actors[j]!;
      const reach = a.radius + b.radius;
      if (Math.abs(b.x - a.x) >= reach || Math.abs(b.y - a.y) >= reach) continue;
      const gap = length(b.x - a.x, b.y - a.y);
      if (gap === 0) onTouch(a, b, 1, 0, reach);
      else if (gap < reach) onTouch(a, b, (b.x - a.x) / gap, (b.y - a.y) / gap, reach - gap);
    }
  }
}
