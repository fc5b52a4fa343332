import { distance, distanceToSegment, length, lerp, type Vector } from "../../runtime/maths.ts";
import type { Entity } from "../../runtime/world.ts";
import { count, isActor } from "../stage/actor.ts";
import { DT } from "../stage/frame.ts";
import type { Shot, Stage } from "../stage/stage.ts";

/** Metres, round walls. */
const LANDING_CARRIES = 18;

/** Only some bodies can be thrown. */
export function throwBack(victim: Entity, push: Readonly<Vector>): void {
  if (isActor(victim) && length(push.x, push.y) > 0) victim.world.moverFor(victim.kind)?.knockBack?.(victim, push);
}

function pushFrom(shot: Shot, victim: Entity): Vector {
  const [x, y] = shot.blast > 0 ? [victim.x - shot.x, victim.y - shot.y] : [shot.vx, shot.vy];
  const share = (shot.knockback ?? 0) / (length(x, y) || 1);
  return { x: x * share, y: y * share };
}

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
  if (shot.lob) stage.world.makeNoise(shot, LANDING_CARRIES, { by: shooter, name: shot.lob.name });
  for (const victim of victims) {
    throwBack(victim, pushFrom(shot, victim));
    stage.damage(victim, shot.damage, shot.by, shot.kind === "ball" && victim === struck ? shot : undefined);
  }
}

/** False once it has come down. */
function advanceLob(shot: Shot, to: Vector, stage: Stage): boolean {
  const [x, y] = [shot.x + shot.vx * DT, shot.y + shot.vy * DT - (shot.gravity * DT * DT) / 2];
  const isSideways = shot.gravity > 0;
  const free = isSideways ? stage.world.level.walls.freeShare(shot.x, shot.y, x, y) : 1;
  shot.vy -= shot.gravity * DT;
  shot.secondsLeft -= DT;
  const isDown = shot.secondsLeft <= 0 && free === 1;
  const end = isDown ? to : { x: lerp(shot.x, x, free), y: lerp(shot.y, y, free) };
  if (isDown && !isSideways) Object.assign(shot, to);
  const struck = isSideways || isDown ? firstInTheWay(shot, end.x, end.y, stage) : undefined;
  Object.assign(shot, end);
  if (!isDown && !struck && free === 1) return true;
  land(shot, struck, stage);
  return false;
}

/** One tick of a shot's flight. False once it is spent. */
export function advanceShot(shot: Shot, stage: Stage): boolean {
  if (shot.lob) return advanceLob(shot, shot.lob.to, stage);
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
