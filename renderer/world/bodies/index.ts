import type { AgentView } from "../../../simulator/frame.ts";
import { INK } from "../palette.ts";
import type { Pen } from "../pen.ts";
import { car } from "./car.ts";
import { drone } from "./drone.ts";
import { ghost } from "./ghost.ts";
import { gun } from "./gun.ts";
import { plane } from "./plane.ts";
import { ship } from "./ship.ts";
import { disc, type Finish, type Parts, type Silhouette } from "./silhouette.ts";
import { tank } from "./tank.ts";

export type Body = Pick<AgentView, "body" | "x" | "y" | "heading" | "radius" | "colour"> & { player?: boolean };

const SILHOUETTES = new Map(Object.entries({ drone, plane, car, tank, ghost, gun }));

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

function silhouetteOf({ body, player }: Body): Silhouette {
  return player && body === "drone" ? ship : (SILHOUETTES.get(body) ?? UNKNOWN);
}

/** In metres. Far out, a body is drawn larger than life so that it stays readable. */
export function drawnRadius(body: Body, scale: number): number {
  return Math.max(body.radius, silhouetteOf(body).leastPixels / scale);
}

export function drawBody(pen: Pen, body: Body): void {
  const { level, turning, staysUpright } = silhouetteOf(body);
  const radius = drawnRadius(body, pen.camera.scale);
  if (level) pen.figure([body.x, body.y], 0, radius, (context) => fillParts(context, level, body.colour));
  pen.figure([body.x, body.y], body.heading, radius, (context) => {
    if (staysUpright && Math.cos((body.heading * Math.PI) / 180) < 0) context.scale(1, -1);
    fillParts(context, turning, body.colour);
  });
}
