import type { Point } from "../../../schemas/formats/values.ts";
import type { Surroundings } from "../importer.ts";
import { type MapObject, rectangle } from "../maps/level-builder.ts";
import { markedSolid, type Properties, soundsSolid } from "../maps/meaning.ts";
import type { Entry } from "../reading/entry.ts";
import { Xml } from "../reading/xml.ts";
import { classOf, objectId, partOf, pointsOf, propertiesOf, rootOf } from "./parts.ts";
import { readTilesets, type Tile } from "./tilesets.ts";

const ELLIPSE_CORNERS = 24;

interface Described {
  object: Entry;
  tileOf(gid: number): Tile | undefined;
}

/** With `radii` of half its size it is an ellipse, and with both half its shorter side a capsule. */
function roundedBox(width: number, height: number, [across, down]: Point): Point[] {
  return Array.from({ length: ELLIPSE_CORNERS }, (_, corner) => {
    const angle = (2 * Math.PI * corner) / ELLIPSE_CORNERS;
    const along = (size: number, radius: number, share: number) =>
      size / 2 + Math.sign(Math.round(share * 100)) * (size / 2 - radius) + radius * share;
    return [along(width, across, Math.cos(angle)), along(height, down, Math.sin(angle))];
  });
}

/** A tile object's top left corner, from its position. */
function cornerOf({ alignment }: Tile, width: number, height: number): Point {
  const anchor = !alignment || alignment === "unspecified" ? "bottomleft" : alignment;
  const share = (none: string, all: string) => (anchor.includes(none) ? 0 : anchor.includes(all) ? 1 : 0.5);
  return [-width * share("left", "right"), -height * share("top", "bottom")];
}

export class ObjectReader {
  count = 0;
  private readonly templates = new Map<string, Described | undefined>();

  constructor(
    private readonly tileOf: Described["tileOf"],
    private readonly around: Surroundings,
  ) {}

  /** `isLayerSolid` is what its layer says, if anything. */
  read(own: Entry, [offsetX, offsetY]: Point, isLayerSolid: boolean | undefined): MapObject {
    this.count++;
    const template = this.templateOf(own);
    const layers = [{ object: own, tileOf: this.tileOf }, ...(template ? [template] : [])];
    const first = <T>(of: (object: Entry) => T | undefined) =>
      layers.map(({ object }) => of(object)).find((each) => each !== undefined);
    const number = (name: string) => first((object) => object.number(name));
    const part = (name: string) => first((object) => partOf(object, name));
    const drawn = layers.find(({ object }) => object.number("gid"));
    const tile = drawn?.tileOf(drawn.object.number("gid") ?? 0);
    const [width, height] = [number("width") || tile?.width || 0, number("height") || tile?.height || 0];
    const [name, kind] = [first((object) => object.text("name") || undefined), first(classOf) ?? tile?.kind];
    const inherited = layers.toReversed().flatMap(({ object }) => [...propertiesOf(object)]);
    const properties: Properties = new Map([...(tile?.properties ?? []), ...inherited]);
    const text = part("text");
    if (text) properties.set("text", text instanceof Xml ? text.content : (text.text("text") ?? ""));
    const isSolid = !text && (markedSolid(properties) ?? (soundsSolid(kind, name) || (isLayerSolid ?? tile?.isSolid)));

    const [polygon, polyline] = [part("polygon"), part("polyline")];
    const outline = polygon ?? polyline;
    const [left, top] = tile ? cornerOf(tile, width, height) : [0, 0];
    const radius = Math.min(width, height) / 2;
    let points: Point[];
    if (outline) points = pointsOf(outline);
    else if (part("point")) points = [];
    else if (text || (tile && !isSolid) || width + height === 0) points = [[left + width / 2, top + height / 2]];
    else if (part("ellipse")) points = roundedBox(width, height, [width / 2, height / 2]);
    else if (part("capsule")) points = roundedBox(width, height, [radius, radius]);
    else if (width === 0 || height === 0)
      points = [
        [0, 0],
        [width, height],
      ];
    else points = rectangle([left, top], width, height);

    const rotation = number("rotation") ?? 0;
    const [cos, sin] = [Math.cos((rotation * Math.PI) / 180), Math.sin((rotation * Math.PI) / 180)];
    const [x, y] = [(own.number("x") ?? 0) + offsetX, (own.number("y") ?? 0) + offsetY];
    const local: Point[] = points.length > 0 ? points : [[0, 0]];
    return {
      id: objectId(own.text("id") ?? this.count),
      name,
      kind,
      shape: polyline ? "line" : "area",
      points: local.map(([a, b]) => [x + a * cos - b * sin, y + a * sin + b * cos]),
      rotation,
      isSolid,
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
