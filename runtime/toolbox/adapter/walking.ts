// How a body of Sortie's own World gets round walls for the compiled verbs. Go to has a planner of its own, with more options.
import type { Status } from "../../../schemas/program/instructions.ts";
import { distance, length, type Vector } from "../../maths/plane.ts";
import type { CellGrid } from "../navigation/cell-grid.ts";
import { Flood, openGrid } from "../navigation/flood.ts";
import { fits, roomAt } from "../navigation/space.ts";
import { velocityBeside } from "../pathfinding/following.ts";
import { safeSpeed } from "../steering/calculations.ts";
import { moverOf } from "../steering/movers.ts";
import { mindOf, mindToChange } from "../world/minds.ts";
import type { Body } from "../world/world.ts";

/** Metres, of the grid on which walks are measured. */
const CELL_SIZE = 1;
const SECONDS_BETWEEN_PLANS = 0.3;

const flood = new Flood();
/** What `flood` holds. A pick asks about many places from one. */
const flooded = { grid: undefined as CellGrid | undefined, start: -1, most: 0.5 };

/** Infinity if it is over `most`, or the body has no room there. */
export function walkLength(body: Body, to: Readonly<Vector>, most: number): number {
  const { level } = body.world;
  const own = body.world.moverFor(body.kind)?.wayLength?.(body, body, to);
  if (own !== undefined) return own <= most ? own : Infinity;
  const grid = openGrid(level, CELL_SIZE);
  const start = grid.freeCellNear(body);
  if (start < 0 || level.isSolid(to.x, to.y)) return Infinity;
  if (flooded.grid !== grid || flooded.start !== start || flooded.most !== most) {
    flood.spread(grid, start, most);
    Object.assign(flooded, { grid, start, most });
  }
  const metres = flood.metresTo(grid.freeCellNear(to));
  if (metres === Infinity || !fits(level, to.x, to.y, body.radius)) return Infinity;
  return body.radius === 0 || level.pathsFor(body.radius).canReach(body, to) ? metres : Infinity;
}

const corners = new Float64Array(2);
const velocity: Vector = { x: 0.5, y: 0.5 };

function hasRoomTowards(body: Body, { x, y }: Readonly<Vector>): boolean {
  const { walls } = body.world.level;
  const room = Math.min(roomAt(walls, body.x, body.y, body.radius), roomAt(walls, x, y, body.radius));
  return walls.isClear(body.x, body.y, x, y, 0.95 * room);
}

/** The first corner of a way there, which it keeps for a moment. Nothing if there is no way. */
function cornerTowards(body: Body, place: Readonly<Vector>): Readonly<Vector> | undefined {
  const { level, state } = body.world;
  const { corner } = mindOf(body);
  const isFresh = corner && state.time - corner.time < SECONDS_BETWEEN_PLANS;
  if (isFresh && distance(corner.goal, place) < 2 && distance(corner, body) > body.radius / 2) return corner;
  if (level.pathsFor(body.radius).find(body, place, corners) === 0) return undefined;
  const planned = { x: corners[0]!, y: corners[1]!, time: state.time, goal: { x: place.x, y: place.y } };
  mindToChange(body).corner = planned;
  return planned;
}

/** One tick of the way to a place. */
export function walkTo(body: Body, place: Readonly<Vector>, speed: number, within: number): Status {
  const mover = moverOf(body);
  const ownStatus = mover.followWay?.(body, place, speed, within);
  if (ownStatus) return ownStatus;
  const isStraight = !body.world.level.isSolid(place.x, place.y) && hasRoomTowards(body, place);
  const aim = isStraight ? place : cornerTowards(body, place);
  if (!aim) return "failure";
  const gap = distance(body, place);
  const pace = gap === 0 ? 0 : Math.min(speed, safeSpeed(mover.braking(body) || 1, gap, 0));
  mover.moveAt(body, velocityBeside(body, aim, pace, velocity));
  // It has come as near as it can to a place that lies against a wall, or in one.
  const isPressed = gap <= within + body.radius && !fits(body.world.level, place.x, place.y, 1.2 * body.radius);
  const isAtEnd = !isStraight && distance(body, aim) <= body.radius / 2;
  return gap <= within || ((isPressed || isAtEnd) && length(body.vx, body.vy) < mover.restingSpeed)
    ? "success"
    : "running";
}
