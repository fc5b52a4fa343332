import type { Level } from "../../schemas/formats/level.ts";
import type { LevelObject, LevelObjectOf, LevelObjectType } from "../../schemas/formats/level-objects.ts";
import { distance, type Vector } from "../maths/plane.ts";
import { PathFinder } from "../navigation/path-finder.ts";
import { type Box, Walls } from "../navigation/walls.ts";
import { outlineOf, type Solid, solidOf } from "./solids.ts";

export interface Waypoint extends Vector {
  id: string;
  /** Places in `LevelMap.waypoints`. */
  links: number[];
}

function linkWaypoints(objects: readonly LevelObjectOf<"waypoint">[]): Waypoint[] {
  const places = new Map(objects.map(({ id }, place) => [id, place]));
  const links = objects.map(() => new Set<number>());
  for (const [place, object] of objects.entries()) {
    for (const other of (object.links ?? []).flatMap((id) => places.get(id) ?? [])) {
      if (other === place) continue;
      links[place]!.add(other);
      links[other]!.add(place);
    }
  }
  return objects.map(({ id, at: [x, y] }, place) => ({ id, x, y, links: [...links[place]!].sort((a, b) => a - b) }));
}

const maps = new WeakMap<Level, LevelMap>();

/** A level made ready for queries. It never changes, so runs of the same level share one. */
export class LevelMap {
  readonly box: Box;
  /** The bounds are walls too. */
  readonly walls: Walls;
  readonly waypoints: readonly Waypoint[];
  private readonly solids: Solid[];
  private readonly byType = new Map<LevelObjectType, LevelObject[]>();
  private readonly byName = new Map<LevelObjectType, Map<string, LevelObject>>();
  private readonly pathFinders = new Map<number, PathFinder>();

  /** `level` must not be changed afterwards. */
  static of(level: Level): LevelMap {
    if (!maps.has(level)) maps.set(level, new LevelMap(level));
    return maps.get(level)!;
  }

  private constructor({ bounds, objects = [] }: Level) {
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
    this.walls = new Walls([...edges, ...this.solids.flatMap(({ outline }) => outline)], this.box);
    this.waypoints = linkWaypoints(this.all("waypoint"));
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
