import type { Point } from "../../../schemas/formats/values.ts";
import type { ConvertedLevel, Importer, Surroundings } from "../importer.ts";
import { Budget } from "../maps/budget.ts";
import { LevelBuilder, rowsOf } from "../maps/level-builder.ts";
import { markedSolid, soundsSolid } from "../maps/meaning.ts";
import type { Entry } from "../reading/entry.ts";
import { Refused } from "../reading/place.ts";
import { readCells } from "./cells.ts";
import { layoutOf } from "./layout.ts";
import { ObjectReader } from "./objects.ts";
import { kindOf, layersOf, partsOf, propertiesOf, rootOf } from "./parts.ts";
import { readTilesets, type Tile } from "./tilesets.ts";

/** A layer, with what it has from the groups that it is in. */
interface Layer {
  type: string | undefined;
  entry: Entry;
  name: string;
  offset: Point;
  /** What a property says, if any does. That outweighs the tiles' own say, which outweighs the name. */
  marked: boolean | undefined;
  soundsSolid: boolean;
}

function flatten(holder: Entry, group?: Layer): Layer[] {
  return layersOf(holder).flatMap(({ type, layer: entry }) => {
    const name = entry.text("name") ?? "";
    const [x, y] = group?.offset ?? [0, 0];
    const layer: Layer = {
      type,
      entry,
      name,
      offset: [x + (entry.number("offsetx") ?? 0), y + (entry.number("offsety") ?? 0)],
      marked: markedSolid(propertiesOf(entry)) ?? group?.marked,
      soundsSolid: soundsSolid(name, entry.text("class")) || !!group?.soundsSolid,
    };
    return [layer, ...(type === "group" ? flatten(entry, layer) : [])];
  });
}

function convertMap(map: Entry, title: string, around: Surroundings): ConvertedLevel {
  const { warn } = around;
  const { step: cell, tileWidth, outlineOf } = layoutOf(map, warn);
  const builder = new LevelBuilder(tileWidth, propertiesOf(map), map, warn, new Budget());
  const tileOf = readTilesets(map, around);
  const objects = new ObjectReader(tileOf, around);
  const layers = flatten(map);
  const isOnlyLayer = layers.filter(({ type }) => type === "tilelayer").length === 1;

  function addTiles({ entry, name, offset, marked, soundsSolid }: Layer): void {
    const { left, top, width, height, gids } = readCells(entry, map, (count) =>
      builder.budget.spend("mapCells", count, entry),
    );
    const tiles = new Map(Array.from(new Set(gids), (gid) => [gid, tileOf(gid)]));
    const drawn = [...tiles.values()].filter((tile): tile is Tile => tile !== undefined);
    if (drawn.length === 0) return;
    const corner: Point = [offset[0] + left * cell[0], offset[1] + top * cell[1]];
    builder.reach(corner);
    builder.reach([corner[0] + width * cell[0], corner[1] + height * cell[1]]);
    const isUnsaid = marked === undefined && !soundsSolid && drawn.every(({ isSolid }) => isSolid === undefined);
    const isGuessed = isUnsaid && isOnlyLayer && drawn.length < tiles.size;
    if (isGuessed) {
      warn(
        entry,
        `Nothing says what is solid, so every tile of "${name}" is. If not, give it the property solid = false.`,
      );
    }
    const isSolid = (tile: Tile | undefined) => !!tile && (marked ?? tile.isSolid ?? (soundsSolid || isGuessed));
    const lost = new Set(
      drawn.flatMap(({ properties }) =>
        [...properties].filter((each) => markedSolid(new Map([each])) === undefined).map(([key]) => key),
      ),
    );
    if (lost.size > 0)
      warn(
        entry,
        `A tile is only solid or free, so these properties of tiles in "${name}" are left out: ${[...lost].join(", ")}.`,
      );
    if (drawn.some((tile) => tile.hasShapes && isSolid(tile))) {
      warn(entry, `Tiles of "${name}" that have collision shapes are solid all over.`);
    }
    const id = `layer-${entry.text("id") ?? name}`;
    if (drawn.some(isSolid) && outlineOf) {
      for (const [index, gid] of gids.entries()) {
        if (!isSolid(tiles.get(gid))) continue;
        const [column, row] = [left + (index % width), top + Math.floor(index / width)];
        const outline = outlineOf(column, row).map(([x, y]): Point => [offset[0] + x, offset[1] + y]);
        builder.addWall(`${id}-${row}-${column}`, outline, entry);
      }
    } else if (drawn.some(isSolid)) {
      const rows = rowsOf(width, height, (index) => isSolid(tiles.get(gids[index] ?? 0)));
      builder.addGrid({ id, name, corner, cell, rows }, entry);
    } else if (marked === undefined) {
      warn(
        entry,
        `The layer "${name}" is left out as a picture. To make walls of it, give it the property solid = true.`,
      );
    }
  }

  builder.reach([0, 0]);
  builder.reach([(map.number("width") || 1) * cell[0], (map.number("height") || 1) * cell[1]]);
  for (const layer of layers) {
    const { type, entry, name, offset } = layer;
    for (const [key, value] of propertiesOf(entry)) builder.properties.set(`${name}.${key}`, value);
    if (type === "tilelayer") addTiles(layer);
    else if (type === "objectgroup") {
      const isSolid = layer.marked ?? (layer.soundsSolid || undefined);
      for (const object of partsOf(entry, "object", "objects"))
        builder.addObject(objects.read(object, offset, isSolid), object);
    } else if (type !== "group") warn(entry, `The layer "${name}" is left out as a picture.`);
  }
  return { title, key: "", level: builder.finish(), sourceObjects: objects.count };
}

export const tiled: Importer = {
  label: "Tiled maps",
  recognises: (source) => kindOf(source) !== undefined,
  convert(source, around) {
    const map = rootOf(source, "map");
    if (map) return { levels: [convertMap(map, source.title, around)] };
    throw new Refused(
      source,
      `This is a Tiled ${kindOf(source)}, not a map. Import the map that uses it.`,
      "not a source",
    );
  },
};
