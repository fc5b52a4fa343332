// Finding the jumps and drops between a level's surfaces.
import { distance } from "../../maths/plane.ts";
import type { Foothold, Footholds } from "./footholds.ts";
import { aimLeap, type Flight, type JumpLimits, jumpHeights, secondsInAir, tryLeap } from "./leaps.ts";

/** A leap that the body has made in a trial, from exactly this foothold. It lands beside `to`. */
export interface Link extends Flight {
  from: Foothold;
  to: Foothold;
}

interface Candidate {
  from: Foothold;
  to: Foothold;
  /** The lower, the sooner it is tried. */
  rank: number;
}

/** A link is left out if walking round by another adds no more metres than this. */
const DETOUR = 5;
/** In metres: what it counts against a link to start or end with the body half over an edge. */
const OVERHANG_PENALTY = 1.5;
/** In metres. A jump up or down looks best when it is about this long. */
const BEST_LENGTH = 1.5;
/** In metres. To go further down than this, it leaps only from where it could drop. */
const DEEP = 6;
/** After so many trials between two surfaces have failed, no leap is tried whose ends lie within ALIKE metres of theirs. */
const PATIENCE = 6;
const ALIKE = 1.6;

function isInRange({ gravity, jumpHeight, topSpeed }: JumpLimits, from: Foothold, to: Foothold): boolean {
  return Math.abs(to.x - from.x) <= topSpeed * secondsInAir(gravity, jumpHeight, to.y - from.y);
}

/** A quick test that spares most trials: there is a straight way, or one up, across and down. */
function seemsOpen({ terrain }: Footholds, from: Foothold, to: Foothold): boolean {
  const { walls } = terrain.level;
  const corner = from.y > to.y ? { x: to.x, y: from.y } : { x: from.x, y: to.y };
  return (
    walls.isClear(from.x, from.y, to.x, to.y, 0) ||
    (walls.isClear(from.x, from.y, corner.x, corner.y, 0) && walls.isClear(corner.x, corner.y, to.x, to.y, 0))
  );
}

/** By the surface that they lead to. */
function candidatesFrom(footholds: Footholds, limits: JumpLimits, surface: readonly Foothold[]): Candidate[][] {
  const { gravity, jumpHeight, topSpeed } = limits;
  const bySurface = new Map<number, Candidate[]>();
  for (const from of surface) {
    const depth = from.left && from.right ? DEEP : from.y - footholds.terrain.level.box.bottom;
    const reach = topSpeed * secondsInAir(gravity, jumpHeight, -depth);
    for (const to of footholds.near(from.x, reach)) {
      if (to.surface === from.surface || !isInRange(limits, from, to)) continue;
      if (to.y < from.y - DEEP && !couldDrop(footholds, from, to)) continue;
      const overhangs = Number(from.overhangs) + Number(to.overhangs);
      const rank = Math.abs(Math.abs(to.x - from.x) - BEST_LENGTH) + OVERHANG_PENALTY * overhangs;
      if (!bySurface.has(to.surface)) bySurface.set(to.surface, []);
      bySurface.get(to.surface)!.push({ from, to, rank });
    }
  }
  return [...bySurface.values()].map((candidates) => candidates.sort((a, b) => a.rank - b.rank));
}

/** It drops straight through a platform, or off the end of one. */
function couldDrop({ radius }: Footholds, from: Foothold, to: Foothold): boolean {
  return to.y <= from.y - radius && (to.x === from.x || !(to.x > from.x ? from.right : from.left));
}

function tryLink(footholds: Footholds, limits: JumpLimits, { from, to }: Candidate, isDrop: boolean): Link | undefined {
  const { terrain } = footholds;
  for (const height of isDrop ? [0] : jumpHeights(limits, from, to)) {
    const leap = aimLeap(limits, from, to, height);
    const flight = leap && tryLeap(terrain, limits, from, leap);
    const end = flight && footholds.beside(flight.arc.at(-1)!);
    if (flight && end?.surface === to.surface) return { ...flight, from, to: end };
  }
  return undefined;
}

function isCovered(links: readonly Link[], { from, to }: Candidate): boolean {
  const direct = Math.abs(to.x - from.x);
  return links.some(
    (link) => distance(from, link.from) + Math.abs(link.to.x - link.from.x) + distance(link.to, to) <= direct + DETOUR,
  );
}

function isAlike(a: Candidate, b: Candidate): boolean {
  return Math.abs(a.from.x - b.from.x) + Math.abs(a.to.x - b.to.x) < ALIKE;
}

/** Enough links from one surface to another that the body never has far to walk to one. It drops rather than jumps. */
function linksAmong(footholds: Footholds, limits: JumpLimits, candidates: readonly Candidate[]): Link[] {
  const links: Link[] = [];
  for (const isDrop of [true, false]) {
    const failed: Candidate[] = [];
    for (const candidate of candidates) {
      const { from, to } = candidate;
      if ((isDrop && !couldDrop(footholds, from, to)) || isCovered(links, candidate)) continue;
      if (!seemsOpen(footholds, from, to)) continue;
      if (failed.length > PATIENCE && failed.some((other) => isAlike(other, candidate))) continue;
      const link = tryLink(footholds, limits, candidate, isDrop);
      if (link) links.push(link);
      else failed.push(candidate);
    }
  }
  return links;
}

export function findLinks(footholds: Footholds, limits: JumpLimits): Link[] {
  const surfaces: Foothold[][] = [];
  for (const foothold of footholds.all) {
    surfaces[foothold.surface] ??= [];
    surfaces[foothold.surface]!.push(foothold);
  }
  return surfaces
    .flatMap((surface) => candidatesFrom(footholds, limits, surface))
    .flatMap((candidates) => linksAmong(footholds, limits, candidates));
}
