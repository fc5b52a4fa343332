import type { Agent } from "@sortie/runtime";
import { boostOf, type DroneBody } from "@sortie/runtime/drone";
import Phaser from "phaser";
import { pixels, toHeading, toRotation, toScreen, toWorld } from "./units.ts";

const TURN_RADIANS_PER_SECOND = 10;

/** One drone in two halves: the body that Sortie's senses read and its verbs steer, and the one that Phaser moves. */
export class Ship extends Phaser.GameObjects.Zone {
  declare body: Phaser.Physics.Arcade.Body;
  agent: Agent | undefined;
  facing = Math.PI;
  /** How far a nova has charged, from 0 to 1. */
  charge = 0;
  /** Seconds left of each. */
  reloading = 0;
  stinging = 0;
  flashing = 0;

  constructor(
    group: Phaser.Physics.Arcade.Group,
    readonly drone: DroneBody,
    readonly agentType: string,
    readonly colour: number,
  ) {
    const { x, y } = toScreen(drone);
    const radius = pixels(drone.radius);
    super(group.scene, x, y, 2 * radius, 2 * radius);
    group.add(this, true);
    this.body.setCollideWorldBounds(true).setBounce(0.3);
    this.fitToLimits();
  }

  /** Again when the editor changes its agent type. */
  fitToLimits(): void {
    const { drone } = this;
    const radius = pixels(drone.radius);
    this.setSize(2 * radius, 2 * radius);
    this.body.setCircle(radius).setMass(drone.limits.mass);
    // With damping, Arcade's drag is the share of speed that is left after a second.
    this.body.setDamping(true).setDrag(Math.exp(-drone.limits.drag), Math.exp(-drone.limits.drag));
  }

  /** Before the agents tick. */
  sense(): void {
    const velocity = toWorld(this.body.velocity);
    Object.assign(this.drone, toWorld(this.body.center), {
      vx: velocity.x,
      vy: velocity.y,
      heading: toHeading(this.facing),
    });
  }

  /** After they have. Gives whether it fires now. */
  obey(dt: number): boolean {
    const { controls, limits } = this.drone;
    const boost = boostOf(this.drone);
    const push = (limits.acceleration * boost) / Math.max(1, Math.hypot(controls.thrustX, controls.thrustY));
    const { x, y } = toScreen({ x: controls.thrustX * push, y: controls.thrustY * push });
    this.body.setAcceleration(x, y).setMaxSpeed(pixels(limits.topSpeed * boost));

    const isMoving = this.body.speed > pixels(1);
    const wanted = controls.fire || !this.agent || !isMoving ? toRotation(controls.aim) : this.body.velocity.angle();
    this.facing += Phaser.Math.Angle.Wrap(wanted - this.facing) * TURN_RADIANS_PER_SECOND * dt;

    this.stinging -= dt;
    this.flashing -= dt;
    this.reloading -= dt;
    if (!controls.fire || this.reloading > 0) return false;
    this.reloading = limits.reload;
    return true;
  }
}
