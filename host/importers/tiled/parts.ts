// Where Tiled's XML and JSON differ in shape. The rest is read through `Entry`.
import type { Point, Value } from "../../../schemas/formats/values.ts";
import type { Properties } from "../maps/meaning.ts";
import { type Entry, numberIn } from "../reading/entry.ts";
import { Json } from "../reading/json.ts";
import type { Source } from "../reading/source.ts";
import { Xml } from "../reading/xml.ts";

export function kindOf({ xml, json }: Source): string | undefined {
  if (xml) return ["map", "tileset", "template"].find((tag) => tag === xml.tag);
  if (json?.has("layers") && json.has("tilewidth")) return "map";
  if (json?.get("type").value === "template") return "template";
  return json?.has("tilewidth") ? "tileset" : undefined;
}

/** Nothing if the file is of another kind. */
export function rootOf(source: Source, kind: "map" | "tileset" | "template"): Entry | undefined {
  return kindOf(source) === kind ? (source.xml ?? source.json) : undefined;
}

/** The <tag> elements, or the items of the list `field`. */
export function partsOf(entry: Entry, tag: string, field: string): Entry[] {
  return entry instanceof Json ? entry.get(field).items() : (entry as Xml).all(tag);
}

export function partOf(entry: Entry, name: string): Entry | undefined {
  if (entry instanceof Xml) return entry.first(name);
  const field = (entry as Json).get(name);
  return field.exists && field.value !== false ? field : undefined;
}

export function classOf(entry: Entry): string | undefined {
  return entry.text("class") || entry.text("type") || undefined;
}

export function objectId(id: string | number): string {
  return `object-${id}`;
}

export function pointsOf(shape: Entry): Point[] {
  if (shape instanceof Json) return shape.items().map((point) => [point.number("x") ?? 0, point.number("y") ?? 0]);
  return (shape.text("points")?.match(/\S+/g) ?? []).map((pair) => {
    const [x, y] = pair.split(",").map(numberIn);
    return x !== undefined && y !== undefined ? [x, y] : shape.refuse(`"${pair}" is not a point.`);
  });
}

function typed(type: string | undefined, text: string): Value {
  if (type === "object") return text === "0" ? "" : objectId(text);
  if (type === "bool") return text === "true";
  return type === "int" || type === "float" ? (numberIn(text) ?? text) : text;
}

function flattened(name: string, held: Json): [string, Value][] {
  if (typeof held.value !== "object") return held.exists ? [[name, held.value as Value]] : [];
  return held.fields().flatMap(([key, field]) => flattened(`${name}.${key}`, field));
}

function propertyOf(name: string, property: Entry): [string, Value][] {
  const type = property.text("type");
  if (property instanceof Json) {
    if (type === "list") {
      return property
        .get("value")
        .items()
        .flatMap((item, index) => propertyOf(`${name}.${index}`, item));
    }
    return type === "object"
      ? [[name, typed(type, property.text("value") ?? "0")]]
      : flattened(name, property.get("value"));
  }
  const element = property as Xml;
  if (element.children.length === 0 && type !== "list" && type !== "class")
    return [[name, typed(type, element.text("value") ?? element.content)]];
  const items = element.all("item").flatMap((item, index) => propertyOf(`${name}.${index}`, item));
  return [...items, ...Array.from(propertiesOf(element), ([key, value]): [string, Value] => [`${name}.${key}`, value])];
}

/** The members of a class or a list get names with dots. */
export function propertiesOf(entry: Entry): Properties {
  const holder = partOf(entry, "properties");
  if (!holder) return new Map();
  // Before Tiled 1.2, JSON held them as one object.
  if (holder instanceof Json && !Array.isArray(holder.value)) {
    return new Map(holder.fields().flatMap(([name, held]) => flattened(name, held)));
  }
  const list = holder instanceof Json ? holder.items() : (holder as Xml).all("property");
  return new Map(list.flatMap((property: Entry) => propertyOf(property.text("name") ?? "", property)));
}

const LAYER_TAGS = new Map([
  ["layer", "tilelayer"],
  ["objectgroup", "objectgroup"],
  ["imagelayer", "imagelayer"],
  ["group", "group"],
]);

export function layersOf(holder: Entry): { type: string | undefined; layer: Entry }[] {
  if (holder instanceof Json)
    return holder
      .get("layers")
      .items()
      .map((layer) => ({ type: layer.text("type"), layer }));
  return (holder as Xml).children.flatMap((layer) =>
    LAYER_TAGS.has(layer.tag) ? { type: LAYER_TAGS.get(layer.tag), layer } : [],
  );
}
