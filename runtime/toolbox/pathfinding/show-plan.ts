import type { Working } from "../../agents/working.ts";
import type { Vector } from "../../maths/plane.ts";
import type { Navmesh } from "../navigation/navmesh.ts";
import type { PlacedGraph, Search } from "../navigation/search.ts";
import { GridNetwork } from "./networks.ts";
import type { PathPlan } from "./path-plan.ts";

// All this is drawn on every frame, so a large graph is shown coarsely, or only near the body.
const MOST_SHADES = 20_000;
const MOST_MARKS = 600;
const MOST_GRID_LINES = 130;

const SHADES = { blocked: -0.25, corridor: 0.15, expanded: 0.4, frontier: 1 };

const placeOf = (graph: PlacedGraph, node: number): Vector => ({ x: graph.xOf(node), y: graph.yOf(node) });

function nearest<Item>(items: readonly Item[], placeOfItem: (item: Item) => Vector, { x, y }: Vector): readonly Item[] {
  if (items.length <= MOST_MARKS) return items;
  const gapOf = (item: Item) => Math.abs(placeOfItem(item).x - x) + Math.abs(placeOfItem(item).y - y);
  const gaps = Float64Array.from(items, gapOf);
  const most = gaps.toSorted()[MOST_MARKS]!;
  return items.filter((_, i) => gaps[i]! < most);
}

function showGrid(plan: PathPlan, network: GridNetwork, working: Working): void {
  const { graph: grid } = network;
  const { search, isAmongAreas, request } = plan;
  const { left, bottom, right, top } = request.level.box;
  const corridor = new Set(plan.corridor);
  function shadeOf(cell: number): number {
    if (!grid.isFree(cell)) return request.level.isSolid(grid.xOf(cell), grid.yOf(cell)) ? 0 : SHADES.blocked;
    const node = isAmongAreas ? network.areas.areaOf(cell) : cell;
    if (search?.isOnFrontier(node)) return SHADES.frontier;
    if (search?.isExpanded(node)) return SHADES.expanded;
    return corridor.size > 0 && corridor.has(network.areas.areaOf(cell)) ? SHADES.corridor : 0;
  }
  const stride = Math.ceil(Math.sqrt(grid.size / MOST_SHADES));
  const columns = Math.ceil(grid.columns / stride);
  const values = Array.from({ length: columns * Math.ceil(grid.rows / stride) }, (_, i) =>
    shadeOf((Math.floor(i / columns) * grid.columns + (i % columns)) * stride),
  );
  working.heat({ left, bottom, cellSize: grid.cellSize * stride, columns, values }, { tone: "group" });
  if (grid.columns + grid.rows > MOST_GRID_LINES) return;
  const line = (from: Vector, to: Vector) => working.line([from, to], { tone: "faint" });
  for (let x = left; x < right; x += grid.cellSize) line({ x, y: bottom }, { x, y: top });
  for (let y = bottom; y < top; y += grid.cellSize) line({ x: left, y }, { x: right, y });
}

function showLinks(graph: PlacedGraph, nodes: readonly number[], working: Working): void {
  let marks = 0;
  for (const node of nodes) {
    const link = (other: number) => {
      if (other > node && marks++ < MOST_MARKS)
        working.line([placeOf(graph, node), placeOf(graph, other)], { tone: "faint" });
    };
    if (marks < MOST_MARKS) graph.visitLinks(node, { link }, -1);
  }
}

/** The tree of what it has expanded, and while it goes on its frontier. */
function showSearch(graph: PlacedGraph, search: Search, around: Vector, working: Working): void {
  const nodesThat = (test: (node: number) => boolean) =>
    nearest([...Array(graph.size).keys()].filter(test), (node) => placeOf(graph, node), around);
  for (const node of nodesThat((each) => search.isExpanded(each) && search.before(each) >= 0))
    working.line([placeOf(graph, search.before(node)), placeOf(graph, node)], { tone: "group" });
  for (const node of search.status === "searching" ? nodesThat((each) => search.isOnFrontier(each)) : [])
    working.point(placeOf(graph, node), { tone: "group" });
}

/** The graph, and what the search has reached of it. */
export function showPlan(plan: PathPlan, around: Vector, working: Working): void {
  const { network, query, search, request } = plan;
  if (!network) return;
  if (network instanceof GridNetwork) showGrid(plan, network, working);
  else {
    const { graph } = network;
    if (request.graph === "navmesh") {
      for (const { floor, ceiling } of nearest((network as Navmesh).cells, (cell) => cell.floor[0]!, around))
        working.line([...floor, ...ceiling.toReversed()], { tone: "faint", filled: true });
    } else if (request.graph === "visibility") {
      showLinks(
        graph,
        nearest([...Array(graph.size).keys()], (node) => placeOf(graph, node), around),
        working,
      );
    }
    if (query && search) showSearch(query.graph, search, around, working);
  }
}
