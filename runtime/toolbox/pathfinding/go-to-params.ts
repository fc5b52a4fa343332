import { speedParam } from "../../../schemas/catalogue/shared-params.ts";
import { weight } from "../steering/definition.ts";
import { placeParams } from "../steering/targets.ts";
import { GRAPH_KINDS } from "./networks.ts";

export const goToParams = {
  ...placeParams,
  speed: speedParam,
  within: { type: "number", label: "Arrives within", unit: "m", min: 0, default: 1 },
  graph: {
    type: "choice",
    label: "Plans over",
    choices: GRAPH_KINDS,
    choiceLabels: { grid: "A grid", navmesh: "A navmesh", visibility: "Points of visibility", waypoints: "Waypoints" },
    default: "grid",
  },
  cellSize: {
    type: "number",
    label: "Cell size",
    description: "With none, to suit the body and level.",
    unit: "m",
    min: 0.05,
    optional: true,
    fixed: true,
    onlyWith: ["graph", "grid"],
  },
  hierarchical: {
    type: "boolean",
    label: "Hierarchical",
    description: "Finds a way over blocks of cells first, then searches only in those. For large maps.",
    default: false,
    fixed: true,
    onlyWith: ["graph", "grid"],
  },
  algorithm: {
    type: "choice",
    label: "Search",
    description:
      "A* and Dijkstra find the cheapest way, A* with less work. Greedy is quickest, and may go a long way round.",
    choices: ["a-star", "dijkstra", "greedy"],
    choiceLabels: { "a-star": "A*", dijkstra: "Dijkstra", greedy: "Greedy" },
    default: "a-star",
  },
  budget: {
    type: "number",
    label: "Expansions a tick",
    description: "It sets off towards its goal while it searches. With none, it finds the whole way at once.",
    min: 1,
    whole: true,
    optional: true,
  },
  smooth: {
    type: "boolean",
    label: "Smooth",
    description: "Pulls the path straight, and widens its corners.",
    default: true,
    fixed: true,
    onlyWith: ["graph", "grid", "navmesh", "visibility"],
  },
  margin: {
    type: "number",
    label: "Keeps clear by",
    description: "It takes no gap that leaves less than this on each side.",
    unit: "m",
    min: 0,
    default: 0.1,
    fixed: true,
  },
  weight,
} as const;
