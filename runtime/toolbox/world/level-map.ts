import type { Level } from "../../../schemas/formats/level.ts";
import type { LevelObject, LevelObjectOf, LevelObjectType } from "../../../schemas/formats/level-objects.ts";
import { readLink } from "../../../schemas/waypoint-links.ts";
import { distance, type Vector } from "../../maths/plane.ts";
import { PathFinder } from "../navigation/path-finder.ts";
import { type Box, Walls } from "../navigation/walls.ts";
import { outlineOf, type Solid, solidOf } from "./solids.ts";

export interface Waypoint extends Vector {
  id: string;
  /** Where it leads, as places in `LevelMap.waypoints`, and the factor on the length of each. */
  links: number[];
  costs: number[];
}

function linkWaypoints(objects: readonly LevelObjectOf<"waypoint">[]): Waypoint[] {
  const places = new Map(objects.map(({ id }, place) => [id, place]));
  const costs = objects.map(() => new Map<number, number>());
  for (const [place, object] of objects.entries()) {
    for (const { to, oneWay, cost } of (object.links ?? []).map(readLink)) {
      const other = places.get(to) ?? place;
      if (other === place) continue;
      costs[place]!.set(other, cost);
      // Where both ends list a link, each says what leaving it costs.
      if (!oneWay && !costs[other]!.has(place)) costs[other]!.set(place, cost);
    }
  }
  return objects.map(({ id, at: [x, y] }, place) => {
    const links = [...costs[place]!.keys()].sort((a, b) => a - b);
    return { id, x, y, links, costs: links.map((other) => costs[place]!.get(other)!) };
  });
}

function stampOf(lists: readonly (readonly number[])[]): number {
  let stamp = 0;
  for (const list of lists)
    for (const value of list) stamp = (Math.imul(stamp, 1_000_003) + Math.round(value * 1000)) | 0;
  return stamp;
}

/** Of the ways in which a level's doors can stand, this many are kept ready. */
const MOST_VARIANTS = 16;

const maps = new WeakMap<Level, LevelMap>();

/** A level made ready for queries. It never changes, so runs of the same level share one. */
export class LevelMap {
  readonly box: Box;
  /** The bounds are walls too. */
  readonly walls: Walls;
  readonly waypoints: readonly Waypoint[];
  /** @internal Differs between maps whose walls or waypoints do. */
  readonly stamp: number;
  private readonly solids: Solid[];
  private readonly byType = new Map<LevelObjectType, LevelObject[]>();
  private readonly byName = new Map<LevelObjectType, Map<string, LevelObject>>();
  private readonly pathFinders = new Map<number, PathFinder>();

  /** `level` must not be changed afterwards. All its doors are open. */
  static of(level: Level): LevelMap {
    if (!maps.has(level)) maps.set(level, new LevelMap(level, [], new Map()));
    return maps.get(level)!;
  }

  private constructor(
    /** @internal */
    readonly source: Level,
    /** In the level's order. */
    readonly shutDoors: readonly LevelObjectOf<"door">[],
    private readonly variants: Map<string, LevelMap>,
  ) {
    const { bounds, objects = [] } = source;
    const [[left, bottom], [right, top]] = [bounds.min, bounds.max];
    this.box = { left, bottom, right, top };
    for (const object of objects) {
      if (!this.byType.has(object.type)) this.byType.set(object.type, []);
      this.byType.get(object.type)!.push(object);
    }
    for (const [type, all] of this.byType) {
      // Later entries win in a Map, and a name must win over an id, and the first of a name over the rest.
      const named = all.flatMap((object) => (object.name ? [[object.name, object] as const] : []));
      this.byName.set(type, new Map([...all.map((object) => [object.id, object] as const), ...named.reverse()]));
    }
    this.solids = objects.flatMap((object) => solidOf(object, this.box) ?? []);
    const edges = outlineOf([bounds.min, [right, bottom], bounds.max, [left, top]], true);
    const doors = shutDoors.flatMap(({ points }) => outlineOf(points, false));
    this.walls = new Walls([...edges, ...doors, ...this.solids.flatMap(({ outline }) => outline)], this.box);
    this.waypoints = linkWaypoints(this.all("waypoint"));
    const stops = this.waypoints.map(({ x, y, links, costs }) => [x, y, ...links, ...costs]);
    this.stamp = stampOf([...this.walls.segments, ...stops]);
  }

  /** @internal The same level with one door open or shut. */
  withDoor(door: LevelObjectOf<"door">, isOpen: boolean): LevelMap {
    const { shutDoors } = this;
    if (shutDoors.includes(door) !== isOpen) return this;
    return this.withShut(this.all("door").filter((each) => (each === door ? !isOpen : shutDoors.includes(each))));
  }

  /** @internal */
  withShut(doors: readonly LevelObjectOf<"door">[]): LevelMap {
    const { source, variants } = this;
    if (doors.length === 0) return LevelMap.of(source);
    const key = JSON.stringify(doors.map(({ id }) => id));
    if (!variants.has(key)) {
      if (variants.size === MOST_VARIANTS) variants.delete(variants.keys().next().value!);
      variants.set(key, new LevelMap(source, doors, variants));
    }
    return variants.get(key)!;
  }

  /** In the level's order. */
  all<Type extends LevelObjectType>(type: Type): readonly LevelObjectOf<Type>[] {
    if (!this.byType.has(type)) this.byType.set(type, []);
    return this.byType.get(type) as LevelObjectOf<Type>[];
  }

  /** By name, or else by id. */
  named<Type extends LevelObjectType>(type: Type, name: string): LevelObjectOf<Type> | undefined {
    return this.byName.get(type)?.get(name) as LevelObjectOf<Type> | undefined;
  }

  /** Inside a wall, or outside the bounds. */
  isSolid(x: number, y: number): boolean {
    const { box, solids } = this;
    if (x < box.left || x > box.right || y < box.bottom || y > box.top) return true;
    for (let i = 0; i < solids.length; i++) if (solids[i]!.covers(x, y)) return true;
    return false;
  }

  canSee(from: Readonly<Vector>, to: Readonly<Vector>): boolean {
    return this.walls.isClear(from.x, from.y, to.x, to.y, 0);
  }

  /** Its place in `waypoints`, or -1 if the level has none. */
  nearestWaypoint(to: Readonly<Vector>): number {
    const { waypoints } = this;
    let best = -1;
    for (let i = 0; i < waypoints.length; i++) {
      if (best < 0 || distance(waypoints[i]!, to) < distance(waypoints[best]!, to)) best = i;
    }
    return best;
  }

  pathsFor(radius: number): PathFinder {
    if (!this.pathFinders.has(radius)) this.pathFinders.set(radius, new PathFinder(this, radius));
    return this.pathFinders.get(radius)!;
  }
}
