// Sortie's own World, as an adapter.

import type { Status } from "../../../schemas/program/instructions.ts";
import type { Agent } from "../../agents/agent.ts";
import type { Blow, Position3, Presence, Shot } from "../../agents/world-adapter.ts";
import { distance, length, type Vector } from "../../maths/plane.ts";
import { moverOf } from "../steering/movers.ts";
import { enemiesNear, extremesAmongEnemies, nearestEnemy } from "../world/enemies.ts";
import type { Entity } from "../world/entity.ts";
import { mindToChange } from "../world/minds.ts";
import { isEnemy } from "../world/senses.ts";
import { type Body, World } from "../world/world.ts";
import { lacking, newPresence, type Scene } from "./scene.ts";
import { soundDistance } from "./sound.ts";
import { walkLength, walkTo } from "./walking.ts";

/** What a ray gives that only grazes a wall. */
const NEARLY_FREE = 0.999999;

const bodyOf = (agent: Agent) => agent.body as Body;

export function worldOf(body: unknown): World | undefined {
  const world = (body as Partial<Body> | undefined)?.world;
  return world instanceof World ? world : undefined;
}

export function builtInScene(world: World): Scene {
  world.scene ??= new BuiltInScene(world);
  return world.scene as Scene;
}

class BuiltInScene implements Scene {
  readonly adapter = this;
  readonly isFlat = true;
  private readonly presence = newPresence();

  constructor(private readonly world: World) {}

  get knowledge() {
    return this.world.state;
  }

  get level() {
    return this.world.level;
  }

  get formations() {
    return this.world.formations;
  }

  get hasAnimations(): boolean {
    return this.world.hasAnimations;
  }

  knower(agent: Agent): Body {
    return bodyOf(agent);
  }

  mindToChange(id: number) {
    return mindToChange({ world: this.world, id });
  }

  find(entity: number): Presence | undefined {
    return this.locate(entity, this.presence) ? this.presence : undefined;
  }

  findBody(agent: Agent): Presence {
    const body = bodyOf(agent);
    this.describe(body, this.presence);
    this.presence.topSpeed = this.world.moverFor(body.kind)?.topSpeed(body) ?? 0;
    return this.presence;
  }

  listEnemies(agent: Agent, metres: number, perSpeed: number, found: number[]): number {
    const body = bodyOf(agent);
    const most = extremesAmongEnemies(body);
    const { list, count } = enemiesNear(body, most ? metres + perSpeed * most.topSpeed + most.largestRadius : Infinity);
    let listed = 0;
    for (let i = 0; i < count; i++) {
      const other = list[i]!;
      const reach = metres + perSpeed * length(other.vx, other.vy) + other.radius;
      if (other.alive && isEnemy(other, body) && distance(body, other) <= reach) found[listed++] = other.id;
    }
    return listed;
  }

  nearestEnemy(agent: Agent): number {
    return nearestEnemy(bodyOf(agent))?.id ?? 0;
  }

  isOnGround(agent: Agent): boolean {
    return (agent.body as { onGround?: boolean }).onGround ?? true;
  }

  // The adapter's calls.

  get player(): number {
    return this.world.player?.id ?? 0;
  }

  locate(id: number, found: Presence): boolean {
    const entity = this.world.living(id);
    if (entity) this.describe(entity, found);
    return entity !== undefined;
  }

  castRay(from: Readonly<Vector>, to: Readonly<Vector>): number {
    const { level } = this.world;
    return level.canSee(from, to) ? 1 : Math.min(NEARLY_FREE, level.walls.freeShare(from.x, from.y, to.x, to.y));
  }

  wayLength(walker: Agent | undefined, from: Readonly<Vector>, to: Readonly<Vector>, most: number): number {
    return walker ? walkLength(bodyOf(walker), to, most) : soundDistance(this.world.level, from, to, most);
  }

  moveTo(agent: Agent, place: Readonly<Vector>, speed: number, within: number): Status {
    return walkTo(bodyOf(agent), place, speed, within);
  }

  move(agent: Agent, velocity: Readonly<Vector>, isDash: boolean): void {
    moverOf(bodyOf(agent)).moveAt(bodyOf(agent), velocity, isDash);
  }

  face(agent: Agent, heading: number): void {
    moverOf(bodyOf(agent)).turnTo(bodyOf(agent), heading);
  }

  jumpTo(agent: Agent, place: Readonly<Position3>): boolean {
    return moverOf(bodyOf(agent)).jumpTo?.(bodyOf(agent), place) ?? false;
  }

  strike(agent: Agent, blow: Readonly<Blow>): void {
    (this.world.onStrike ?? lacking("onStrike"))(bodyOf(agent), blow);
  }

  launch(agent: Agent, shot: Readonly<Shot>): void {
    (this.world.onLaunch ?? lacking("onLaunch"))(bodyOf(agent), shot);
  }

  private describe(entity: Entity, found: Presence): void {
    found.x = entity.x;
    found.y = entity.y;
    found.vx = entity.vx;
    found.vy = entity.vy;
    found.z = found.vz = found.topSpeed = 0;
    found.heading = entity.heading;
    found.radius = entity.radius;
    found.health = (100 * entity.health) / entity.maxHealth;
    found.team = entity.team;
  }
}
