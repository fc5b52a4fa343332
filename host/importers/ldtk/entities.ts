import type { Point } from "../../../schemas/formats/values.ts";
import { type MapObject, rectangle } from "../maps/level-builder.ts";
import { markedSolid, type Properties, soundsSolid } from "../maps/meaning.ts";
import type { Json } from "../reading/json.ts";

export function pairOf(field: Json, usual: Point): Point {
  const [x = usual[0], y = usual[1]] = field.exists ? field.numbers() : [];
  return [x, y];
}

function isOfPoints(field: Json): boolean {
  return /^(Array<)?Point>?$/.test(field.text("__type") ?? "");
}

/** The items of a list get names with dots, and a reference is the id of what it names. */
export function fieldsOf(fields: readonly Json[]): Properties {
  const properties: Properties = new Map();
  function add(name: string, held: Json): void {
    if (!held.exists) return;
    if (typeof held.value !== "object") properties.set(name, held.value as string | number | boolean);
    else if (held.has("entityIid")) properties.set(name, held.text("entityIid") ?? "");
    else for (const [key, inner] of held.fields()) add(`${name}.${key}`, inner);
  }
  for (const field of fields) add(field.text("__identifier") ?? "", field.get("__value"));
  return properties;
}

/** The entity itself, then a route for each of its fields that holds points. */
export function objectsOf(
  entity: Json,
  index: number,
  grid: number,
  [offsetX, offsetY]: Point,
  definition?: Json,
): [MapObject, ...MapObject[]] {
  const kind = entity.text("__identifier") ?? "Entity";
  const id = entity.text("iid") ?? `${kind}-${index + 1}`;
  const fields = entity.get("fieldInstances").items();
  const properties = fieldsOf(fields.filter((field) => !isOfPoints(field)));
  const [width, height] = [entity.number("width") ?? grid, entity.number("height") ?? grid];
  const [[x, y], [pivotX, pivotY]] = [pairOf(entity.get("px"), [0, 0]), pairOf(entity.get("__pivot"), [0, 0])];
  const corner: Point = [offsetX + x - pivotX * width, offsetY + y - pivotY * height];
  const centre: Point = [corner[0] + width / 2, corner[1] + height / 2];
  const isSolid = markedSolid(properties) ?? soundsSolid(kind);
  const isArea = isSolid || definition?.flag("resizableX") || definition?.flag("resizableY");
  const name = [properties.get("name"), properties.get("Name")].find((each) => typeof each === "string");
  const references = [...properties.values()].filter((value) => typeof value === "string");
  const outlines = [{ points: rectangle(corner, width, height), isClosed: true }];
  const own: MapObject = {
    id,
    name,
    kind,
    spot: isArea ? undefined : centre,
    outlines,
    isSolid,
    properties,
    references,
  };

  const routes = fields.filter(isOfPoints).flatMap((field): MapObject | [] => {
    const [held, fieldName] = [field.get("__value"), field.text("__identifier") ?? ""];
    const isList = Array.isArray(held.value);
    const cells = (isList ? held.items() : [held]).filter(({ exists }) => exists);
    if (cells.length === 0) return [];
    const middleOf = (cell: Json, axis: string) => ((cell.number(axis) ?? 0) + 0.5) * grid;
    const stops = cells.map((cell): Point => [offsetX + middleOf(cell, "cx"), offsetY + middleOf(cell, "cy")]);
    const shown = definition
      ?.get("fieldDefs")
      .items()
      .find((each) => each.text("identifier") === fieldName);
    const isLoop = shown?.text("editorDisplayMode") === "PointPathLoop";
    properties.set(fieldName, `${id}-${fieldName}`);
    return {
      id: `${id}-${fieldName}`,
      name: `${name || kind} ${fieldName}`,
      kind: isList ? "route" : "marker",
      // LDtk draws a path from its entity.
      outlines: [{ points: isList ? [centre, ...stops] : stops, isClosed: isLoop && stops.length > 1 }],
      properties: new Map(),
    };
  });
  return [own, ...routes];
}
