import { distance, wrapDegrees } from "../../../runtime/maths.ts";
import {
  Grid,
  isInZone,
  type MazeBody,
  NO_NEW_COURSE,
  opposite,
  STAY,
  STEP_X,
  STEP_Y,
  tank,
} from "../../../runtime/maze.ts";
import { type Actor, count } from "../../stage/actor.ts";
import { DT, type PlayerInput } from "../../stage/frame.ts";

/** What tanks and ghosts have in common: they go from the middle of one tile to the middle of the next. */
export type Walker = Actor & MazeBody & { course: number };

export const walkerMetrics = {
  decisions: { label: "Ticks with a decision" },
  reversals: { label: "Turns back" },
  secondsStill: { label: "Time standing still", unit: "s" },
  secondsOnPlayer: { label: "Time within a tile of the player", unit: "s" },
} as const;

/** A ghost is equipped as a tank is. */
export function equipWalker(actor: Actor): Walker {
  return Object.assign(tank.equip(actor), { course: STAY });
}

/** With two keys held it takes the turn as soon as that opens. */
export function drive({ controls, facing, tile, world }: Walker, { x, y, fire }: PlayerInput): void {
  const across = x === 0 ? STAY : x > 0 ? 0 : 2;
  const upright = y === 0 ? STAY : y > 0 ? 1 : 3;
  const [turn, along] = facing % 2 === 0 ? [upright, across] : [across, upright];
  const takesTurn = turn !== STAY && (along === STAY || Grid.of(world.level).isOpen(tile, turn));
  controls.course = takesTurn ? turn : along;
  controls.fire = fire;
}

/** One that is outside its fence may move, or it could never get in. */
function isFencedOff({ controls: { fence }, world: { level }, x, y }: Walker, grid: Grid, next: number): boolean {
  return fence !== "" && isInZone(level, fence, x, y) && !isInZone(level, fence, grid.xOf(next), grid.yOf(next));
}

/** From the middle of a tile. A course into a wall waits for an opening, and meanwhile it keeps going as it was. */
function setOut(body: Walker, grid: Grid, isMoving: boolean): boolean {
  if (body.course === STAY) return false;
  const direction = grid.isOpen(body.tile, body.course) || !isMoving ? body.course : body.facing;
  const next = grid.beside(body.tile, direction);
  if (!grid.isOpen(body.tile, direction) || isFencedOff(body, grid, next)) return false;
  if (direction === opposite(body.facing)) count(body, "reversals");
  body.tile = next;
  body.facing = direction;
  body.heading = wrapDegrees(90 * direction);
  return true;
}

function advance(body: Walker, grid: Grid, speed: number): boolean {
  let isMoving = body.vx !== 0 || body.vy !== 0;
  let left = speed * DT;
  for (let gap = grid.gap(body.tile, body); left >= gap; gap = grid.size) {
    left -= gap;
    body.x = grid.xOf(body.tile);
    body.y = grid.yOf(body.tile);
    isMoving = setOut(body, grid, isMoving);
    if (!isMoving) return false;
  }
  body.x += STEP_X[body.facing]! * left;
  body.y += STEP_Y[body.facing]! * left;
  return true;
}

export function walk(body: Walker): void {
  const { controls, world } = body;
  const grid = Grid.of(world.level);
  if (controls.course !== NO_NEW_COURSE) {
    body.course = controls.course;
    count(body, "decisions");
  }
  const topSpeed = body.limits.topSpeed!;
  const isMoving = advance(body, grid, topSpeed);
  body.vx = isMoving ? STEP_X[body.facing]! * topSpeed : 0;
  body.vy = isMoving ? STEP_Y[body.facing]! * topSpeed : 0;
  if (!isMoving) count(body, "secondsStill", DT);
  const { player } = world;
  if (player?.alive && player !== body && distance(body, player) <= grid.size) count(body, "secondsOnPlayer", DT);
}
