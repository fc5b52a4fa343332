import type { Formation } from "../../../schemas/formats/formation.ts";
import type { Level } from "../../../schemas/formats/level.ts";
import { distance, type Vector } from "../../maths/plane.ts";
import { type BodyKind, compact, limitsOf, newEntity, type Placement } from "./embodiment.ts";
import type { Entity } from "./entity.ts";
import { PlacedFormation } from "./formations.ts";
import { LevelMap } from "./level-map.ts";
import type { WorldState } from "./state.ts";

/** A noise is kept this long, for listeners who think seldom. */
const NOISE_SECONDS = 2;
/** Of noises, and of deaths. */
const MOST_KEPT = 256;

/** What every body's verbs and senses have to go on. */
export interface Body extends Entity {
  readonly world: World;
}

/** The level, who is in it, and its formations. The game adds its entities and calls `update` before its agents tick. */
export class World {
  /** Another one whenever a door opens or shuts. */
  level: LevelMap;
  readonly formations: readonly PlacedFormation[];
  /** In the order added. The dead may stay in it. */
  readonly entities: Entity[] = [];
  player: Entity | undefined = undefined;
  /** What senses and tactics keep, as plain data to save with the game. Restore it after the entities. */
  state: WorldState = { time: 0, serial: 0, noises: [], deaths: [], minds: {}, reports: [], orders: [], maps: [] };
  /** @internal Rises with each update, so that what is worked out from them is made anew. */
  revision = 0;
  /** Hears what each Go to spends on its search in a tick, and whether that search is a new one. */
  onSearch: ((body: Body, expansions: number, isNew: boolean) => void) | undefined = undefined;
  private readonly byId = new Map<number, Entity>();
  private readonly embodied: { body: Body; kind: { clearControls(body: Body): void } }[] = [];
  private highestId = 0;

  constructor(level: Level, formations: ReadonlyMap<string, Formation> | Readonly<Record<string, Formation>> = {}) {
    const named: [string, Formation][] = formations instanceof Map ? [...formations] : Object.entries(formations);
    const map = LevelMap.of(level);
    this.level = map.withShut(map.all("door").filter(({ open }) => !open));
    this.formations = named.flatMap(([name, formation]) => {
      const placements = this.level.all("formation").filter((placement) => placement.formation === name);
      return (placements.length > 0 ? placements : [undefined]).map(
        (placement) => new PlacedFormation(name, formation, this, placement),
      );
    });
  }

  /** Makes a body and adds it. Spawn its agent with the same `id` and `team`. `update` clears its controls. */
  embody<Own extends Body>(kind: BodyKind<Own>, placement: Placement): Own {
    const { x, y, heading = 0, team = "enemy", id = this.highestId + 1 } = placement;
    if (this.byId.has(id)) throw new RangeError(`The world already has an entity ${id}.`);
    const limits = limitsOf(kind, placement.limits);
    const entity = newEntity(kind.type, { id, team, x, y, heading, limits });
    const body = compact(kind.equip({ ...entity, world: this, limits }));
    this.add(body);
    this.embodied.push({ body, kind });
    return body;
  }

  add(entity: Entity): void {
    this.highestId = Math.max(this.highestId, entity.id);
    this.entities.push(entity);
    this.byId.set(entity.id, entity);
  }

  remove(entity: Entity): void {
    if (this.byId.delete(entity.id)) this.entities.splice(this.entities.indexOf(entity), 1);
    const place = this.embodied.findIndex(({ body }) => body === entity);
    if (place >= 0) this.embodied.splice(place, 1);
    delete this.state.minds[entity.id];
  }

  /** For those who Listen. It carries so many metres round walls. With no `by`, every team hears it. */
  makeNoise(
    { x, y }: Readonly<Vector>,
    carries: number,
    { by, name = "noise" }: { by?: Entity; name?: string } = {},
  ): void {
    const { state } = this;
    if (!(carries > 0)) return;
    const serial = ++state.serial;
    state.noises.push({ serial, time: state.time, x, y, carries, by: by?.id ?? 0, team: by?.team ?? "", name });
    if (state.noises.length > MOST_KEPT) state.noises.shift();
  }

  /** For the influence maps that learn where agents died. */
  noteDeath({ x, y, team }: Entity): void {
    const { deaths, time } = this.state;
    deaths.push({ x, y, team, time });
    if (deaths.length > MOST_KEPT) deaths.shift();
  }

  /** By the door's name, or else its id. */
  setDoor(name: string, isOpen: boolean): void {
    const door = this.level.named("door", name);
    if (!door) throw new RangeError(`The level has no door "${name}".`);
    this.level = this.level.withDoor(door, isOpen);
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
    for (let i = 0; i < this.entities.length; i++) {
      const other = this.entities[i]!;
      if (other === from || !other.alive || !accepts(other, from)) continue;
      if (!best || distance(other, from) < distance(best, from)) best = other;
    }
    return best;
  }

  /** The formation in which an entity holds a slot. */
  formationOf({ id }: Entity): PlacedFormation | undefined {
    for (let i = 0; i < this.formations.length; i++) {
      if (this.formations[i]!.state.holders.includes(id)) return this.formations[i];
    }
    return undefined;
  }

  releaseSlot(entity: Entity): void {
    const holders = this.formationOf(entity)?.state.holders;
    if (holders) holders[holders.indexOf(entity.id)] = 0;
  }

  /** A body that `isResting` keeps its controls. */
  update(dt: number, isResting?: (id: number) => boolean): void {
    const { state } = this;
    this.revision++;
    state.time += dt;
    while (state.noises.length > 0 && state.time - state.noises[0]!.time > NOISE_SECONDS) state.noises.shift();
    for (let i = 0; i < this.embodied.length; i++) {
      const { body, kind } = this.embodied[i]!;
      if (!isResting?.(body.id)) kind.clearControls(body);
    }
    for (let i = 0; i < this.formations.length; i++) {
      const formation = this.formations[i]!;
      const { holders } = formation.state;
      for (let slot = 0; slot < holders.length; slot++) {
        if (holders[slot] !== 0 && !this.living(holders[slot]!)) holders[slot] = 0;
      }
      formation.update(this.player, dt);
    }
  }
}
