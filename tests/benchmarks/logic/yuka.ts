import { State, StateMachine } from "yuka";
import { enemiesFor, populationOf } from "./peers.ts";

const isLow = (a) => a.health < 30 && a.distance > 5;

/** yuka has no transitions, so each state's are coded by hand. */
const NEXT = {
  idle: (a) => (isLow(a) ? "flee" : a.distance < 40 ? "chase" : a.timer >= 20 && "patrol"),
  patrol: (a) => (isLow(a) ? "flee" : a.distance < 40 || a.noise > 120 ? "chase" : a.timer >= 30 && "idle"),
  chase: (a) => (isLow(a) ? "flee" : a.distance < 15 && a.ammo > 10 ? "attack" : a.distance > 70 && "patrol"),
  attack: (a) => (isLow(a) ? "flee" : a.ammo <= 10 ? "reload" : a.distance > 25 && "chase"),
  reload: (a) => a.timer >= 8 && (a.distance < 40 ? "chase" : "idle"),
  flee: (a) => (a.health > 50 ? "idle" : a.distance > 100 && a.ammo < 40 && "reload"),
};

class NumberedState extends State {
  constructor(
    readonly number,
    readonly next,
  ) {
    super();
  }

  enter(enemy) {
    enemy.act(3 * this.number + 1);
    enemy.timer = 0;
  }

  execute(enemy) {
    enemy.act(3 * this.number + 2);
    enemy.timer++;
  }

  exit(enemy) {
    enemy.act(3 * this.number + 3);
  }
}

/** Only the flat machine: its states do not nest. */
export function yuka(_workload, count) {
  const states = Object.entries(NEXT).map(([id, next], number) => [id, new NumberedState(number, next)]);
  const enemies = enemiesFor(count);
  const machines = enemies.map((enemy) =>
    states.reduce((machine, [id, state]) => machine.add(id, state), new StateMachine(enemy)),
  );
  return populationOf(enemies, (t) => {
    for (let i = 0; i < count; i++) {
      const machine = machines[i];
      enemies[i].sense(t);
      const next = t === 0 ? "idle" : machine.currentState.next(enemies[i]);
      if (next) machine.changeTo(next);
      machine.update();
    }
  });
}
