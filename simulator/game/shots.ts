import { distance, distanceToSegment, lerp } from "../../runtime/maths.ts";
import type { Entity } from "../../runtime/world.ts";
import { count, isActor } from "../stage/actor.ts";
import { DT } from "../stage/frame.ts";
import type { Shot, Stage } from "../stage/stage.ts";

function canHurt(shot: Shot, entity: Entity): boolean {
  return entity.alive && entity.radius > 0 && entity.team !== shot.team;
}

function firstInTheWay(shot: Shot, toX: number, toY: number, stage: Stage): Entity | undefined {
  let first: Entity | undefined;
  for (const entity of stage.world.entities) {
    if (!canHurt(shot, entity) || distanceToSegment(entity.x, entity.y, shot.x, shot.y, toX, toY) > entity.radius)
      continue;
    if (!first || distance(shot, entity) < distance(shot, first)) first = entity;
  }
  return first;
}

function land(shot: Shot, struck: Entity | undefined, stage: Stage): void {
  const isInBlast = (entity: Entity) => shot.blast > 0 && distance(shot, entity) <= shot.blast + entity.radius;
  const victims = stage.world.entities.filter(
    (entity) => entity === struck || (canHurt(shot, entity) && isInBlast(entity)),
  );
  if (shot.blast > 0) stage.mark("blast", { id: shot.by, x: shot.x, y: shot.y, radius: shot.blast });
  const shooter = stage.world.entities.find(({ id }) => id === shot.by);
  if (victims.length > 0 && shooter && isActor(shooter)) count(shooter, "hits");
  for (const victim of victims) stage.damage(victim, shot.damage, shot.by);
}

/** One tick of a shot's flight. False once it is spent. */
export function advanceShot(shot: Shot, stage: Stage): boolean {
  shot.vy -= shot.gravity * DT;
  const aimX = shot.x + shot.vx * DT;
  const aimY = shot.y + shot.vy * DT;
  const free = stage.world.level.walls.freeShare(shot.x, shot.y, aimX, aimY);
  const toX = lerp(shot.x, aimX, free);
  const toY = lerp(shot.y, aimY, free);
  const struck = firstInTheWay(shot, toX, toY, stage);
  shot.x = toX;
  shot.y = toY;
  shot.secondsLeft -= DT;
  if (!struck && free === 1) return shot.secondsLeft > 0;
  land(shot, struck, stage);
  return false;
}
