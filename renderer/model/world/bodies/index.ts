import type { AgentView } from "../../../../simulator/stage/frame.ts";
import { INK } from "../canvas/palette.ts";
import type { Pen } from "../canvas/pen.ts";
import { car } from "./car.ts";
import { commander } from "./commander.ts";
import { drone } from "./drone.ts";
import { ghost } from "./ghost.ts";
import { gun } from "./gun.ts";
import { plane } from "./plane.ts";
import { type Doings, platformer } from "./platformer.ts";
import { ship } from "./ship.ts";
import { disc, type Finish, type Parts, type Silhouette } from "./silhouette.ts";
import { tank } from "./tank.ts";
import { walker } from "./walker.ts";

export type Body = Pick<AgentView, "body" | "x" | "y" | "heading" | "radius" | "colour"> &
  Doings & {
    player?: boolean;
  };

const SILHOUETTES = new Map(Object.entries({ drone, plane, car, tank, ghost, gun, commander, walker }));

const UNKNOWN: Silhouette = {
  leastPixels: 6,
  turning: [
    ["hull", disc(0, 0, 1)],
    ["dark", "M.8 0L-.3 .5V-.5Z"],
  ],
};

const FINISHES: Record<Exclude<Finish, "hull">, string> = {
  shade: "#00000040",
  shine: "#ffffff77",
  dark: INK.dark,
  metal: "#97a3b8",
  glass: "#d7ecffb0",
  white: INK.light,
  flame: "#ffb347",
};

const paths = new Map<string, Path2D>();

function fillParts(context: CanvasRenderingContext2D, parts: Parts, colour: string): void {
  for (const [finish, data] of parts) {
    const path = paths.get(data) ?? new Path2D(data);
    paths.set(data, path);
    context.fillStyle = finish === "hull" ? colour : FINISHES[finish];
    context.fill(path);
  }
}

function silhouetteOf(view: Body): Silhouette {
  const { body, player } = view;
  if (body === "platformer") return platformer(view);
  return player && body === "drone" ? ship : (SILHOUETTES.get(body) ?? UNKNOWN);
}

/** The scale, in pixels to the metre, from which a body is drawn at its true size. */
export const lifeSizeScale = (body: Body): number => silhouetteOf(body).leastPixels / (body.radius || 1);

/** In metres. Far out, a body is drawn larger than life so that it stays readable. */
export function drawnRadius(body: Body, scale: number): number {
  return Math.max(body.radius, silhouetteOf(body).leastPixels / scale);
}

/** Halfway through a roll it would be a line, so it keeps this much of its height. */
const THINNEST_ROLL = 0.35;

/** From 1, as drawn, to -1, mirrored. The roll takes up the 20° on either side of the vertical. */
function uprightness(heading: number): number {
  const roll = 3 * Math.cos((heading * Math.PI) / 180);
  return (roll < 0 ? -1 : 1) * Math.min(1, Math.max(Math.abs(roll), THINNEST_ROLL));
}

export function drawBody(pen: Pen, body: Body): void {
  const { level, turning, staysUpright, rise, stands } = silhouetteOf(body);
  const radius = drawnRadius(body, pen.camera.scale);
  if (level) pen.figure([body.x, body.y], 0, radius, (context) => fillParts(context, level, body.colour));
  const lift = stands ? radius - body.radius - (body.details?.clearance ?? 0) : 0;
  pen.figure([body.x, body.y + lift], body.heading, radius, (context) => {
    if (staysUpright) context.scale(1, uprightness(body.heading));
    if (rise) context.translate(0, rise);
    fillParts(context, turning, body.colour);
  });
}
