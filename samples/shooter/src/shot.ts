import Phaser from "phaser";
import type { Ship } from "./ship.ts";
import { pixels, toRotation } from "./units.ts";

export class Shot extends Phaser.GameObjects.Zone {
  declare body: Phaser.Physics.Arcade.Body;
  secondsLeft: number;

  constructor(
    group: Phaser.Physics.Arcade.Group,
    readonly from: Ship,
    readonly kind: "laser" | "orb",
    { heading, speed, range }: { heading: number; speed: number; range: number },
  ) {
    const radius = pixels(kind === "orb" ? 0.35 : 0.2);
    super(group.scene, from.x, from.y, 2 * radius, 2 * radius);
    group.add(this, true);
    this.body.setCircle(radius).velocity.setToPolar(toRotation(heading), pixels(speed));
    this.secondsLeft = range / speed;
  }
}
