import { atan2, cos, sin } from "../../maths/elementary.ts";
import { clamp, distance, length, type Vector, wrapDegrees } from "../../maths/plane.ts";
import { type CarBody, forwardSpeed, fullLock } from "./body.ts";

/** The least look-ahead, in metres. */
export const NEAREST_AIM = 3;
/** To take up a heading, it steers for a point this many seconds along it. */
const AIM_SECONDS = 0.3;
/** How sharply it corrects its speed, per second. */
const RESPONSE = 8;

const aim: Vector = { x: 0.5, y: 0.5 };

/** The steering that puts it on the circle through `target`. It goes by where it moves, which allows for slip. */
export function steeringTowards(body: CarBody, target: Readonly<Vector>): number {
  const speed = forwardSpeed(body);
  const moving = speed > 3 ? atan2(body.vy, body.vx) : body.heading;
  const turn = wrapDegrees(atan2(target.y - body.y, target.x - body.x) - moving);
  if (Math.abs(turn) > 90) return Math.sign(turn);
  const reach = clamp(distance(body, target), 1, 2 * NEAREST_AIM + Math.abs(speed));
  return (2 * sin(turn)) / reach / fullLock(body, speed);
}

export function steerToHeading(body: CarBody, heading: number): void {
  const reach = NEAREST_AIM + AIM_SECONDS * length(body.vx, body.vy);
  aim.x = body.x + reach * cos(heading);
  aim.y = body.y + reach * sin(heading);
  body.controls.steering = clamp(steeringTowards(body, aim), -1, 1);
}

/** Works the wheel and the pedals towards a velocity. It never reverses, and slows for a sharp turn. */
export function driveAt(body: CarBody, velocity: Readonly<Vector>): void {
  const { controls, limits } = body;
  const heading = atan2(velocity.y, velocity.x);
  const wanted = length(velocity.x, velocity.y);
  if (wanted > 0) steerToHeading(body, heading);
  const tightestTurnSpeed = Math.sqrt(limits.grip * limits.turnRadius);
  const sharpness = sin(Math.min(90, Math.abs(wrapDegrees(heading - body.heading))));
  const speed = Math.min(wanted, tightestTurnSpeed / (sharpness || 1e-9));
  const push = RESPONSE * (speed - forwardSpeed(body));
  controls.gas = clamp(push / limits.acceleration, 0, 1);
  controls.brake = clamp(-push / limits.braking, 0, 1);
}
