import { nameOfObject } from "../../../schemas/level-names.ts";
import { distance, type Vector } from "../../maths/plane.ts";
import type { LevelMap } from "../world/level-map.ts";
import { hasTag } from "./definition.ts";

/** So many cells span the reach of a pick, which bounds its work and its memory whatever that reach is. */
export const CELLS_ACROSS = 17;

export interface Candidate extends Vector {
  name?: string;
  /** A waypoint's height, which is only passed on. */
  z?: number;
}

/** Fixed to the world rather than to the agent, so that picking again finds the same points. */
export function cellsRound(origin: Readonly<Vector>, within: number) {
  const cellSize = (2 * within) / (CELLS_ACROSS - 1);
  const edge = (middle: number) => (Math.round(middle / cellSize) - CELLS_ACROSS / 2) * cellSize;
  return { left: edge(origin.x), bottom: edge(origin.y), cellSize, columns: CELLS_ACROSS };
}

/** Row by row from the bottom left. */
export function cellCandidates(origin: Readonly<Vector>, within: number): Candidate[] {
  const { left, bottom, cellSize } = cellsRound(origin, within);
  return Array.from({ length: CELLS_ACROSS * CELLS_ACROSS }, (_, cell) => ({
    x: left + ((cell % CELLS_ACROSS) + 0.5) * cellSize,
    y: bottom + (Math.floor(cell / CELLS_ACROSS) + 0.5) * cellSize,
  }));
}

/** The nearest first, and no more than there are cells. */
export function waypointCandidates(
  level: LevelMap,
  tag: string,
  origin: Readonly<Vector>,
  within: number,
): Candidate[] {
  return level
    .all("waypoint")
    .filter((waypoint) => hasTag(waypoint, tag))
    .map((waypoint) => ({ x: waypoint.at[0], y: waypoint.at[1], z: waypoint.z, name: nameOfObject(waypoint) }))
    .filter((place) => distance(origin, place) <= within)
    .sort((a, b) => distance(origin, a) - distance(origin, b))
    .slice(0, CELLS_ACROSS * CELLS_ACROSS);
}
