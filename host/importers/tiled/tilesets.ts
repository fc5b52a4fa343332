import type { Point } from "../../../schemas/formats/values.ts";
import type { Surroundings } from "../importer.ts";
import type { Outline } from "../maps/level-builder.ts";
import { markedSolid, type Properties, soundsSolid } from "../maps/meaning.ts";
import type { Entry } from "../reading/entry.ts";
import { Json } from "../reading/json.ts";
import { classOf, partOf, partsOf, propertiesOf, rootOf } from "./parts.ts";
import { collisionShapeOf, fillsPicture } from "./shapes.ts";

/** The top four bits of a gid say how the tile is flipped and turned. */
const WITHOUT_FLIPS = 0x0fff_ffff;

export interface Tile {
  kind?: string;
  properties: Properties;
  /** Nothing if the tileset does not say. */
  isSolid?: boolean;
  /** Its collision shapes, unless it has none or they fill its picture. */
  shapes?: Outline[];
  /** Its tileset could not be read. */
  isMissing?: boolean;
  width?: number;
  height?: number;
  alignment?: string;
  /** How far its picture is moved from where it is placed. */
  offset?: Point;
  /** In a tile layer it is drawn at the size of a cell, not at its own. */
  fitsGrid?: boolean;
}

interface Tileset {
  plain: Tile;
  tiles: Map<number, Tile>;
}

function describedTiles(set: Entry): [id: number, tile: Entry][] {
  // Before Tiled 1.2, JSON held them by id.
  if (set instanceof Json && !Array.isArray(set.get("tiles").value)) {
    return set
      .get("tiles")
      .fields()
      .map(([id, tile]) => [Number(id), tile]);
  }
  return partsOf(set, "tile", "tiles").map((tile) => [tile.number("id") ?? 0, tile]);
}

/** Each template names its tileset again. */
const alreadyRead = new WeakMap<Entry, Tileset>();

function tilesetNamedBy(reference: Entry, { open }: Surroundings): Tileset {
  const path = reference.text("source");
  const file = path
    ? open(path, reference, "Without this tileset, none of its tiles is known to be solid.")
    : undefined;
  if (path && !file) return { plain: { properties: new Map(), isMissing: true }, tiles: new Map() };
  const set = file ? (rootOf(file, "tileset") ?? reference.refuse(`${path} is not a Tiled tileset.`)) : reference;
  const tileset = alreadyRead.get(set) ?? readTileset(set);
  alreadyRead.set(set, tileset);
  return tileset;
}

function readTileset(set: Entry): Tileset {
  const offset = partOf(set, "tileoffset");
  const plain: Tile = {
    properties: new Map(),
    isSolid: markedSolid(propertiesOf(set)),
    width: set.number("tilewidth") || undefined,
    height: set.number("tileheight") || undefined,
    alignment: set.text("objectalignment"),
    offset: offset && [offset.number("x") ?? 0, offset.number("y") ?? 0],
    fitsGrid: set.text("tilerendersize") === "grid",
  };
  const tiles = new Map<number, Tile>();
  for (const [id, tile] of describedTiles(set)) {
    const [properties, kind, group] = [propertiesOf(tile), classOf(tile), partOf(tile, "objectgroup")];
    const shapes = (group ? partsOf(group, "object", "objects") : [])
      .map(collisionShapeOf)
      .filter(({ points }) => points.length > 1);
    const image = tile instanceof Json ? undefined : partOf(tile, "image");
    // A tile may be only a part of its image.
    const size = (name: "width" | "height") =>
      tile.number(name) || image?.number(name) || tile.number(`image${name}`) || plain[name];
    const [width, height] = [size("width"), size("height")];
    const isShaped = shapes.length > 0 && !shapes.some((shape) => fillsPicture(shape, width ?? 0, height ?? 0));
    tiles.set(id, {
      ...plain,
      kind,
      properties,
      shapes: isShaped ? shapes : undefined,
      isSolid: markedSolid(properties) ?? (shapes.length > 0 || soundsSolid(kind) || plain.isSolid),
      width,
      height,
    });
  }
  for (const [id, held] of set instanceof Json ? set.get("tileproperties").fields() : []) {
    const properties: Properties = new Map(held.fields().map(([name]) => [name, held.text(name) ?? ""]));
    const known = tiles.get(Number(id)) ?? plain;
    tiles.set(Number(id), { ...known, properties, isSolid: markedSolid(properties) ?? known.isSolid });
  }
  return { plain, tiles };
}

/** Gives the tile of a gid, or nothing for an empty cell. `holder` is a map or a template. */
export function readTilesets(holder: Entry, around: Surroundings): (gid: number) => Tile | undefined {
  const lone = holder instanceof Json ? partOf(holder, "tileset") : undefined;
  const sets = (lone ? [lone] : partsOf(holder, "tileset", "tilesets")).map((each) => ({
    firstGid: each.number("firstgid") ?? 1,
    ...tilesetNamedBy(each, around),
  }));
  sets.sort((a, b) => b.firstGid - a.firstGid);
  const unknown: Tile = { properties: new Map() };
  return (flipped) => {
    const gid = flipped & WITHOUT_FLIPS;
    if (gid === 0) return undefined;
    const set = sets.find(({ firstGid }) => firstGid <= gid);
    return set ? (set.tiles.get(gid - set.firstGid) ?? set.plain) : unknown;
  };
}
