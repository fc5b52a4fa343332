import { cos, sin } from "../../maths/elementary.ts";
import { length, type Vector } from "../../maths/plane.ts";
import { type Run, STEERING_MEMORY, type SteeringNode } from "./asking.ts";
import { moverOf } from "./movers.ts";

const IS_MAKING_ROOM = STEERING_MEMORY;
export const TURNING_MEMORY = STEERING_MEMORY + 1;
/** A real turn is this much wider than the tightest. */
const SLACK = 1.4;
/** From this many of its tightest turn's radii away, it can line up on anything. */
const AMPLE_ROOM = 4;

/**
 * Steering for a place inside its turning circle, a car or a plane would go round it for ever. So it holds straight on
 * until it has room to come back.
 */
export function makeRoomToTurn(run: Run, node: SteeringNode, place: Readonly<Vector>, velocity: Vector): void {
  const { body } = run;
  const tightest = moverOf(body).turnRadius(body, 0);
  if (tightest === 0) return;
  const aheadX = cos(body.heading);
  const aheadY = sin(body.heading);
  const ahead = (place.x - body.x) * aheadX + (place.y - body.y) * aheadY;
  const aside = Math.abs((place.y - body.y) * aheadX - (place.x - body.x) * aheadY);
  const wasMakingRoom = run.get(node, IS_MAKING_ROOM) !== 0;
  // It waits until the place has slipped past: till then, turning still brings it nearer.
  const lacksRoom = wasMakingRoom
    ? length(ahead, aside) < AMPLE_ROOM * tightest
    : ahead < aside / 2 && length(ahead, aside - tightest) < SLACK * tightest;
  run.set(node, IS_MAKING_ROOM, +lacksRoom);
  if (!lacksRoom) return;
  if (run.isExplaining) run.explain(node, "its target is too near to turn to, so it goes on to make room");
  const speed = length(velocity.x, velocity.y);
  velocity.x = speed * aheadX;
  velocity.y = speed * aheadY;
}
