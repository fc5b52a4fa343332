import type { Point } from "../../../../schemas/formats/values.ts";
import { editableShapes } from "../../../model/level/level-file.ts";
import { cellAt, isSolid, type TileGrid, withTile } from "../../../model/level/tiles.ts";
import { add, cornersOf, distance, mix, snapTo } from "../../../model/world/canvas/geometry.ts";
import { INK } from "../../../model/world/canvas/palette.ts";
import { ofType } from "../../../model/world/objects/shapes.ts";
import { selectedIn } from "../board/selection.ts";
import type { Pointer, Tool } from "../board/types.ts";
import { faceOf, place } from "./adding.ts";
import { setFields } from "./handles.ts";

const TILE_SIZE = 2;

/** Paints on the selected grid, else the first, else a new one. */
export function tileTool(path: string): Tool {
  function gridFor({ place }: Pointer): TileGrid & { id?: string } {
    const grids = ofType(editableShapes(path), "tiles");
    const corner = snapTo(add(place, [-TILE_SIZE / 2, -TILE_SIZE / 2]), TILE_SIZE);
    return (
      grids.find(({ id }) => selectedIn(path).includes(id)) ?? grids[0] ?? { at: corner, size: TILE_SIZE, rows: [] }
    );
  }

  const erases = (pointer: Pointer) => pointer.shift || isSolid(gridFor(pointer), pointer.place);

  return {
    ...faceOf("tiles"),
    hint: () => "Drag to paint tiles. Start on a tile, or hold Shift, to erase.",
    press(down, gesture) {
      const solid = !erases(down);
      let grid: TileGrid = gridFor(down);
      let { id } = gridFor(down);
      let last = down.place;

      function paintTo(to: Point): void {
        const before = grid;
        const steps = Math.ceil((2 * distance(last, to)) / grid.size) || 1;
        for (let step = 1; step <= steps; step++) grid = withTile(grid, mix(last, to, step / steps), solid);
        last = to;
        if (grid === before) return;
        if (id) setFields(path, id, solid ? "Paint tiles" : "Erase tiles", { at: grid.at, rows: grid.rows }, gesture);
        else id = place(path, "tiles", grid, gesture);
      }

      paintTo(down.place);
      return { move: (now) => paintTo(now.place) };
    },
    draw(pen, pointer) {
      if (!pointer) return;
      const grid = gridFor(pointer);
      const [column, row] = cellAt(grid, pointer.place);
      const min = add(grid.at, [column * grid.size, row * grid.size]);
      const stroke = erases(pointer) ? INK.error : INK.selection;
      pen.polygon(cornersOf({ min, max: add(min, [grid.size, grid.size]) }), { stroke, fill: `${stroke}44` });
    },
  };
}
