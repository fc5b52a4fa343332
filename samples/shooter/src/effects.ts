import Phaser from "phaser";
import type { Vector } from "./units.ts";

interface Mote {
  shape: "spark" | "ring";
  at: Phaser.Math.Vector2;
  velocity: Phaser.Math.Vector2;
  colour: number;
  /** From 1 down to 0. */
  life: number;
}

const SECONDS_OF_LIFE = 0.5;

/** Moved by the game's own steps, so that they stand still when the editor pauses it. */
export class Effects {
  private motes: Mote[] = [];

  constructor(private readonly scene: Phaser.Scene) {}

  sparks({ x, y }: Vector, colour: number, count: number): void {
    for (let spark = 0; spark < count; spark++) {
      const velocity = Phaser.Math.RandomXY(new Phaser.Math.Vector2(), 40 + Math.random() * 40 * Math.sqrt(count));
      this.motes.push({ shape: "spark", at: new Phaser.Math.Vector2(x, y), velocity, colour, life: 1 });
    }
  }

  ring({ x, y }: Vector, colour: number): void {
    this.motes.push({
      shape: "ring",
      at: new Phaser.Math.Vector2(x, y),
      velocity: new Phaser.Math.Vector2(),
      colour,
      life: 1,
    });
  }

  shout({ x, y }: Vector, words: string): void {
    const text = this.scene.add.text(x, y - 36, words, { font: "bold 22px system-ui, sans-serif" }).setOrigin(0.5);
    this.scene.tweens.add({ targets: text, y: y - 52, alpha: 0, duration: 700, onComplete: () => text.destroy() });
  }

  step(dt: number): void {
    for (const mote of this.motes) {
      mote.at.add(mote.velocity.clone().scale(dt));
      mote.life -= dt / SECONDS_OF_LIFE;
    }
    this.motes = this.motes.filter(({ life }) => life > 0);
  }

  draw(pen: Phaser.GameObjects.Graphics): void {
    for (const { shape, at, velocity, colour, life } of this.motes) {
      pen.lineStyle(2, colour, life);
      if (shape === "ring") pen.strokeCircle(at.x, at.y, 60 * (1 - life * life));
      else pen.lineBetween(at.x, at.y, at.x - velocity.x * 0.04, at.y - velocity.y * 0.04);
    }
  }
}
