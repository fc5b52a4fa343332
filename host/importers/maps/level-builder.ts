import type { Level } from "../../../schemas/formats/level.ts";
import { type LevelObject, levelObjectSchema } from "../../../schemas/formats/level-objects.ts";
import { currentVersion } from "../../../schemas/formats/migrations.ts";
import type { Point } from "../../../schemas/formats/values.ts";
import { targetOfLink } from "../../../schemas/waypoint-links.ts";
import { Ids } from "../ids.ts";
import type { Warn } from "../importer.ts";
import { type Placed, Refused } from "../reading/place.ts";
import type { Budget } from "./budget.ts";
import { type Properties, soundsLikeRoute, startFor } from "./meaning.ts";

const SCALE_PROPERTY = "metresPerTile";
const USUAL_METRES_PER_TILE = 2;

/** Points here are the source's pixels, with y down. */
export interface MapObject {
  id: string;
  name?: string;
  /** Its class or type in the source. */
  kind?: string;
  shape: "point" | "line" | "area";
  points: Point[];
  /** Clockwise degrees. */
  rotation?: number;
  isSolid?: boolean;
  properties: Properties;
  /** The ids of other objects that its properties name. */
  references?: string[];
}

export interface Grid {
  id: string;
  name: string;
  /** The top left corner. */
  corner: Point;
  cell: Point;
  /** From the top down, with "#" for solid. */
  rows: string[];
}

const OWN_TYPES = new Map(
  levelObjectSchema.options.map((schema) => [schema.shape.type.value.replace("-", ""), schema]),
);

function recordOf(properties: Properties): Level["properties"] {
  return properties.size > 0 ? Object.fromEntries(properties) : undefined;
}

/** Makes a level of a map. The map's top left corner is the origin, so that a map can grow without moving what was added. */
export class LevelBuilder {
  private readonly objects: LevelObject[] = [];
  private readonly ids = new Ids();
  private readonly metresPerTile: number;
  private readonly min: Point = [Infinity, Infinity];
  private readonly max: Point = [-Infinity, -Infinity];

  constructor(
    private readonly pixelsPerTile: number,
    readonly properties: Properties,
    at: Placed,
    private readonly warn: Warn,
    readonly budget: Budget,
  ) {
    this.metresPerTile = Number(properties.get(SCALE_PROPERTY) ?? USUAL_METRES_PER_TILE);
    if (!(this.metresPerTile > 0)) throw new Refused(at, `"${SCALE_PROPERTY}" must be a number above 0.`);
  }

  /** Widens the bounds to hold it, and gives it in metres. */
  reach([x, y]: Point): Point {
    const point: Point = [this.metres(x), this.metres(-y)];
    for (const axis of [0, 1] as const) {
      this.min[axis] = Math.min(this.min[axis], point[axis]);
      this.max[axis] = Math.max(this.max[axis], point[axis]);
    }
    return point;
  }

  addGrid({ id, name, corner: [left, top], cell: [width, height], rows }: Grid, at: Placed): void {
    if (width === height) {
      this.reach([left + width * (rows[0]?.length ?? 0), top]);
      const corner = this.reach([left, top + height * rows.length]);
      this.objects.push({ id: this.ids.take(id, at), type: "tiles", name, at: corner, size: this.metres(width), rows });
      return;
    }
    // Sortie's tiles are square, so each run of others becomes a wall.
    for (const [row, text] of rows.entries()) {
      for (const { index, 0: run } of text.matchAll(/#+/g)) {
        const points = rectangle([left + index * width, top + row * height], run.length * width, height);
        this.addWall(`${id}-${row}-${index}`, points, at);
      }
    }
  }

  addWall(id: string, outline: Point[], at: Placed): void {
    const points = outline.map((point) => this.reach(point));
    this.objects.push({ id: this.ids.take(id, at), type: "wall", points, closed: true });
  }

  addObject(source: MapObject, at: Placed): void {
    const { name, kind, properties } = source;
    this.budget.spend("mapValues", source.points.length + properties.size, at);
    const points = source.points.map((point) => this.reach(point));
    const shown = name || kind || undefined;
    const all: Properties = kind && kind !== shown ? new Map([["class", kind], ...properties]) : properties;
    const common = { id: this.ids.take(source.id, at), name: shown, properties: recordOf(all) };
    const middle = (axis: 0 | 1) => rounded(points.reduce((sum, point) => sum + point[axis], 0) / points.length);
    const centre: Point = [middle(0), middle(1)];
    const heading = rounded(-(source.rotation ?? 0));
    const shape = points.length < 2 ? "point" : source.shape === "area" && points.length < 3 ? "line" : source.shape;
    const team = shape === "line" ? undefined : startFor(name, kind);

    let fields: Record<string, unknown>;
    if (source.isSolid && shape !== "point") fields = { type: "wall", points, closed: shape === "area" };
    else if (team !== undefined) fields = { type: "start", at: centre, heading, team: team || undefined };
    else if (shape === "point") fields = { type: "marker", at: centre };
    else if (shape === "area" && !soundsLikeRoute(name, kind)) fields = { type: "zone", points };
    else fields = { type: "route", points, smooth: false, looped: shape === "area" };

    // A class that is one of Sortie's types makes that type, and a property named like one of its fields sets it.
    const schema =
      OWN_TYPES.get((kind ?? "").toLowerCase().replace(/[^a-z]/g, "")) ?? OWN_TYPES.get(String(fields.type));
    const type = schema?.shape.type.value;
    // A door is an open line, which would leave out one side of an area.
    const outline = type === "door" && shape === "area" ? [...points, points[0]] : points;
    const offered = new Map<string, unknown>([
      ...Object.entries({ at: centre, heading, links: source.references, ...fields, points: outline, type }),
      ...[...properties].filter(([key]) => !["id", "type", "name", "at", "points", "links"].includes(key)),
    ]);
    const fitting = Object.entries(schema?.shape ?? {}).flatMap(([key, field]) => {
      // What names another file or object cannot be checked here, and would be an error if it were wrong.
      const isUsable =
        !["agentType", "formation", "branchOf"].includes(key) && field.safeParse(offered.get(key)).success;
      return isUsable && offered.has(key) ? [[key, offered.get(key)]] : [];
    });
    const typed = { ...Object.fromEntries(fitting), ...common };
    const isSound = schema?.safeParse(typed).success;
    if (!isSound) this.warn(at, `"${shown}" lacks what a ${type} needs in Sortie, so it is a ${fields.type}.`);
    this.objects.push((isSound ? typed : { ...fields, ...common }) as LevelObject);
  }

  finish(): Level {
    const waypoints = new Set(this.objects.flatMap(({ type, id }) => (type === "waypoint" ? id : [])));
    for (const object of this.objects) {
      if (object.type === "waypoint") object.links = object.links?.filter((link) => waypoints.has(targetOfLink(link)));
    }
    return {
      format: "sortie.level",
      version: currentVersion("level"),
      bounds: { min: this.min, max: this.max },
      properties: recordOf(this.properties),
      objects: this.objects,
      editor: { grid: this.metresPerTile / 2 },
    };
  }

  private metres(pixels: number): number {
    return rounded((pixels * this.metresPerTile) / this.pixelsPerTile);
  }
}

function rounded(number: number): number {
  return Math.round(number * 10_000) / 10_000 + 0;
}

export function rectangle([left, top]: Point, width: number, height: number): Point[] {
  return [
    [left, top],
    [left + width, top],
    [left + width, top + height],
    [left, top + height],
  ];
}

export function rowsOf(width: number, height: number, isSolid: (index: number) => boolean): string[] {
  return Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (_, column) => (isSolid(row * width + column) ? "#" : ".")).join(""),
  );
}
