// What the peers' harnesses share. They are built from the behaviour files, with each condition written out as a function.
import { ammoAt, distanceAt, healthAt, mix, noiseAt, seedsFor } from "./signal.ts";

export const CONDITIONS = {
  "health < 30 and distance > 5": (a) => a.health < 30 && a.distance > 5,
  "health > 50": (a) => a.health > 50,
  "distance < 15": (a) => a.distance < 15,
  "distance < 20": (a) => a.distance < 20,
  "distance < 25": (a) => a.distance < 25,
  "distance < 40": (a) => a.distance < 40,
  "distance < 50": (a) => a.distance < 50,
  "distance > 25": (a) => a.distance > 25,
  "distance > 70": (a) => a.distance > 70,
  "distance > 90": (a) => a.distance > 90,
  "distance < 15 and ammo > 10": (a) => a.distance < 15 && a.ammo > 10,
  "distance < 40 and health >= 50": (a) => a.distance < 40 && a.health >= 50,
  "distance < 40 or noise > 120": (a) => a.distance < 40 || a.noise > 120,
  "distance > 100 and ammo < 40": (a) => a.distance > 100 && a.ammo < 40,
  "ammo <= 10": (a) => a.ammo <= 10,
  "ammo > 10": (a) => a.ammo > 10,
  "noise > 64": (a) => a.noise > 64,
  "noise > 100": (a) => a.noise > 100,
  "noise > 110": (a) => a.noise > 110,
  "noise > 120": (a) => a.noise > 120,
  "timer >= 3": (a) => a.timer >= 3,
  "timer >= 4": (a) => a.timer >= 4,
  "timer >= 6": (a) => a.timer >= 6,
  "timer >= 8": (a) => a.timer >= 8,
  "timer >= 10": (a) => a.timer >= 10,
  "timer >= 12": (a) => a.timer >= 12,
  "timer >= 15": (a) => a.timer >= 15,
  "timer >= 20": (a) => a.timer >= 20,
  "timer >= 30": (a) => a.timer >= 30,
  "timer >= 8 and distance < 40": (a) => a.timer >= 8 && a.distance < 40,
};

export class Enemy {
  health = 0;
  distance = 0;
  ammo = 0;
  noise = 0;
  timer = 0;
  hash = 0;
  /** The code of its latest action. */
  doing = 0;

  constructor(readonly seed) {}

  sense(t) {
    this.health = healthAt(t, this.seed);
    this.distance = distanceAt(t, this.seed);
    this.ammo = ammoAt(t, this.seed);
    this.noise = noiseAt(t, this.seed);
  }

  act(code) {
    this.doing = code;
    this.hash = mix(this.hash, code);
  }
}

export const enemiesFor = (count) => Array.from(seedsFor(count), (seed) => new Enemy(seed));

export function populationOf(enemies, tick) {
  return {
    tick,
    get hashes() {
      return enemies.map(({ hash }) => hash);
    },
  };
}
