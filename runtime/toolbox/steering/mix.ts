import { length, type Vector, wrapDegrees } from "../../maths/plane.ts";
import type { Body } from "../world/world.ts";
import { moverOf } from "./movers.ts";
import { ScratchVector } from "./scratch-vector.ts";

/** A velocity, and the metres for which it is meant to last. */
export interface Course extends Vector {
  reach: number;
}

export const newCourse = (): Course => Object.assign(new ScratchVector(), { reach: 0.5 });

/** A change of velocity that a node asks for, in m/s. */
export interface Force extends Course {
  /** 1 if it is the way to a wanted velocity, 0 if it is only a nudge. */
  hold: number;
}

export const newForce = (): Force => Object.assign(newCourse(), { hold: 0.5 });

const resolved = newCourse();

/** What the steering nodes under one node ask of a body in this tick. None of it outlasts that node's tick. */
export class Mix {
  body!: Body;
  /** The weighted sum of the forces. */
  readonly sum = newForce();
  hasForce = false;
  /** All that it holds is an avoiding node's change to a course from outside. */
  isDetour = false;
  /** The weighted sum of the turns, in degrees, and of their weights. */
  turn = 0.5;
  turnWeight = 0.5;
  /** The course that holds for as long as it has no force. */
  private readonly given = newCourse();

  reset(body: Body, outer: Mix | undefined): this {
    const { sum, given } = this;
    this.body = body;
    sum.x = sum.y = sum.hold = this.turn = this.turnWeight = 0;
    sum.reach = given.reach = Infinity;
    this.hasForce = this.isDetour = false;
    given.x = body.vx;
    given.y = body.vy;
    outer?.course(given);
    return this;
  }

  add(force: Readonly<Force>, weight: number): void {
    const { sum } = this;
    sum.x += weight * force.x;
    sum.y += weight * force.y;
    sum.hold += weight * force.hold;
    sum.reach = Math.min(sum.reach, force.reach);
    this.hasForce = true;
    this.isDetour = false;
  }

  /** Moves the course a share of the way to a safe velocity. */
  divert(safe: Readonly<Vector>, share: number, mostReach: number): void {
    const { sum, body } = this;
    const { x, y, reach } = this.course(resolved);
    sum.x = x + (safe.x - x) * share - body.vx;
    sum.y = y + (safe.y - y) * share - body.vy;
    sum.hold = 1;
    sum.reach = Math.min(reach, mostReach);
    this.isDetour ||= !this.hasForce;
    this.hasForce = true;
  }

  look(heading: number, weight: number): void {
    this.turn += weight * wrapDegrees(heading - this.body.heading);
    this.turnWeight += weight;
  }

  /** Takes another's forces in place of its own. */
  yieldTo(other: Mix): void {
    this.isDetour = other.isDetour && (this.isDetour || !this.hasForce);
    this.hasForce = true;
    this.sum.x = other.sum.x;
    this.sum.y = other.sum.y;
    this.sum.hold = other.sum.hold;
    this.sum.reach = other.sum.reach;
  }

  /** A nudge counts only above `threshold`. A wanted velocity always does, even once the body has it. */
  insists(threshold: number): boolean {
    return this.hasForce && (this.sum.hold > 0 || length(this.sum.x, this.sum.y) > threshold);
  }

  get heading(): number {
    return this.body.heading + this.turn / this.turnWeight;
  }

  /** Where it all leads. Wanted velocities are averaged: their sum would overshoot, and shake a body with no inertia. */
  course(result: Course): Course {
    const { sum, given, body, hasForce } = this;
    const share = 1 / Math.max(1, sum.hold);
    result.x = hasForce ? body.vx + sum.x * share : given.x;
    result.y = hasForce ? body.vy + sum.y * share : given.y;
    result.reach = hasForce ? sum.reach : given.reach;
    return result;
  }

  /** Sets the body's controls. Those that nothing asked for are left alone. */
  steer(): void {
    const mover = moverOf(this.body);
    if (this.turnWeight > 0) mover.turnTo(this.body, this.heading);
    if (this.hasForce) mover.moveAt(this.body, this.course(resolved));
  }
}

const mixes: Mix[] = [];
let depth = 0;

/** The mix of the Blend or Priority that this body's running node is under, however far down. */
export function outerMix(body: Body): Mix | undefined {
  const mix = depth > 0 ? mixes[depth - 1] : undefined;
  return mix?.body === body ? mix : undefined;
}

/** An empty mix inside the present one. It is reused. */
export function spareMix(body: Body): Mix {
  mixes[depth] ??= new Mix();
  return mixes[depth]!.reset(body, outerMix(body));
}

/** Until `closeMix`, steering nodes add to this one. */
export function openMix(body: Body): Mix {
  const mix = spareMix(body);
  depth++;
  return mix;
}

export function closeMix(): void {
  depth--;
}
