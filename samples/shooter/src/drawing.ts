import type { LevelMap } from "@sortie/runtime/world";
import Phaser from "phaser";
import type { Ship } from "./ship.ts";
import type { Shot } from "./shot.ts";
import { pixels, toRectangle, toScreen } from "./units.ts";
import { solidBoxes } from "./walls.ts";

type Pen = Phaser.GameObjects.Graphics;
type Outline = [x: number, y: number][];

const EDGE = 0x4f7dff;

const mirrored = (half: Outline): Outline => [...half, ...half.toReversed().map(([x, y]): [number, number] => [x, -y])];

/** In radii, nose to the right. */
const DART = mirrored([
  [1.3, 0],
  [-0.9, 0.95],
  [-0.45, 0],
]);
const OUTLINES: Record<string, Outline> = {
  sentry: mirrored([
    [0.45, 0],
    [0.5, 0.35],
    [1.25, 0.5],
    [0.1, 1],
    [-0.9, 0.55],
  ]),
  stinger: mirrored([
    [1.6, 0],
    [0, 0.45],
    [-1.1, 1],
    [-0.7, 0],
  ]),
  warden: mirrored([
    [1.05, 0],
    [0.6, 0.35],
    [0.52, 0.9],
    [0, 0.7],
    [-0.52, 0.9],
    [-0.6, 0.35],
    [-1.05, 0],
  ]),
};

export function drawArena(pen: Pen, level: LevelMap): void {
  const { x, y, width, height } = toRectangle(level.box);
  pen.fillStyle(0x090e1c).fillRect(x, y, width, height).lineStyle(1, EDGE, 0.08);
  for (let across = 0; across < width; across += pixels(2)) pen.lineBetween(x + across, y, x + across, y + height);
  for (let down = 0; down < height; down += pixels(2)) pen.lineBetween(x, y + down, x + width, y + down);

  const waypoints = level.waypoints.map((waypoint) => ({ ...waypoint, ...toScreen(waypoint) }));
  for (const from of waypoints) {
    pen.lineStyle(2, 0xff6b81, 0.05).fillStyle(0xff6b81, 0.25).fillCircle(from.x, from.y, 3);
    for (const to of from.links.flatMap((link) => waypoints[link] ?? [])) pen.lineBetween(from.x, from.y, to.x, to.y);
  }
  for (const { at } of level.all("spawner")) {
    const gate = toScreen({ x: at[0], y: at[1] });
    pen.lineStyle(1, EDGE, 0.3).strokeCircle(gate.x, gate.y, 26).strokeCircle(gate.x, gate.y, 20);
  }
  for (const box of solidBoxes(level).map(toRectangle)) {
    pen.lineStyle(10, EDGE, 0.12).strokeRoundedRect(box.x, box.y, box.width, box.height, 4);
    pen.fillStyle(0x121b36).fillRoundedRect(box.x, box.y, box.width, box.height, 4);
    pen.lineStyle(2, EDGE).strokeRoundedRect(box.x, box.y, box.width, box.height, 4);
  }
  pen.lineStyle(4, EDGE, 0.7).strokeRect(x, y, width, height);
}

export function drawShip(pen: Pen, ship: Ship): void {
  const { drone, colour, charge, x, y } = ship;
  const radius = pixels(drone.radius);
  const corners = (OUTLINES[ship.agentType] ?? DART).map(([along, across]) =>
    new Phaser.Math.Vector2(along, across).scale(radius).rotate(ship.facing).add({ x, y }),
  );
  const wake = ship.body.velocity.clone().scale(-0.16);
  for (const share of [1, 0.7, 0.4])
    pen
      .lineStyle(radius * (0.75 - 0.55 * share), colour, 0.14)
      .lineBetween(x, y, x + wake.x * share, y + wake.y * share);
  pen.lineStyle(8, colour, 0.14).strokePoints(corners, true);
  pen.fillStyle(ship.flashing > 0 ? 0xffffff : 0x0d1428).fillPoints(corners, true);
  pen.lineStyle(2, colour).strokePoints(corners, true);
  pen.fillStyle(colour).fillCircle(x, y, radius * (0.18 + 0.35 * charge));
  if (charge > 0) pen.lineStyle(3, colour, charge).strokeCircle(x, y, radius * (2.6 - 1.5 * charge));
  if (drone.health >= drone.maxHealth) return;
  pen.fillStyle(colour, 0.2).fillRect(x - radius, y - radius - 14, 2 * radius, 3);
  pen.fillStyle(colour).fillRect(x - radius, y - radius - 14, (2 * radius * drone.health) / drone.maxHealth, 3);
}

export function drawShot(pen: Pen, { x, y, kind, body, from: { colour } }: Shot): void {
  if (kind === "orb") {
    pen.fillStyle(colour, 0.2).fillCircle(x, y, 12).fillStyle(colour).fillCircle(x, y, 7);
    pen.fillStyle(0xffffff).fillCircle(x, y, 3);
    return;
  }
  const tail = body.velocity.clone().setLength(-18).add({ x, y });
  pen.lineStyle(7, colour, 0.25).lineBetween(x, y, tail.x, tail.y);
  pen.lineStyle(3, colour).lineBetween(x, y, tail.x, tail.y);
}
