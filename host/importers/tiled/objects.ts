import type { Point } from "../../../schemas/formats/values.ts";
import type { Surroundings } from "../importer.ts";
import { type MapObject, type Outline, rectangle } from "../maps/level-builder.ts";
import { labelOf, markedSolid, type Properties, soundsLikeTrigger, soundsSolid } from "../maps/meaning.ts";
import type { Entry } from "../reading/entry.ts";
import { Xml } from "../reading/xml.ts";
import { type Box, placedIn } from "./footprint.ts";
import type { Layer } from "./layers.ts";
import type { Layout } from "./layout.ts";
import { classOf, objectId, partOf, propertiesOf, rootOf } from "./parts.ts";
import { outlineOf, turned } from "./shapes.ts";
import { readTilesets, type Tile } from "./tilesets.ts";

interface Described {
  object: Entry;
  tileOf(gid: number): Tile | undefined;
}

/** A tile object's picture on the screen, from the object's position. */
function pictureOf(tile: Tile, width: number, height: number, { isIsometric }: Layout): Box {
  const usual = isIsometric ? "bottom" : "bottomleft";
  const anchor = !tile.alignment || tile.alignment === "unspecified" ? usual : tile.alignment;
  const share = (none: string, all: string) => (anchor.includes(none) ? 0 : anchor.includes(all) ? 1 : 0.5);
  const [x, y] = tile.offset ?? [0, 0];
  return {
    left: width * (x / (tile.width ?? 1) - share("left", "right")),
    top: height * (y / (tile.height ?? 1) - share("top", "bottom")),
    width,
    height,
  };
}

/** Where a tile object stands, and the ground that it covers, from its position. */
function groundOf(tile: Tile, gid: number, picture: Box, layout: Layout): { spot: Point; outlines: Outline[] } {
  const { left, top, width, height } = picture;
  if (layout.isIsometric) {
    // The picture is upright. It stands on the near corner of a square that is as wide on the screen as it is.
    const [x, y] = layout.fromScreen([left + width / 2, top + height]);
    const [side] = layout.fromScreen([width, 0]);
    return { spot: [x, y], outlines: [{ points: rectangle([x - side, y - side], side, side), isClosed: true }] };
  }
  const shapes = tile.shapes?.map((shape) => ({
    ...shape,
    points: shape.points.map((point) => placedIn(picture, tile, gid, point)),
  }));
  const whole = { points: rectangle([left, top], width, height), isClosed: true };
  return { spot: [left + width / 2, top + height / 2], outlines: shapes ?? (width * height > 0 ? [whole] : []) };
}

export class ObjectReader {
  count = 0;
  private readonly templates = new Map<string, Described | undefined>();

  constructor(
    private readonly tileOf: Described["tileOf"],
    private readonly layout: Layout,
    private readonly around: Surroundings,
  ) {}

  read(own: Entry, layer: Layer): MapObject {
    this.count++;
    const template = this.templateOf(own);
    const layers = [{ object: own, tileOf: this.tileOf }, ...(template ? [template] : [])];
    const first = <T>(of: (object: Entry) => T | undefined) =>
      layers.map(({ object }) => of(object)).find((each) => each !== undefined);
    const number = (name: string) => first((object) => object.number(name));
    const part = (name: string) => first((object) => partOf(object, name));
    const drawn = layers.find(({ object }) => object.number("gid"));
    const gid = drawn?.object.number("gid") ?? 0;
    const tile = drawn?.tileOf(gid);
    const [width, height] = [number("width") || tile?.width || 0, number("height") || tile?.height || 0];
    const [name, kind] = [first((object) => object.text("name") || undefined), first(classOf) ?? tile?.kind];
    const inherited = layers.toReversed().flatMap(({ object }) => [...propertiesOf(object)]);
    const properties: Properties = new Map([...(tile?.properties ?? []), ...inherited]);
    const text = part("text");
    if (text) properties.set("text", text instanceof Xml ? text.content : (text.text("text") ?? ""));
    const bySurroundings = layer.marked ?? (!soundsLikeTrigger(kind) && (layer.soundsSolid || tile?.isSolid));
    const isSolid = !text && (markedSolid(properties) ?? (soundsSolid(labelOf(name, kind)) || bySurroundings));

    const { layout } = this;
    const { spot, outlines } = tile
      ? groundOf(tile, gid, pictureOf(tile, width, height, layout), layout)
      : { spot: text && ([width / 2, height / 2] as Point), outlines: [outlineOf(part, width, height)] };
    const rotation = number("rotation") ?? 0;
    const [x, y] = [(own.number("x") ?? 0) + layer.offset[0], (own.number("y") ?? 0) + layer.offset[1]];
    function placed(point: Point): Point {
      const [across, down] = layout.fromScreen(turned(layout.toScreen(point), rotation));
      return [x + across, y + down];
    }
    const drawnOutlines = outlines.filter(({ points }) => points.length > 0);
    return {
      id: objectId(own.text("id") ?? this.count),
      name,
      kind,
      spot: spot || drawnOutlines.length === 0 ? placed(spot ?? [0, 0]) : undefined,
      outlines: drawnOutlines.map((outline) => ({ ...outline, points: outline.points.map(placed) })),
      rotation,
      isSolid,
      isIncomplete: tile?.isMissing || (!!own.text("template") && !template),
      properties,
      references: [...properties.values()].filter((value) => typeof value === "string"),
    };
  }

  private templateOf(object: Entry): Described | undefined {
    const path = object.text("template");
    if (!path) return undefined;
    if (!this.templates.has(path)) {
      const file = this.around.open(
        path,
        object,
        "Objects made from this template keep only what they set themselves.",
      );
      const root = file && rootOf(file, "template");
      const described = file && ((root && partOf(root, "object")) ?? object.refuse(`${path} is not a Tiled template.`));
      this.templates.set(path, root && described && { object: described, tileOf: readTilesets(root, this.around) });
    }
    return this.templates.get(path);
  }
}
