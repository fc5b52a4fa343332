import type { Box, Contact, Walls } from "./walls.ts";

/** What finding a way needs to know of a level. */
export interface Space {
  box: Box;
  walls: Walls;
  isSolid(x: number, y: number): boolean;
}

/** Paths keep this many radii from walls where they can, since a body with inertia swings wide. */
export const COMFORT = 1.8;

const contact: Contact = { x: 0.5, y: 0.5, distance: 0.5 };

/** How far a point is from the nearest wall, up to `most`. */
export function roomAt(walls: Walls, x: number, y: number, most: number): number {
  walls.nearest(x, y, most, contact);
  return contact.distance;
}

export function fits(space: Space, x: number, y: number, radius: number): boolean {
  return roomAt(space.walls, x, y, radius) >= radius && !space.isSolid(x, y);
}
