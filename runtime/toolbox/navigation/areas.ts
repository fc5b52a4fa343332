import { type CellGrid, floodFrom } from "./cell-grid.ts";
import { pointGraph } from "./network.ts";
import type { LinkVisitor, PlacedGraph } from "./search.ts";

/** Cells along the side of a block. */
const BLOCK = 12;

/** The upper level of a grid: each connected part of each block of cells is one node. */
export class Areas {
  readonly graph: PlacedGraph;
  /** For each cell, its area + 1; 0 where it is blocked. */
  private readonly labels: Int32Array;

  constructor(private readonly grid: CellGrid) {
    const { columns, size } = grid;
    const blockOf = (cell: number) =>
      Math.floor(cell / columns / BLOCK) * columns + Math.floor((cell % columns) / BLOCK);
    const areas: { x: number; y: number; cells: number; links: number[] }[] = [];
    this.labels = new Int32Array(size);
    for (let cell = 0; cell < size; cell++) {
      if (!grid.isFree(cell) || this.labels[cell] !== 0) continue;
      const label = areas.push({ x: 0, y: 0, cells: 0, links: [] });
      floodFrom(grid, cell, this.labels, label, (other) => blockOf(other) === blockOf(cell));
    }
    for (let cell = 0; cell < size; cell++) {
      const area = areas[this.areaOf(cell)];
      if (!area) continue;
      area.cells++;
      area.x += (grid.xOf(cell) - area.x) / area.cells;
      area.y += (grid.yOf(cell) - area.y) / area.cells;
      const link = (other: number) => {
        const next = this.areaOf(other);
        if (areas[next] !== area && !area.links.includes(next)) area.links.push(next);
      };
      grid.visitLinks(cell, { link });
    }
    this.graph = pointGraph(areas, (area) => areas[area]!.links);
  }

  areaOf(cell: number): number {
    return this.labels[cell]! - 1;
  }

  /** The grid, with no links that lead out of those areas. */
  within(areas: readonly number[]): PlacedGraph {
    const { grid } = this;
    const allowed = new Set(areas);
    let outer: LinkVisitor;
    const filter: LinkVisitor = {
      link: (to, cost) => {
        if (allowed.has(this.areaOf(to))) outer.link(to, cost);
      },
    };
    return {
      size: grid.size,
      xOf: (cell) => grid.xOf(cell),
      yOf: (cell) => grid.yOf(cell),
      estimate: (from, to) => grid.estimate(from, to),
      visitLinks(cell, visitor) {
        outer = visitor;
        grid.visitLinks(cell, filter);
      },
    };
  }
}
