import type { Level } from "../../../schemas/formats/level.ts";
import { type LevelObject, levelObjectSchema } from "../../../schemas/formats/level-objects.ts";
import { currentVersion } from "../../../schemas/formats/migrations.ts";
import type { Point } from "../../../schemas/formats/values.ts";
import type { ObjectRole } from "../../../schemas/map-roles.ts";
import { targetOfLink } from "../../../schemas/waypoint-links.ts";
import { Ids } from "../ids.ts";
import type { Surroundings } from "../importer.ts";
import { type Placed, Refused } from "../reading/place.ts";
import type { Budget } from "./budget.ts";
import { labelOf, type Properties, soundsLikeRoute, startFor, teamIn } from "./meaning.ts";

const SCALE_PROPERTY = "metresPerTile";
const USUAL_METRES_PER_TILE = 2;

export interface Outline {
  points: Point[];
  isClosed: boolean;
}

/** Points here are the source's pixels, with y down. */
export interface MapObject {
  id: string;
  name?: string;
  /** Its class or type in the source. */
  kind?: string;
  /** Where it stands, if it is a thing at a place. Its outlines then count only for a wall, or for a chosen role. */
  spot?: Point;
  /** Several only for a tile with several collision shapes. */
  outlines: Outline[];
  /** Clockwise degrees. */
  rotation?: number;
  isSolid?: boolean;
  /** Its template or tileset could not be read. */
  isIncomplete?: boolean;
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

function roleByNames({ name, kind, isSolid }: MapObject, { points, isClosed }: Outline): ObjectRole {
  if (isSolid && points.length > 1) return "wall";
  if ((isClosed || points.length < 2) && startFor(name, kind) !== undefined) return "start";
  if (points.length < 2) return "marker";
  return isClosed && !soundsLikeRoute(labelOf(name, kind)) ? "zone" : "route";
}

/** Doors and platforms are open lines. A door goes all round an area, and a platform lies along its top. */
function pointsOfArea(type: string, corners: Point[]): Point[] {
  if (type === "door") return [...corners, ...corners.slice(0, 1)];
  if (type !== "platform") return corners;
  const highestAtEnd = (side: number) => corners.toSorted((a, b) => side * (b[0] - a[0]) || b[1] - a[1]).slice(0, 1);
  return [...highestAtEnd(-1), ...highestAtEnd(1)];
}

function recordOf(properties: Properties): Level["properties"] {
  return properties.size > 0 ? Object.fromEntries(properties) : undefined;
}

/** Makes a level of a map. The map's top left corner is the origin, so that a map can grow without moving what was added. */
export class LevelBuilder {
  /** The ids of objects and layers that a missing file has a say in. */
  readonly incomplete = new Set<string>();
  private readonly objects: LevelObject[] = [];
  private readonly ids = new Ids();
  private readonly metresPerTile: number;
  private readonly min: Point = [Infinity, Infinity];
  private readonly max: Point = [-Infinity, -Infinity];

  constructor(
    private readonly pixelsPerTile: number,
    readonly properties: Properties,
    at: Placed,
    private readonly around: Surroundings,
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

  /** The top of each run of "#" that has none above it becomes a one-way platform. */
  addPlatforms({ id, corner: [left, top], cell: [width, height], rows }: Omit<Grid, "name">, at: Placed): void {
    for (const [row, text] of rows.entries()) {
      const tops = text.replace(/#/g, (mark, column: number) => (rows[row - 1]?.[column] === "#" ? "." : mark));
      for (const { index, 0: run } of tops.matchAll(/#+/g)) {
        this.budget.spend("mapValues", 2, at);
        const points = [index, index + run.length].map((column) =>
          this.reach([left + column * width, top + row * height]),
        );
        this.objects.push({ id: this.ids.take(`${id}-platform-${row}-${index}`, at), type: "platform", points });
      }
    }
  }

  addWall(id: string, outline: Point[], at: Placed, closed = true): void {
    const points = outline.map((point) => this.reach(point));
    this.objects.push({ id: this.ids.take(id, at), type: "wall", points, closed });
  }

  /** A role that was chosen for its class outweighs one for its layer, unless the layer is left out. */
  addObject(source: MapObject, layer: string, at: Placed): void {
    const { roles } = this.around;
    const forLayer = roles.chosen("objects", layer);
    const chosen = forLayer === "left-out" ? forLayer : (roles.chosen("class", source.kind) ?? forLayer);
    const became = chosen === "left-out" ? chosen : this.addAs(chosen, source, at);
    roles.count("objects", layer, became);
    roles.count("class", source.kind, became);
    if (source.isIncomplete) this.incomplete.add(source.id);
  }

  /** Gives the type that it became. */
  addAs(chosen: ObjectRole | undefined, source: MapObject, at: Placed): string {
    const { name, kind, properties, spot, outlines } = source;
    const pointCount = outlines.reduce((sum, { points }) => sum + points.length, 0);
    this.budget.spend("mapValues", pointCount + properties.size, at);
    const needsOutline = chosen ? ["wall", "platform", "door", "zone", "route"].includes(chosen) : source.isSolid;
    const [drawn = { points: [spot ?? [0, 0]], isClosed: false }, ...others] = spot && !needsOutline ? [] : outlines;
    const { isClosed } = drawn;
    const points = drawn.points.map((point) => this.reach(point));
    const shown = name || kind || undefined;
    const all: Properties = kind && kind !== shown ? new Map([["class", kind], ...properties]) : properties;
    const common = { id: this.ids.take(source.id, at), name: shown, properties: recordOf(all) };
    const middle = (axis: 0 | 1) => rounded(points.reduce((sum, point) => sum + point[axis], 0) / points.length);
    const centre: Point = [middle(0), middle(1)];
    const heading = rounded(-(source.rotation ?? 0));

    const usual = roleByNames(source, drawn);
    function fieldsFor(type: string): Record<string, unknown> {
      if (type === "wall") return { type, points, closed: isClosed };
      if (type === "start") return { type, at: centre, heading, team: teamIn(name, kind) || undefined };
      if (type === "route") return { type, points, smooth: false, looped: isClosed };
      return type === "zone" ? { type, points } : { type, at: centre };
    }

    // A class that is one of Sortie's types makes that type, and a property named like one of its fields sets it.
    // Most maps mean solid ground by "Platform", so only a chosen role makes a one-way one.
    const ownType = (kind ?? "").toLowerCase().replace(/[^a-z]/g, "");
    const schema = OWN_TYPES.get(chosen ?? (ownType === "platform" ? usual : ownType)) ?? OWN_TYPES.get(usual);
    const type = schema?.shape.type.value ?? usual;
    const fields = fieldsFor(type);
    const outline = isClosed ? pointsOfArea(type, points) : points;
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
    if (!isSound)
      this.around.warn(at, `"${shown ?? common.id}" lacks what a ${type} needs in Sortie, so it is a ${usual}.`);
    const object = (isSound ? typed : { ...fieldsFor(usual), ...common }) as LevelObject;
    this.objects.push(object);
    for (const [index, other] of object.type === "wall" ? others.entries() : []) {
      this.addWall(`${common.id}-shape-${index + 2}`, other.points, at, other.isClosed);
    }
    return object.type;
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
