import type { LoadedNode, Tick } from "../../agents/definition.ts";
import type { Operand } from "../../agents/elements.ts";
import { clamp, type Vector } from "../../maths/plane.ts";
import type { Body } from "../world/world.ts";
import { type Course, type Mix, newCourse, newForce, outerMix, spareMix } from "./mix.ts";
import { moverOf } from "./movers.ts";
import { ScratchVector } from "./scratch-vector.ts";

// How a node asks its body to move. Under a Blend or a Priority the wish joins the others; elsewhere it sets the controls.

export type Run = Tick<Body>;
export type SteeringNode = LoadedNode<{ weight: { type: "number"; label: string } }>;

// A steering node's memory starts with what it last asked for, which is what it shows: its weight times the velocity that
// it wants, or times its nudge. The changes of velocity would not do, as in any steady motion they add up to nothing.
export const FORCE_X = 0;
export const FORCE_Y = 1;
export const IS_OVERRULED = 2;
/** The place that it steers by. */
export const AIM_X = 3;
export const AIM_Y = 4;
export const STEERING_MEMORY = 5;

const force = newForce();
const shown = new ScratchVector();
const course = newCourse();

/** Asks for nothing in this tick. */
export function rest(run: Run, node: SteeringNode): void {
  run.set(node, FORCE_X, 0);
  run.set(node, FORCE_Y, 0);
  run.set(node, IS_OVERRULED, 0);
}

function applyForce(run: Run, node: SteeringNode): void {
  const outer = outerMix(run.body);
  const mix = outer ?? spareMix(run.body);
  const weight = outer ? Math.max(0, run.number(node.params.weight)) : 1;
  shown.x = weight * (force.x + force.hold * run.body.vx);
  shown.y = weight * (force.y + force.hold * run.body.vy);
  run.setPoint(node, FORCE_X, shown);
  run.set(node, IS_OVERRULED, 0);
  if (weight > 0) mix.add(force, weight);
  if (!outer) mix.steer();
}

/** Asks for a velocity. With a `reach`, walls further off than that are of no concern. */
export function want(run: Run, node: SteeringNode, velocity: Readonly<Vector>, reach = Infinity): void {
  force.x = velocity.x - run.body.vx;
  force.y = velocity.y - run.body.vy;
  force.hold = 1;
  force.reach = reach;
  applyForce(run, node);
}

/** Asks for a change to whatever velocity it has. */
export function nudge(run: Run, node: SteeringNode, change: Readonly<Vector>): void {
  force.x = change.x;
  force.y = change.y;
  force.hold = 0;
  force.reach = Infinity;
  applyForce(run, node);
}

export function look(run: Run, node: SteeringNode, heading: number): void {
  const outer = outerMix(run.body);
  if (outer) outer.look(heading, Math.max(0, run.number(node.params.weight)));
  else moverOf(run.body).turnTo(run.body, heading);
}

/** Where the other nodes would take it, or with none its present velocity. */
export function goalOf({ body }: Run, result: Course): Course {
  return (outerMix(body) ?? spareMix(body)).course(result);
}

/** Asks for a safe velocity in place of the goal, which it means to keep for `reach` metres at most. */
export function divert(run: Run, node: SteeringNode, safe: Readonly<Vector>, reach = Infinity): void {
  const outer = outerMix(run.body);
  const mix = outer ?? spareMix(run.body);
  const share = outer ? clamp(run.number(node.params.weight), 0, 1) : 1;
  const { x, y } = mix.course(course);
  run.set(node, FORCE_X, share * (safe.x - x));
  run.set(node, FORCE_Y, share * (safe.y - y));
  run.set(node, IS_OVERRULED, 0);
  if (share > 0) mix.divert(safe, share, reach);
  if (!outer) mix.steer();
}

const mixed = newCourse();

/** Asks, as one node, for all that a closed mix holds. */
export function passOn(run: Run, node: SteeringNode, mix: Mix): void {
  // Read first: with no outer mix, asking reuses this one.
  const { hasForce, isDetour, turnWeight, heading } = mix;
  mix.course(mixed);
  force.x = mixed.x - run.body.vx;
  force.y = mixed.y - run.body.vy;
  force.hold = Math.min(1, mix.sum.hold);
  force.reach = mixed.reach;
  if (turnWeight > 0) look(run, node, heading);
  if (!hasForce) rest(run, node);
  else if (isDetour) divert(run, node, mixed, mixed.reach);
  else applyForce(run, node);
}

export function rememberAim(run: Run, node: LoadedNode, aim: Readonly<Vector>): void {
  run.setPoint(node, AIM_X, aim);
}

/** A node's `speed` parameter, within what the body can do. */
export function speedOf(run: Run, speed: Operand<"number"> | undefined): number {
  return clamp(speed ? run.number(speed) : Infinity, 0, moverOf(run.body).topSpeed(run.body));
}
