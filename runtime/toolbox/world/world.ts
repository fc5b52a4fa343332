import type { Formation } from "../../../schemas/formats/formation.ts";
import type { Level } from "../../../schemas/formats/level.ts";
import type { Blow, Shot } from "../../agents/world-adapter.ts";
import { distance, type Vector } from "../../maths/plane.ts";
import {
  type BareBody,
  type BodyKind,
  compact,
  definedMover,
  limitsOf,
  type Mover,
  newEntity,
  type Placement,
} from "./embodiment.ts";
import type { Entity } from "./entity.ts";
import { type PlacedFormation, placeFormations } from "./formations.ts";
import { addNoise, dropOldNoises, isPlace, MOST_KEPT } from "./knowledge.ts";
import { LevelMap } from "./level-map.ts";
import { Roster } from "./roster.ts";
import { skeletonOf } from "./skeleton.ts";
import { formationHolding, releaseSlotOf } from "./slots.ts";
import type { WorldState } from "./state.ts";
import { forgetEmptiedTeams } from "./teams.ts";

/** What every body's verbs and senses have to go on. */
export interface Body extends Entity {
  readonly world: World;
}

/** A door that the game has not set stands as the level says. */
function withDoors(map: LevelMap, set: NonNullable<WorldState["doors"]>): LevelMap {
  return map.withShut(map.all("door").filter((door) => !(set.find(({ id }) => id === door.id)?.isOpen ?? door.open)));
}

/** By name. */
type Formations = ReadonlyMap<string, Formation> | Readonly<Record<string, Formation>>;

const entriesOf = (formations: Formations): [string, Formation][] =>
  formations instanceof Map ? [...formations] : Object.entries(formations);

const isSame = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/** The level, who is in it, and its formations. The game adds its entities and calls `update` before its agents tick. */
export class World {
  /** Another one whenever a door opens or shuts. */
  level: LevelMap;
  readonly formations: readonly PlacedFormation[];
  player: Entity | undefined = undefined;
  /** @internal Rises with each update, so that what is worked out from them is made anew. */
  revision = 0;
  /** @internal Rises whenever an entity is added or removed. */
  membership = 0;
  /** Hears what each Go to spends on its search in a tick, and whether that search is a new one. */
  onSearch: ((body: Body, expansions: number, isNew: boolean) => void) | undefined = undefined;
  /** For Attack: hurt the victim, throw it back, and send it `hit`. The blow is reused. */
  onStrike: ((body: Body, blow: Readonly<Blow>) => void) | undefined = undefined;
  /** For Shoot: make the projectile. The shot is reused. */
  onLaunch: ((body: Body, shot: Readonly<Shot>) => void) | undefined = undefined;
  /** Without them, an Attack that is timed by animation events goes by its seconds. */
  hasAnimations = true;
  /** @internal This world as an adapter, once a verb has asked it. */
  scene: object | undefined = undefined;
  private readonly byId = new Map<number, Entity>();
  private readonly roster = new Roster<Entity>();
  /** Of the bodies that `embody` made. */
  private readonly kinds = new Map<Entity, BodyKind<Body>>();
  private readonly movers = new Map<string, Mover>();
  private current: WorldState = {
    time: 0,
    serial: 0,
    noises: [],
    deaths: [],
    minds: {},
    reports: [],
    orders: [],
    maps: [],
    doors: [],
  };
  private hasLostSome = false;
  private highestId = 0;

  constructor(level: Level, formations: ReadonlyMap<string, Formation> | Readonly<Record<string, Formation>> = {}) {
    this.level = withDoors(LevelMap.of(level), []);
    this.formations = placeFormations(entriesOf(formations), this);
  }

  /** For a hot reload. Everyone stays where they are, doors stay as the game set them, and slots keep their holders. */
  setLevel(level: Level, formations: Formations = {}): void {
    const [former, before] = [[...this.formations], this.level.source];
    this.level = withDoors(LevelMap.of(level), this.state.doors ?? []);
    Object.assign(this, { formations: placeFormations(entriesOf(formations), this) });
    for (const placed of this.formations) {
      const at = former.findIndex(({ name }) => name === placed.name);
      const [earlier] = at < 0 ? [] : former.splice(at, 1);
      const holders = placed.state.holders.map((_, slot) => earlier?.state.holders[slot] ?? 0);
      placed.state = { ...(earlier && isSame(earlier.placement, placed.placement) ? earlier : placed).state, holders };
    }
    this.revision++;
    if (isSame(skeletonOf(before), skeletonOf(level))) return;
    for (const [body, kind] of this.kinds) if (kind.remembersLevel) kind.equip(body as BareBody);
  }

  /** For a hot reload, with an agent type's limits. The body keeps its share of its health. */
  setLimits(body: Body, limits: Placement["limits"]): void {
    const kind = this.kinds.get(body);
    if (!kind) throw new RangeError(`Entity ${body.id} is no body that this world made.`);
    const { radius = 0, health: maxHealth = 1 } = Object.assign((body as BareBody).limits, limitsOf(kind, limits));
    Object.assign(body, { radius, maxHealth, health: (body.health / body.maxHealth) * maxHealth });
  }

  /** In the order added. The dead may stay in it. */
  get entities(): Entity[] {
    return this.roster.list;
  }

  /** Its doors, and what senses and tactics keep, as plain data to save with the game. Restore it after the entities. */
  get state(): WorldState {
    return this.current;
  }

  set state(saved: WorldState) {
    if (saved.doors) this.level = withDoors(this.level, saved.doors);
    else saved.doors = this.current.doors;
    this.current = saved;
  }

  /** Makes a body and adds it. Spawn its agent with the same `id` and `team`. `update` clears its controls. */
  embody<Own extends Body>(kind: BodyKind<Own>, placement: Placement): Own {
    const { x, y, heading = 0, team = "enemy", id = this.highestId + 1 } = placement;
    if (this.byId.has(id)) throw new RangeError(`The world already has an entity ${id}.`);
    const limits = limitsOf(kind, placement.limits);
    const entity = newEntity(kind.type, { id, team, x, y, heading, limits });
    const body = compact(kind.equip({ ...entity, world: this, limits }));
    this.add(body);
    this.kinds.set(body, kind as unknown as BodyKind<Body>);
    if (kind.mover) this.movers.set(kind.type, kind.mover);
    return body;
  }

  /** It takes the place of a dead entity with the same id. Throws if a living one has that. */
  add(entity: Entity): void {
    const holder = this.byId.get(entity.id);
    if (holder === entity) return;
    if (holder?.alive) throw new RangeError(`The world already has an entity ${entity.id}.`);
    if (holder) this.remove(holder);
    this.highestId = Math.max(this.highestId, entity.id);
    this.roster.add(entity);
    this.membership++;
    this.byId.set(entity.id, entity);
  }

  /** Does nothing if it has gone already, even if another has its id by now. */
  remove(entity: Entity): void {
    if (this.byId.get(entity.id) !== entity) return;
    this.releaseSlot(entity);
    this.byId.delete(entity.id);
    this.roster.remove(entity);
    this.membership++;
    this.kinds.delete(entity);
    if (this.player === entity) this.player = undefined;
    delete this.state.minds[entity.id];
    this.hasLostSome = true;
  }

  /** @internal */
  moverFor(type: string): Mover | undefined {
    return this.movers.get(type) ?? definedMover(type);
  }

  /** For those who Listen. It carries so many metres round walls. With no `by`, every team hears it. */
  makeNoise(
    place: Readonly<Vector>,
    carries: number,
    { by, name = "noise" }: { by?: Entity; name?: string } = {},
  ): void {
    addNoise(this.state, { x: place.x, y: place.y }, carries, by, name);
  }

  /** For the influence maps that learn where agents died. */
  noteDeath({ x, y, team }: Entity): void {
    const { deaths, time } = this.state;
    if (!isPlace({ x, y })) return;
    deaths.push({ x, y, team, time });
    if (deaths.length > MOST_KEPT) deaths.shift();
  }

  /** By the door's name, or else its id. */
  setDoor(name: string, isOpen: boolean): void {
    const door = this.level.named("door", name);
    if (!door) throw new RangeError(`The level has no door "${name}".`);
    this.level = this.level.withDoor(door, isOpen);
    const { doors = [] } = this.state;
    this.state.doors = [...doors.filter(({ id }) => id !== door.id), { id: door.id, isOpen }];
  }

  /** Nothing if it is dead or gone. */
  living(id: number): Entity | undefined {
    const entity = this.byId.get(id);
    return entity?.alive ? entity : undefined;
  }

  /** For the runtime's option of that name. */
  readonly locate = (id: number, position: Vector): boolean => {
    const entity = this.living(id);
    if (!entity) return false;
    position.x = entity.x;
    position.y = entity.y;
    return true;
  };

  /** The nearest other living entity that `accepts` takes. */
  nearest<From extends Entity>(from: From, accepts: (other: Entity, from: From) => boolean): Entity | undefined {
    let best: Entity | undefined;
    let least = Infinity;
    const { entities } = this;
    for (let i = 0; i < entities.length; i++) {
      const other = entities[i]!;
      if (other === from || !other.alive || !accepts(other, from)) continue;
      const gap = distance(other, from);
      if (!(gap < least)) continue;
      best = other;
      least = gap;
    }
    return best;
  }

  /** The formation in which an entity holds a slot. */
  formationOf({ id }: Entity): PlacedFormation | undefined {
    return formationHolding(this.formations, id);
  }

  releaseSlot(entity: Entity): void {
    if ((this.byId.get(entity.id) ?? entity) === entity) releaseSlotOf(this.formations, entity.id);
  }

  /** @internal */
  freeShare(from: Readonly<Vector>, to: Readonly<Vector>): number {
    return this.level.walls.freeShare(from.x, from.y, to.x, to.y);
  }

  /** A body that `isResting` keeps its controls. A `dt` that is no length of time, such as NaN, counts as 0. */
  update(dt: number, isResting?: (id: number) => boolean): void {
    const { state, entities, kinds } = this;
    const seconds = dt > 0 && dt < Infinity ? dt : 0;
    this.revision++;
    state.time += seconds;
    if (this.hasLostSome) forgetEmptiedTeams(state, entities);
    this.hasLostSome = false;
    dropOldNoises(state);
    for (let i = 0; kinds.size > 0 && i < entities.length; i++) {
      const body = entities[i]!;
      const kind = kinds.get(body);
      if (kind && !isResting?.(body.id)) kind.clearControls(body as Body);
    }
    for (let i = 0; i < this.formations.length; i++) {
      const formation = this.formations[i]!;
      const { holders } = formation.state;
      for (let slot = 0; slot < holders.length; slot++) {
        if (holders[slot] !== 0 && !this.living(holders[slot]!)) holders[slot] = 0;
      }
      formation.update(this.player?.alive ? this.player : undefined, seconds);
    }
  }
}
