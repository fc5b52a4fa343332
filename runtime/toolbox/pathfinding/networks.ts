import { Areas } from "../navigation/areas.ts";
import { CellGrid, usualCellSize } from "../navigation/cell-grid.ts";
import { navmesh } from "../navigation/navmesh.ts";
import type { Network } from "../navigation/network.ts";
import { visibilityNetwork } from "../navigation/visibility.ts";
import type { LevelMap } from "../world/level-map.ts";
import { waypointNetwork } from "./waypoint-network.ts";

export const GRAPH_KINDS = ["grid", "navmesh", "visibility", "waypoints"] as const;
export type GraphKind = (typeof GRAPH_KINDS)[number];

const MOST_CELLS = 2_000_000;

export const inMetres = (metres: number): string => `${Number(metres.toFixed(2))} m`;

export class GridNetwork implements Network {
  readonly name: string;
  private upper: Areas | undefined;

  constructor(
    readonly graph: CellGrid,
    private readonly radius: number,
  ) {
    this.name = `the grid of ${inMetres(graph.cellSize)} cells`;
  }

  get areas(): Areas {
    this.upper ??= new Areas(this.graph);
    return this.upper;
  }

  readonly between: Network["between"] = (from, to) => {
    const { graph, radius, name } = this;
    const [start, goal] = [graph.freeCellNear(from, radius), graph.freeCellNear(to, radius)];
    if (start < 0 || goal < 0) return `${name} has no free cell near ${start < 0 ? "it" : "its goal"}`;
    return { graph, start, goal };
  };
}

function cellsIn({ box }: LevelMap, size: number): number {
  return Math.ceil((box.right - box.left) / size) * Math.ceil((box.top - box.bottom) / size);
}

/** Among tiles, an odd number of cells to a tile puts one in the middle of each passage, however narrow. */
function fittingCellSize(level: LevelMap, radius: number): number {
  const usual = usualCellSize(level, radius);
  const tiles = level.all("tiles")[0];
  if (!tiles) return usual;
  const { size = 2 } = tiles;
  const fitting = size / (2 * Math.floor(size / usual / 2) + 1);
  return cellsIn(level, fitting) <= MOST_CELLS ? fitting : usual;
}

function gridNetwork(level: LevelMap, radius: number, cellSize: number): Network | string {
  const size = cellSize || fittingCellSize(level, radius);
  if (cellsIn(level, size) <= MOST_CELLS) return new GridNetwork(new CellGrid(level, radius, size), radius);
  return `the level holds ${cellsIn(level, size)} cells of ${inMetres(size)}, and the most is ${MOST_CELLS}`;
}

const BUILDERS = { grid: gridNetwork, navmesh, visibility: visibilityNetwork, waypoints: waypointNetwork };

const built = new WeakMap<LevelMap, Map<string, Network | string>>();

/** Built on first use, then shared. With a `cellSize` of 0 it picks one. Text says why it cannot be built. */
export function networkOf(level: LevelMap, kind: GraphKind, radius: number, cellSize: number): Network | string {
  if (!built.has(level)) built.set(level, new Map());
  const networks = built.get(level)!;
  const key = `${kind} ${radius} ${kind === "grid" ? cellSize : 0}`;
  if (!networks.has(key)) networks.set(key, BUILDERS[kind](level, radius, cellSize));
  return networks.get(key)!;
}
