import type { EditorLink } from "@sortie/runtime/link";
import Phaser from "phaser";
import { Battle, DT } from "./battle.ts";
import { drawArena, drawShip, drawShot } from "./drawing.ts";
import { linkIfAsked } from "./editor-link.ts";
import type { Ship } from "./ship.ts";
import type { Shot } from "./shot.ts";
import { toHeading, toRectangle } from "./units.ts";

const HELP = "WASD or arrows fly · the mouse aims and fires\nClick to start";

const style = (size: number) => ({ font: `600 ${size}px system-ui, sans-serif`, color: "#dfe7ff", align: "center" });

class Arena extends Phaser.Scene {
  battle!: Battle;
  private link: EditorLink | undefined;
  private scenery!: Phaser.GameObjects.Graphics;
  private pen!: Phaser.GameObjects.Graphics;
  private texts!: Record<"score" | "title" | "help", Phaser.GameObjects.Text>;
  private keys: Record<string, Phaser.Input.Keyboard.Key> = {};
  private hasPlayed = false;
  private secondsWithoutPlayer = Infinity;

  create(): void {
    this.battle = new Battle(this);
    this.scenery = this.add.graphics();
    this.pen = this.add.graphics();
    const text = (size: number) => this.add.text(0, 0, "", style(size)).setOrigin(0.5, 0);
    this.texts = { score: text(18), title: text(54), help: text(18).setLineSpacing(10) };
    this.showLevel();

    this.keys = (this.input.keyboard?.addKeys("W,A,S,D,UP,LEFT,DOWN,RIGHT,SPACE", false) ?? {}) as typeof this.keys;
    this.input.on("pointerdown", () => this.start());
    void linkIfAsked(this.battle.minds.runtime, (edits) => {
      this.battle.reload(edits);
      if (edits.levels.includes("arena")) this.showLevel();
    }).then((link) => {
      this.link = link;
    });
  }

  override update(): void {
    const { battle, pen, texts } = this;
    // At a breakpoint it takes no steps, so the whole world waits, and not only the agents.
    battle.minds.runtime.advance(this.game.loop.rawDelta / 1000, () => {
      battle.step((player) => this.steer(player));
      this.secondsWithoutPlayer = battle.player ? 0 : this.secondsWithoutPlayer + DT;
    });

    pen.clear();
    for (const shot of battle.shots.getChildren()) drawShot(pen, shot as Shot);
    for (const ship of battle.ships.values()) drawShip(pen, ship);
    battle.effects.draw(pen);
    const score = this.hasPlayed ? `WAVE ${battle.wave}   ·   ${battle.score}` : "";
    texts.score.setText(this.link?.paused ? "PAUSED BY THE EDITOR" : score);
    texts.title.setText(battle.player ? "" : this.hasPlayed ? "GAME OVER" : "WARDEN");
    texts.help.setText(battle.player ? "" : HELP);
  }

  private showLevel(): void {
    const { level } = this.battle.minds.world;
    const { x, y, width, height } = toRectangle(level.box);
    this.scale.setGameSize(width, height);
    this.cameras.main.setScroll(x, y);
    drawArena(this.scenery.clear(), level);
    this.texts.score.setPosition(x + width / 2, y + 12);
    this.texts.title.setPosition(x + width / 2, y + height / 2 - 72);
    this.texts.help.setPosition(x + width / 2, y + height / 2 + 8);
  }

  /** Not at once, or a last shot would skip the score. */
  private start(): void {
    if (this.secondsWithoutPlayer < 1 || this.link?.paused) return;
    this.hasPlayed = true;
    this.secondsWithoutPlayer = 0;
    this.battle.start();
  }

  private steer(player: Ship): void {
    const held = (...names: string[]) => Number(names.some((name) => this.keys[name]?.isDown));
    const pointer = this.input.activePointer;
    const { controls } = player.drone;
    controls.thrustX = held("D", "RIGHT") - held("A", "LEFT");
    controls.thrustY = held("W", "UP") - held("S", "DOWN");
    controls.aim = toHeading(
      Phaser.Math.Angle.BetweenPoints(player, this.cameras.main.getWorldPoint(pointer.x, pointer.y)),
    );
    controls.fire = pointer.isDown || held("SPACE") === 1;
  }
}

const game = new Phaser.Game({
  // Plain shapes are quick to draw without a GPU.
  type: Phaser.CANVAS,
  parent: document.querySelector("main"),
  backgroundColor: "#05070d",
  banner: false,
  audio: { noAudio: true },
  scale: { mode: Phaser.Scale.FIT, autoCenter: Phaser.Scale.CENTER_BOTH },
  // The battle steps the physics itself, in time with the agents.
  physics: { default: "arcade", arcade: { customUpdate: true } },
  scene: Arena,
});

// For the browser's console, and the end-to-end test.
Object.assign(globalThis, { game });
