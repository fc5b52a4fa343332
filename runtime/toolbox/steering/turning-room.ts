import { cos, sin } from "../../maths/elementary.ts";
import { length, type Vector } from "../../maths/plane.ts";
import type { Body } from "../world/world.ts";
import { type Run, STEERING_MEMORY, type SteeringNode } from "./asking.ts";
import { moverOf } from "./movers.ts";

const IS_MAKING_ROOM = STEERING_MEMORY;
export const TURNING_MEMORY = STEERING_MEMORY + 1;
/** A real turn is this much wider than the tightest. */
const SLACK = 1.4;
/** From this many of its tightest turn's radii away, it can line up on anything. */
const AMPLE_ROOM = 4;

/** Steering for a place inside its turning circle, a car or a plane would go round it for ever. */
export function lacksRoomToTurn(body: Body, place: Readonly<Vector>, wasMakingRoom: boolean): boolean {
  const tightest = moverOf(body).turnRadius(body, 0);
  if (tightest === 0) return false;
  const aheadX = cos(body.heading);
  const aheadY = sin(body.heading);
  const ahead = (place.x - body.x) * aheadX + (place.y - body.y) * aheadY;
  const aside = Math.abs((place.y - body.y) * aheadX - (place.x - body.x) * aheadY);
  // It waits until the place has slipped past: till then, turning still brings it nearer.
  return wasMakingRoom
    ? length(ahead, aside) < AMPLE_ROOM * tightest
    : ahead < aside / 2 && length(ahead, aside - tightest) < SLACK * tightest;
}

/** Turns `velocity` straight ahead. */
export function holdStraightOn(run: Run, node: SteeringNode, velocity: Vector): void {
  if (run.isExplaining) run.explain(node, "its target is too near to turn to, so it goes on to make room");
  const speed = length(velocity.x, velocity.y);
  velocity.x = speed * cos(run.body.heading);
  velocity.y = speed * sin(run.body.heading);
}

/** Holds straight on until it has room to come back to `place`. The node needs `TURNING_MEMORY`. */
export function makeRoomToTurn(run: Run, node: SteeringNode, place: Readonly<Vector>, velocity: Vector): void {
  const lacksRoom = lacksRoomToTurn(run.body, place, run.get(node, IS_MAKING_ROOM) !== 0);
  run.set(node, IS_MAKING_ROOM, +lacksRoom);
  if (lacksRoom) holdStraightOn(run, node, velocity);
}
