import { cos, sin } from "../../maths/elementary.ts";
import { length, type Vector } from "../../maths/plane.ts";
import type { Network, Query } from "../navigation/network.ts";
import { type Algorithm, Search, type SearchStatus } from "../navigation/search.ts";
import { straighten, widenCorners } from "../navigation/smoothing.ts";
import { fits, roomAt } from "../navigation/space.ts";
import type { LevelMap } from "../world/level-map.ts";
import { type GraphKind, GridNetwork, inMetres, networkOf } from "./networks.ts";

export interface PathRequest {
  level: LevelMap;
  from: Vector;
  to: Vector;
  /** The least, and the best, distance from the body's middle to a wall. */
  radius: number;
  comfort: number;
  graph: GraphKind;
  /** 0 to have one picked. */
  cellSize: number;
  algorithm: Algorithm;
  hierarchical: boolean;
  smooth: boolean;
}

/** In radii: how far from a place that is too near a wall to look for one that is not. */
const STEPS_ASIDE = [0.25, 0.5, 0.8, 1.1, 1.5];

const spareSearches: Search[] = [];

function placeWithRoom({ level, radius }: PathRequest, { x, y }: Readonly<Vector>): Vector | undefined {
  if (fits(level, x, y, radius)) return { x, y };
  const width = 0.95 * roomAt(level.walls, x, y, radius);
  for (const step of STEPS_ASIDE) {
    for (let heading = 0; heading < 360; heading += 22.5) {
      const place = { x: x + step * radius * cos(heading), y: y + step * radius * sin(heading) };
      if (fits(level, place.x, place.y, radius) && level.walls.isClear(x, y, place.x, place.y, width)) return place;
    }
  }
  return undefined;
}

/**
 * The search for one path. All of it follows from the request and the number of expansions, so a snapshot need hold only
 * those: after a rewind, a new plan is advanced to the same count.
 */
export class PathPlan {
  status: SearchStatus = "searching";
  expansions = 0;
  /** Once failed: why, as a clause. */
  fault = "";
  /** Once found: x, y pairs, from the start to as near to the goal as the body fits. */
  readonly path: number[] = [];
  network: Network | undefined;
  query: Query | undefined;
  search: Search | undefined;
  /** Of a hierarchical plan: the areas that lead to the goal, once it knows them. */
  corridor: number[] | undefined;
  private ends: [Vector, Vector] | undefined;

  constructor(readonly request: PathRequest) {
    const fault = this.begin();
    if (fault) this.fail(fault);
  }

  get isAmongAreas(): boolean {
    return this.request.hierarchical && this.network instanceof GridNetwork && !this.corridor;
  }

  advance(budget: number): void {
    const limit = this.expansions + budget;
    while (this.status === "searching" && this.expansions < limit) {
      const search = this.search!;
      const before = search.expansions;
      const status = search.advance(limit - this.expansions);
      this.expansions += search.expansions - before;
      if (status === "failed") this.fail(this.noWay());
      else if (status === "found" && this.isAmongAreas) this.descend(search.way());
      else if (status === "found") this.finish(search.way());
    }
  }

  /** A search is as large as its graph, so a plan that is done with it hands it on. */
  releaseSearch(): void {
    if (this.search) spareSearches.push(this.search);
    this.search = undefined;
  }

  private begin(): string | undefined {
    const { request } = this;
    const { level, radius, to } = request;
    const { left, right, bottom, top } = level.box;
    if (!(to.x >= left && to.x <= right && to.y >= bottom && to.y <= top))
      return "its goal is outside the level's bounds";
    if (level.isSolid(to.x, to.y)) return "its goal is inside a wall";
    const [start, goal] = [placeWithRoom(request, request.from), placeWithRoom(request, to)];
    if (!start || !goal) return `there is no room ${start ? "at its goal" : "where it stands"} ${this.forBody()}`;
    this.ends = [start, goal];
    const network = networkOf(level, request.graph, radius, request.cellSize);
    if (typeof network === "string") return network;
    this.network = network;
    const query = network.between(start, goal);
    // Among waypoints it goes straight only if it would join and leave them at the same one.
    const mayGoStraight = request.graph !== "waypoints" || (typeof query !== "string" && query.start === query.goal);
    if (mayGoStraight && level.walls.isClear(start.x, start.y, goal.x, goal.y, radius)) {
      this.finish([]);
      return undefined;
    }
    if (typeof query === "string") return query;
    // The grid knows its regions, which spares it the longest search of all.
    if (network instanceof GridNetwork && !network.graph.areConnected(query.start, query.goal)) return this.noWay();
    this.query = query;
    this.search = spareSearches.pop() ?? new Search();
    if (network instanceof GridNetwork && request.hierarchical) {
      const { areas } = network;
      this.search.begin(areas.graph, areas.areaOf(query.start), areas.areaOf(query.goal), request.algorithm);
    } else this.search.begin(query.graph, query.start, query.goal, request.algorithm);
    return undefined;
  }

  private descend(corridor: number[]): void {
    const { start, goal } = this.query!;
    this.corridor = corridor;
    this.search!.begin((this.network as GridNetwork).areas.within(corridor), start, goal, this.request.algorithm);
  }

  private finish(nodes: readonly number[]): void {
    const { path, query } = this;
    const { level, radius, comfort, smooth, graph } = this.request;
    const [start, goal] = this.ends!;
    path.push(start.x, start.y);
    for (const { x, y } of [...nodes.map((node) => ({ x: query!.graph.xOf(node), y: query!.graph.yOf(node) })), goal]) {
      if (length(x - path.at(-2)!, y - path.at(-1)!) > 0) path.push(x, y);
    }
    // A short cut between waypoints would ignore their costs and directions.
    if (smooth && graph !== "waypoints") {
      widenCorners(level.walls, path, radius, comfort);
      path.length = straighten(level.walls, path, path.length, radius, comfort);
      widenCorners(level.walls, path, radius, comfort);
    }
    this.status = "found";
  }

  private forBody(): string {
    return `for a body that needs a width of ${inMetres(2 * this.request.radius)}`;
  }

  private noWay(): string {
    const doors = this.request.level.shutDoors.map(({ id, name }) => `"${name || id}"`);
    const which = doors.length > 3 ? `${doors.length} doors` : doors.join(" and ");
    const shut = doors.length === 0 ? "" : `, with ${which} shut`;
    return `${this.network!.name} has no way to its goal ${this.forBody()}${shut}`;
  }

  private fail(fault: string): void {
    this.status = "failed";
    this.fault = fault;
  }
}
