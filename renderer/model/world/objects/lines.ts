import type { Point } from "../../../../schemas/formats/values.ts";
import { add, ahead, distance, headingTo, mix, segmentsOf, stationsAlong } from "../canvas/geometry.ts";
import { INK, teamColour } from "../canvas/palette.ts";
import { type Pen, pathOf } from "../canvas/pen.ts";
import { anchorOf, outlineOf, type Shape } from "./shapes.ts";

/** All kerbs go under all asphalt, so junctions and crossings are open. */
export function drawRoads(pen: Pen, routes: readonly Shape<"route">[]): void {
  const { scale } = pen.camera;
  const roads = routes
    .filter((route) => route.width > 0)
    .map((route) => ({ path: pathOf(outlineOf(route).points, route.looped), width: route.width * scale }));
  const kerb = Math.max(1.6 * scale, 3);
  const block = Math.max(3 * scale, 5);
  for (const { path, width } of roads) pen.path(path, { stroke: "#00000026", width: width + 3 * kerb, cap: "butt" });
  for (const { path, width } of roads) {
    pen.path(path, { stroke: "#e8e8ea", width: width + kerb, cap: "butt" });
    pen.path(path, { stroke: "#d8494b", width: width + kerb, dash: [block, block] });
  }
  for (const { path, width } of roads) pen.path(path, { stroke: "#363a43", width, cap: "butt" });
}

export function drawRoute(pen: Pen, route: Shape<"route">): void {
  const { points, closed } = outlineOf(route);
  const stroke = route.branchOf ? INK.highlight : route.width > 0 ? INK.light : INK.route;
  const alpha = route.width > 0 ? 0.4 : 0.75;
  pen.path(pathOf(points, closed), { stroke, alpha, width: route.width > 0 ? 1 : 1.5, dash: [7, 6] });
  for (const { at, heading } of stationsAlong(segmentsOf(points, closed), 110 * pen.px)) {
    pen.chevron(at, heading, 6, { stroke, alpha: alpha + 0.2, width: 1.5 });
  }
}

export function drawRail(pen: Pen, { points }: Shape<"rail">): void {
  pen.line(points, { stroke: INK.highlight, width: 6, alpha: 0.18 });
  pen.line(points, { stroke: INK.highlight, width: 1.5, alpha: 0.8 });
  for (const end of [points[0], points.at(-1)]) if (end) pen.circle(end, 3.5 * pen.px, { fill: INK.highlight });
}

export function drawRailway(pen: Pen, { points }: Shape<"railway">): void {
  const gauge = Math.max(1.8 * pen.camera.scale, 5);
  const sleepers = { width: gauge * 1.6, dash: [gauge * 0.3, gauge * 0.45] };
  pen.line(points, { stroke: "#5a554f", width: gauge * 2.1, cap: "butt" });
  pen.line(points, { stroke: "#33281f", ...sleepers });
  for (const [from, to] of segmentsOf(points, false)) {
    const heading = headingTo(from, to);
    for (const side of [90, -90]) {
      const rail = [from, to].map((end) => ahead(end, heading + side, (gauge / 2) * pen.px));
      pen.line(rail, { stroke: "#c9ced8", width: Math.max(1, gauge / 9) });
    }
  }
}

/** The point that far along a line, held at its ends. */
function pointAlong(points: readonly Point[], metres: number): Point {
  let left = Math.max(0, metres);
  for (const [from, to] of segmentsOf(points, false)) {
    if (left < distance(from, to)) return mix(from, to, left / distance(from, to));
    left -= distance(from, to);
  }
  return points.at(-1) ?? [0, 0];
}

const WAGON_METRES = 12;
const MOST_WAGONS = 100;

/** `front` is how far along the railway its engine has come. */
export function drawTrain(pen: Pen, { points, length }: Shape<"railway">, front: number): void {
  const wagons = Math.min(MOST_WAGONS, Math.ceil(length / WAGON_METRES));
  const width = Math.max(3.2 * pen.camera.scale, 7);
  for (let wagon = 0; wagon < wagons; wagon++) {
    const ends = [0, 0.93].map((share) => pointAlong(points, front - ((wagon + share) * length) / wagons));
    pen.line(ends, { stroke: wagon === 0 ? "#e2574c" : "#d9a441", width, cap: "butt" });
    pen.line(ends, { stroke: wagon === 0 ? INK.dark : "#7a5a22", width: width / 2.5, cap: "butt" });
  }
}

export function drawAirstrip(pen: Pen, { at, length, team }: Shape<"airstrip">): void {
  const depth = pen.atLeast(2, 5);
  const strip = [add(at, [-length / 2, -depth / 2]), add(at, [length / 2, -depth / 2])];
  pen.line(strip, { stroke: "#d5d9e0", width: depth / pen.px, cap: "butt" });
  pen.line(strip, { stroke: "#4a505c", width: 1, dash: [6, 6] });
  pen.figure(add(at, [-length / 2, 0]), 0, pen.atLeast(10, 16), (context) => {
    context.fillStyle = "#d5d9e0";
    context.fillRect(0, 0, 0.08, 1);
    context.fillStyle = teamColour(team);
    context.fill(new Path2D("M.08 1L.75 .88V.74L.08 .62Z"));
  });
}

const ZONE_COLOURS = { none: "#8fa8d8", heal: INK.good, slope: "#e0b45c", drop: "#ff8a6b", pit: INK.error };

export function drawZone(pen: Pen, zone: Shape<"zone">): void {
  const colour = ZONE_COLOURS[zone.effect];
  const middle = anchorOf(zone);
  pen.polygon(zone.points, {
    fill: zone.effect === "drop" ? "#05070cdd" : `${colour}${zone.effect === "pit" ? "80" : "1c"}`,
  });
  pen.polygon(zone.points, { stroke: colour, dash: [5, 4], alpha: 0.7 });
  const sign = { stroke: colour, width: 2.5, alpha: 0.8 };
  if (zone.effect === "heal") {
    for (const turn of [0, 90]) pen.line([ahead(middle, turn, -6 * pen.px), ahead(middle, turn, 6 * pen.px)], sign);
  } else if (zone.effect === "slope") {
    for (const step of [-4, 4, 12]) pen.chevron(ahead(middle, zone.heading, step * pen.px), zone.heading, 9, sign);
  }
}
