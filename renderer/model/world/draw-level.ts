import type { Level } from "../../../schemas/formats/level.ts";
import type { LevelObjectType } from "../../../schemas/formats/level-objects.ts";
import type { Box } from "./canvas/geometry.ts";
import type { Look } from "./canvas/palette.ts";
import { type Pen, pathOf } from "./canvas/pen.ts";
import { drawAirstrip, drawRail, drawRailway, drawRoads, drawRoute, drawZone } from "./objects/lines.ts";
import { LOOKS } from "./objects/looks.ts";
import * as places from "./objects/places.ts";
import { boundsOf, linksOf, type Outline, ofType, type Shape } from "./objects/shapes.ts";
import { drawDoor, drawPlatform, drawSolids, drawTerrain } from "./objects/solids.ts";

interface Scene {
  look: Look;
  bounds: Box;
  shapes: readonly Shape[];
  /** Shows what only a designer needs to see. */
  editing: boolean;
}

type Pass = (pen: Pen, scene: Scene) => void;

function each<Type extends LevelObjectType>(
  type: Type,
  draw: (pen: Pen, shape: Shape<Type>, scene: Scene, order: number) => void,
): Pass {
  return (pen, scene) => {
    for (const [order, shape] of ofType(scene.shapes, type).entries()) draw(pen, shape, scene, order);
  };
}

const whileEditing =
  (pass: Pass): Pass =>
  (pen, scene) => {
    if (scene.editing) pass(pen, scene);
  };

/** From the back to the front. */
const SCENERY: Pass[] = [
  (pen, { look, bounds }) => LOOKS[look].backdrop(pen, bounds),
  each("terrain", (pen, terrain, { bounds }) => drawTerrain(pen, terrain, bounds)),
  (pen, { shapes }) => drawRoads(pen, ofType(shapes, "route")),
  each("railway", drawRailway),
  each("zone", drawZone),
  each("platform", drawPlatform),
  (pen, { shapes, look, bounds, editing }) => drawSolids(pen, shapes, look, bounds, editing),
  each("airstrip", drawAirstrip),
];

const FIXTURES: Pass[] = [
  each("route", drawRoute),
  each("rail", drawRail),
  (pen, { shapes, editing }) => {
    for (const link of linksOf(shapes)) places.drawLink(pen, link, editing);
  },
  whileEditing(each("door", (pen, door) => drawDoor(pen, door, !door.open))),
  each("checkpoint", (pen, gate, { editing }, order) => places.drawCheckpoint(pen, gate, order, editing)),
  each("control-point", (pen, point, { editing }) => places.drawControlPoint(pen, point, editing)),
  each("waypoint", (pen, waypoint, { editing }) => places.drawWaypoint(pen, waypoint, editing)),
  each("marker", (pen, marker, { editing }) => places.drawMarker(pen, marker, editing)),
  each("objective", places.drawObjective),
  each("spawner", places.drawSpawner),
  each("gun", (pen, gun, { editing }) => places.drawGun(pen, gun, editing)),
  whileEditing(each("start", places.drawStart)),
  whileEditing(each("formation", (pen, { at, heading }) => places.drawAnchor(pen, at, heading))),
];

/** The look of a level with those of its objects. With `guides`, which go over the scenery, it is drawn for editing. */
export function drawLevel(pen: Pen, level: Level, shapes: readonly Shape[], guides?: () => void): void {
  const scene = { look: level.look ?? "cave", bounds: boundsOf(level), shapes, editing: guides !== undefined };
  for (const pass of SCENERY) pass(pen, scene);
  guides?.();
  for (const pass of FIXTURES) pass(pen, scene);
}

/** Rings an object, or traces it. */
export function drawEmphasis(pen: Pen, { points, closed }: Outline, colour: string, alpha = 1): void {
  for (const style of [
    { stroke: colour, width: 7, alpha: alpha * 0.22 },
    { stroke: colour, width: 1.5, alpha },
  ]) {
    if (points.length === 1 && points[0]) pen.circle(points[0], 14 * pen.px, style);
    else pen.path(pathOf(points, closed), style);
  }
}
