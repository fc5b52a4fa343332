import type { Point } from "../../../../schemas/formats/values.ts";
import { drawBody } from "../bodies/index.ts";
import { ahead, distance, headingTo } from "../canvas/geometry.ts";
import { INK, teamColour } from "../canvas/palette.ts";
import type { Pen } from "../canvas/pen.ts";
import type { Link, Shape } from "./shapes.ts";

/** The corners of a regular polygon, the first straight up. */
function ring(centre: Point, radius: number, corners: number): Point[] {
  return Array.from({ length: corners }, (_, index) => ahead(centre, 90 + (360 * index) / corners, radius));
}

export function drawWaypoint(pen: Pen, { at }: Shape<"waypoint">, editing: boolean): void {
  const style = { fill: "#10222c", stroke: INK.waypoint, width: editing ? 2 : 1.2, alpha: editing ? 1 : 0.6 };
  pen.circle(at, (editing ? 5.5 : 2.5) * pen.px, style);
}

export function drawLink(pen: Pen, { segment, oneWay, cost }: Link, editing: boolean): void {
  const [from, to] = segment;
  const heading = headingTo(from, to);
  const along = (share: number) => ahead(from, heading, share * distance(from, to));
  pen.line(segment, { stroke: INK.waypoint, width: editing ? 1.5 : 1, alpha: editing ? 0.65 : 0.25 });
  for (const share of oneWay ? [0.33, 0.7] : []) {
    pen.chevron(along(share), heading, editing ? 9 : 7, { stroke: INK.waypoint, width: 2, alpha: editing ? 1 : 0.7 });
  }
  if (cost !== 1) pen.label(`×${cost}`, along(0.5), { plate: INK.plate, colour: INK.waypoint, size: 10 });
}

export function drawControlPoint(pen: Pen, { at, radius }: Shape<"control-point">, editing: boolean): void {
  if (editing) pen.circle(at, radius, { fill: "#ffa94d14", stroke: "#ffa94d99", dash: [4, 4] });
  pen.polygon(ring(at, (editing ? 7 : 4) * pen.px, 4), { fill: "#ffa94d", stroke: INK.dark });
}

/** `order` counts from 0, which is the finish line. */
export function drawCheckpoint(pen: Pen, gate: Shape<"checkpoint">, order: number, editing: boolean): void {
  const { at, heading, radius } = gate;
  const ends = [ahead(at, heading + 90, radius), ahead(at, heading - 90, radius)];
  if (order === 0) {
    pen.figure(at, heading, radius / 6, (context) => {
      for (let cell = 0; cell < 24; cell++) {
        const [column, row] = [cell % 2, Math.floor(cell / 2)];
        context.fillStyle = (column + row) % 2 ? INK.dark : INK.light;
        context.fillRect(column - 1, row - 6, 1, 1);
      }
    });
  } else pen.line(ends, { stroke: INK.highlight, width: 1.5, dash: [3, 3], alpha: editing ? 0.9 : 0.35 });
  if (!editing) return;
  pen.chevron(ahead(at, heading, 20 * pen.px), heading, 7, { stroke: INK.highlight, width: 2 });
  pen.label(String(order + 1), at, { plate: INK.plate, colour: INK.highlight });
}

export function drawMarker(pen: Pen, { at }: Shape<"marker">, editing: boolean): void {
  pen.figure(at, 0, (editing ? 7 : 4.5) * pen.px, (context) => {
    context.fillStyle = INK.highlight;
    context.fill(
      new Path2D("M0 0L.82 1.3A1 1 0 1 1 -.82 1.3ZM.4 1.87A.4 .4 0 1 0 -.4 1.87A.4 .4 0 1 0 .4 1.87"),
      "evenodd",
    );
  });
}

/** In a run, a gun with an agent type is an agent and is drawn as one. */
export function drawGun(pen: Pen, { at: [x, y], team = "enemy", agentType }: Shape<"gun">, editing: boolean): void {
  if (!editing && agentType !== undefined) return;
  drawBody(pen, { body: "gun", x, y: y + 3, heading: 60, radius: 6, colour: teamColour(team) });
}

export function drawObjective(pen: Pen, { at, team }: Shape<"objective">): void {
  const radius = pen.atLeast(1.6, 8);
  for (const reach of [1.9, 1.4]) pen.circle(at, radius * reach, { fill: "#5ff2d014" });
  pen.circle(at, radius * 1.4, { stroke: teamColour(team), alpha: 0.7 });
  pen.figure(at, 0, radius, (context) => {
    context.fillStyle = "#35bfa4";
    context.fill(new Path2D("M0 1.1L.7 .25L0 -1.1L-.7 .25Z"));
    context.fillStyle = "#a5ffe9";
    context.fill(new Path2D("M0 1.1L0 0L-.7 .25Z"));
    context.fillStyle = "#1c8574";
    context.fill(new Path2D("M0 0L.7 .25L0 -1.1Z"));
  });
}

export function drawSpawner(pen: Pen, { at, team }: Shape<"spawner">): void {
  const radius = pen.atLeast(2.2, 11);
  const colour = teamColour(team ?? "enemy");
  pen.polygon(ring(at, radius, 6), { fill: "#1a1622", stroke: colour, width: 2 });
  for (const corner of ring(at, radius, 6)) pen.line([at, corner], { stroke: colour, alpha: 0.35 });
  pen.circle(at, radius * 0.55, { fill: `${colour}44` });
  pen.circle(at, radius * 0.28, { fill: colour });
}

export function drawStart(pen: Pen, { at, heading, team }: Shape<"start">): void {
  const colour = teamColour(team);
  pen.circle(at, 10 * pen.px, { fill: INK.plate, stroke: colour, width: 1.5 });
  pen.figure(at, heading, 7 * pen.px, (context) => {
    context.fillStyle = colour;
    context.fill(new Path2D("M1 0L-.65 .7L-.3 0L-.65 -.7Z"));
  });
}

export function drawAnchor(pen: Pen, at: Point, heading: number): void {
  pen.polygon(ring(at, 8 * pen.px, 4), { fill: INK.plate, stroke: INK.formation, width: 2 });
  pen.chevron(ahead(at, heading, 16 * pen.px), heading, 6, { stroke: INK.formation, width: 2 });
}

/** `order` counts from 0. */
export function drawSlot(pen: Pen, anchor: Point, at: Point, order: number): void {
  pen.line([anchor, at], { stroke: INK.formation, alpha: 0.3, dash: [2, 4] });
  pen.circle(at, 9 * pen.px, { fill: "#241b38", stroke: INK.formation, width: 1.5 });
  pen.label(String(order + 1), at, { size: 10 });
}
