// Going to a place on foot. It remembers nothing: each tick reads the next step off the directions to the goal.
import type { Status } from "../../../schemas/program/instructions.ts";
import { distance, length, type Vector } from "../../maths/plane.ts";
import type { PlatformerBody } from "./body.ts";
import type { Foothold } from "./footholds.ts";
import { tryLeap } from "./leaps.ts";
import { SKIN } from "./terrain.ts";
import { type Directions, type Step, Ways } from "./ways.ts";

/** In metres. Any nearer to its goal, and it is there, however little `within` allows. */
const NEAR_ENOUGH = 0.01;

/** A body that is reported on has a list for the corners of its way. */
type Reporting = PlatformerBody & { pathAhead?: number[] };

/** From the line between its head and its feet, so that a place on the floor can be reached. */
function gapBetween(middle: Readonly<Vector>, radius: number, place: Readonly<Vector>): number {
  return length(place.x - middle.x, Math.max(0, Math.abs(place.y - middle.y) - radius));
}

/** A goal that is a body in mid-air may yet come down within reach. */
function isInMidAir({ world }: PlatformerBody, { x, y }: Readonly<Vector>): boolean {
  return world.entities.some((other) => other.x === x && other.y === y && other.alive && other.vy !== 0);
}

/** Where it makes for: under the place or, failing that, the nearest foothold that is near enough to it. */
function goalFor(ways: Ways, place: Readonly<Vector>, within: number): Foothold | undefined {
  const { footholds } = ways;
  const under = ways.footholdUnder(place);
  if (under && gapBetween(under, footholds.radius, place) <= within + footholds.spacing) return under;
  const [nearest] = footholds
    .near(place.x, within)
    .filter((each) => gapBetween(each, footholds.radius, place) <= within)
    .filter((each) => footholds.terrain.level.canSee(each, place))
    .sort((a, b) => distance(a, place) - distance(b, place));
  return nearest ?? under;
}

/** Of the footholds on either side of the body, the one with the better way. */
function startFor(body: PlatformerBody, { footholds }: Ways, { costs }: Directions): Foothold | undefined {
  const column = body.x / footholds.spacing;
  const left = footholds.walk(body, Math.floor(column + SKIN));
  const right = footholds.walk(body, Math.ceil(column - SKIN));
  const costOf = (each: Foothold | undefined) => (each ? costs[each.index]! + distance(each, body) : Infinity);
  const best = costOf(left) <= costOf(right) ? left : right;
  return costOf(best) < Infinity ? best : undefined;
}

function walkTowards({ controls, limits, x }: PlatformerBody, to: number, speed: number, brakes: boolean): void {
  const safe = brakes ? Math.sqrt(limits.acceleration * Math.abs(to - x)) : Infinity;
  controls.vx = Math.abs(to - x) < SKIN ? 0 : Math.sign(to - x) * Math.min(speed, safe);
  controls.stopsAt = to;
}

function report({ pathAhead }: Reporting, start: Foothold, { steps }: Directions): void {
  if (!pathAhead) return;
  pathAhead.length = 0;
  for (let step = steps[start.index]; step; step = steps[step.to.index])
    for (const { x, y } of step.link?.arc ?? [step.to]) pathAhead.push(x, y);
}

/** It is under its goal, which is too high to reach from the ground. */
function jumpFor(body: PlatformerBody, ways: Ways, place: Readonly<Vector>, within: number): boolean {
  const { limits, radius } = body;
  const height = Math.min(limits.jumpHeight, place.y - body.y);
  if (!(height > 0)) return false;
  const leap = { vx: 0, vy: Math.sqrt(2 * limits.gravity * height), passesAbove: body.y + radius };
  const arc = tryLeap(ways.footholds.terrain, limits, body, leap)?.arc ?? [];
  if (arc.some((point) => gapBetween(point, radius, place) <= within)) body.controls.leap = leap;
  return body.controls.leap !== null;
}

const sideOfStep = ({ from, to }: Step) => Math.sign(to.x - from.x);

export function followWay(body: PlatformerBody, place: Readonly<Vector>, speed: number, allowed: number): Status {
  const { level } = body.world;
  const within = Math.max(allowed, NEAR_ENOUGH);
  const isNear = gapBetween(body, body.radius, place) <= within;
  if (isNear && level.walls.freeShare(body.x, body.y, place.x, place.y) > 1 - NEAR_ENOUGH) return "success";
  if (!body.onGround || body.leap || body.stunnedFor > 0) return "running";
  const ways = Ways.of(level, body.limits);
  const goal = goalFor(ways, place, within);
  const directions = goal && ways.directionsTo(goal);
  const start = directions && startFor(body, ways, directions);
  if (!goal || !directions || !start) return isInMidAir(body, place) ? "running" : "failure";
  report(body, start, directions);

  // It walks as far as the way goes on in one direction.
  let side = Math.abs(start.x - body.x) < SKIN ? 0 : Math.sign(start.x - body.x);
  let end = start;
  let step = directions.steps[end.index];
  for (; step && !step.link && side !== -sideOfStep(step); step = directions.steps[end.index]) {
    side = sideOfStep(step);
    end = step.to;
  }
  if (step) {
    if (step.link && side === 0) body.controls.leap = step.link.leap;
    else walkTowards(body, end.x, speed, false);
    return "running";
  }
  const { footholds } = ways;
  const x = Math.abs(place.x - goal.x) <= footholds.spacing && footholds.canWalk(goal, place.x) ? place.x : goal.x;
  walkTowards(body, x, speed, true);
  if (Math.abs(x - body.x) > SKIN || isInMidAir(body, place)) return "running";
  return jumpFor(body, ways, place, within) ? "running" : "failure";
}

/** Along the ground and through the air, in metres. Infinity if there is no way. */
export function wayLength(body: PlatformerBody, from: Readonly<Vector>, to: Readonly<Vector>): number {
  const ways = Ways.of(body.world.level, body.limits);
  const [start, goal] = [ways.footholdUnder(from), ways.footholdUnder(to)];
  if (!start || !goal) return Infinity;
  const { costs, steps } = ways.directionsTo(goal);
  let metres = costs[start.index] === Infinity ? Infinity : 0;
  for (let step = steps[start.index]; step; step = steps[step.to.index]) metres += step.metres;
  return metres;
}
