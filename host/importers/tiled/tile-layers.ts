import type { Point } from "../../../schemas/formats/values.ts";
import type { Surroundings } from "../importer.ts";
import { type LevelBuilder, rowsOf } from "../maps/level-builder.ts";
import { markedSolid } from "../maps/meaning.ts";
import type { Entry } from "../reading/entry.ts";
import { type Cells, readCells } from "./cells.ts";
import { type Box, boxInCell, cellsUnder, placedIn } from "./footprint.ts";
import type { Layer } from "./layers.ts";
import type { Layout } from "./layout.ts";
import type { Tile } from "./tilesets.ts";

/** Beyond this many walls from one layer's collision shapes, a level would be too heavy to edit. */
const MOST_SHAPED_WALLS = 20_000;
const ONE_CELL: Box = { left: 0, top: 0, width: 1, height: 1 };

interface MapBeingRead extends Surroundings {
  map: Entry;
  layout: Layout;
  builder: LevelBuilder;
  tileOf(gid: number): Tile | undefined;
  hasOneTileLayer: boolean;
}

/** A tile as a layer uses it, flipped or not. */
interface Used {
  tile: Tile;
  count: number;
}

function usedTiles({ gids }: Cells, tileOf: MapBeingRead["tileOf"]): Map<number, Used> {
  const counts = new Map<number, number>();
  for (const gid of gids) counts.set(gid, (counts.get(gid) ?? 0) + 1);
  return new Map(
    [...counts].flatMap(([gid, count]) => {
      const tile = tileOf(gid);
      return tile ? [[gid, { tile, count }]] : [];
    }),
  );
}

/** Only a chosen role makes a tile a one-way platform. */
function isPlatform(tile: Tile, { path }: Layer, { roles }: MapBeingRead): boolean {
  const forLayer = roles.chosen("layer", path);
  return forLayer !== "free" && (roles.chosen("tile", tile.kind) ?? forLayer) === "platform";
}

/** The tiles that are solid, by their gids. Warns of what it guesses and of what it leaves out. */
function solidTiles(layer: Layer, used: Map<number, Used>, hasGaps: boolean, reading: MapBeingRead): Map<number, Used> {
  const { entry, name, path, marked, soundsSolid } = layer;
  const { roles, warn, hasOneTileLayer } = reading;
  const chosenFor = (tile: Tile) => roles.chosen("tile", tile.kind) ?? roles.chosen("layer", path);
  const tiles = Array.from(used.values(), ({ tile }) => tile);
  const isUnsaid = marked === undefined && !soundsSolid && tiles.every((tile) => tile.isSolid === undefined);
  const isGuessed = isUnsaid && hasOneTileLayer && hasGaps && !tiles.some((tile) => tile.isMissing);
  function isSolid(tile: Tile): boolean {
    if (roles.chosen("layer", path) === "free") return false;
    return chosenFor(tile) ? chosenFor(tile) === "solid" : (marked ?? tile.isSolid ?? (soundsSolid || isGuessed));
  }
  for (const { tile, count } of used.values()) {
    const became = isPlatform(tile, layer, reading) ? "platform" : isSolid(tile) ? "solid" : "free";
    roles.count("layer", path, became, count);
    roles.count("tile", tile.kind, became, count);
  }
  const solid = new Map([...used].filter(([, { tile }]) => isSolid(tile)));
  if (marked === undefined && !roles.chosen("layer", path)) {
    if (solid.size === 0 && !tiles.some((tile) => isPlatform(tile, layer, reading)))
      warn(entry, `The layer "${name}" is left out as a picture. For walls, make its role solid.`);
    else if (isGuessed)
      warn(entry, `Nothing says what is solid, so the tiles of "${name}" are. If not, make its role free.`);
  }
  const lost = new Set(
    tiles.flatMap(({ properties }) =>
      [...properties].filter((each) => markedSolid(new Map([each])) === undefined).map(([key]) => key),
    ),
  );
  if (lost.size > 0) {
    warn(
      entry,
      `A tile is only solid or free, so these properties of tiles in "${name}" are left out: ${[...lost].join(", ")}.`,
    );
  }
  return solid;
}

/** `footprints` are the cells that each solid gid covers. The grid grows to hold those beyond the layer's edge. */
function gridOf(cells: Cells, footprints: Map<number, Box>, spend: (cells: number) => void) {
  function eachFootprint(visit: (box: Box) => void): void {
    for (const [index, gid] of cells.gids.entries()) {
      const box = footprints.get(gid);
      if (box)
        visit({ ...box, left: box.left + (index % cells.width), top: box.top + Math.floor(index / cells.width) });
    }
  }
  let [left, top, right, bottom, extraCells] = [0, 0, cells.width, cells.height, 0];
  eachFootprint((box) => {
    [left, top] = [Math.min(left, box.left), Math.min(top, box.top)];
    [right, bottom] = [Math.max(right, box.left + box.width), Math.max(bottom, box.top + box.height)];
    extraCells += box.width * box.height - 1;
  });
  const [width, height] = [right - left, bottom - top];
  spend(Math.max(extraCells, width * height - cells.gids.length));
  const solid = new Uint8Array(width * height);
  eachFootprint((box) => {
    for (let row = box.top; row < box.top + box.height; row++) {
      const start = (row - top) * width + box.left - left;
      solid.fill(1, start, start + box.width);
    }
  });
  return { left: cells.left + left, top: cells.top + top, rows: rowsOf(width, height, (index) => solid[index] === 1) };
}

/** Solid tiles become a grid. Those that are no rectangles, or have collision shapes of their own, become walls. */
export function addTileLayer(layer: Layer, reading: MapBeingRead): void {
  const { entry, name, offset } = layer;
  const { map, layout, builder, tileOf, warn } = reading;
  const { step, outlineOf, isOrthogonal } = layout;
  const spend = (count: number) => builder.budget.spend("mapCells", count, entry);
  const cornerOf = (column: number, row: number): Point => [offset[0] + column * step[0], offset[1] + row * step[1]];
  const cells = readCells(entry, map, spend);
  const used = usedTiles(cells, tileOf);
  if (used.size === 0) return;
  builder.reach(cornerOf(cells.left, cells.top));
  builder.reach(cornerOf(cells.left + cells.width, cells.top + cells.height));
  const id = `layer-${entry.text("id") ?? name}`;
  if ([...used.values()].some(({ tile }) => tile.isMissing)) builder.incomplete.add(id);

  const hasGaps = cells.gids.some((gid) => !used.has(gid));
  const solid = solidTiles(layer, used, hasGaps, reading);
  const oneWay = new Set([...used].flatMap(([gid, { tile }]) => (isPlatform(tile, layer, reading) ? gid : [])));
  if (oneWay.size > 0) {
    const rows = rowsOf(cells.width, cells.height, (index) => oneWay.has(cells.gids[index] ?? 0));
    builder.addPlatforms({ id, corner: cornerOf(cells.left, cells.top), cell: step, rows }, entry);
  }
  const shapedWalls = [...solid.values()].reduce((sum, { tile, count }) => sum + count * (tile.shapes?.length ?? 0), 0);
  const keepsShapes = isOrthogonal && shapedWalls <= MOST_SHAPED_WALLS;
  if (shapedWalls > 0 && !keepsShapes) warn(entry, `Tiles of "${name}" that have collision shapes are solid all over.`);

  const footprints = new Map<number, Box>();
  for (const [gid, { tile }] of outlineOf ? [] : solid) {
    if (keepsShapes && tile.shapes) continue;
    footprints.set(gid, isOrthogonal ? cellsUnder(boxInCell(tile, gid, step), step) : ONE_CELL);
  }
  if (footprints.size > 0) {
    const { left, top, rows } = gridOf(cells, footprints, spend);
    builder.addGrid({ id, name, corner: cornerOf(left, top), cell: step, rows }, entry);
  }
  if (footprints.size === solid.size) return;

  for (const [index, gid] of cells.gids.entries()) {
    const tile = footprints.has(gid) ? undefined : solid.get(gid)?.tile;
    if (!tile) continue;
    const [column, row] = [cells.left + (index % cells.width), cells.top + Math.floor(index / cells.width)];
    if (outlineOf) {
      const outline = outlineOf(column, row).map(([x, y]): Point => [offset[0] + x, offset[1] + y]);
      builder.addWall(`${id}-${row}-${column}`, outline, entry);
      continue;
    }
    const [box, [left, top]] = [boxInCell(tile, gid, step), cornerOf(column, row)];
    for (const [order, { points, isClosed }] of (tile.shapes ?? []).entries()) {
      builder.budget.spend("mapValues", points.length, entry);
      const outline = points
        .map((point) => placedIn(box, tile, gid, point))
        .map(([x, y]): Point => [left + x, top + y]);
      builder.addWall(`${id}-${row}-${column}-shape-${order + 1}`, outline, entry, isClosed);
    }
  }
}
