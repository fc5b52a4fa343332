import { describe, expect, test } from "vitest";
import { arena, steer } from "../steering/arena.ts";

const idle = steer("wait", { seconds: 99 });
const victim = (x, y, more = {}) => ({ at: [x, y], root: idle, team: "player", ...more });
const player = (x, y, more = {}) => ({ at: [x, y], root: idle, player: true, ...more });
const lost = (actors) => actors.slice(1).map(({ health }) => 100 - health);
const quick = { windUp: 0, active: 0.2, recovery: 0 };

function fight(root, others, objects = [], kind = "walker") {
  return arena(kind, [{ at: [50, 50], root }, ...others], objects);
}

describe("Attack", () => {
  test("hurts only on the frames that it is active, and ends after the last", () => {
    const hurtOn = (frame) => {
      const { simulation, actors } = fight(
        steer("attack", { timing: "frames", windUpFrames: 3, activeFrames: 7, recoveryFrames: 5 }),
        [victim(70, 50)],
      );
      for (let tick = 1; tick <= 16; tick++) {
        actors[1].x = tick === frame ? 51.5 : 70;
        simulation.step();
        expect(
          simulation.game
            .agentOf(actors[0])
            .active()
            .some(({ element }) => element.id === "attack"),
        ).toBe(tick < 16);
      }
      return actors[1].health < 100;
    };
    const frames = Array.from({ length: 16 }, (_, index) => index + 1);
    expect(frames.filter(hurtOn)).toEqual([4, 5, 6, 7, 8, 9, 10]);
  });

  test.each([
    [
      "an arc",
      { reach: 3, angle: 90 },
      [
        [53.4, 50],
        [53.6, 50.6],
        [51.5, 52.1],
        [50, 52],
        [48.5, 50],
      ],
      [10, 0, 10, 0, 0],
    ],
    [
      "a box",
      { shape: "box", reach: 5, width: 2 },
      [
        [55.4, 50],
        [53, 51.4],
        [52, 48.4],
        [56.6, 50],
        [48.8, 50],
      ],
      [10, 10, 0, 0, 0],
    ],
    [
      "a circle",
      { shape: "circle", reach: 1, ahead: 4 },
      [
        [55.4, 50],
        [54, 51.4],
        [52, 50],
        [54, 48.4],
      ],
      [10, 10, 0, 0],
    ],
  ])("with %s hurts each body that it touches, once", (_name, shape, places, damage) => {
    const { actors, run } = fight(
      steer("attack", { ...quick, ...shape }),
      places.map(([x, y]) => victim(x, y)),
    );
    run(1);
    expect(lost(actors)).toEqual(damage);
  });

  test("hurts each of a crowd once, and again in its next swing, but no teammate and nobody behind a wall", () => {
    const twice = steer("repeat", { times: 2 }, steer("attack", { ...quick, shape: "circle", reach: 30 }));
    const wall = {
      id: "wall",
      type: "wall",
      closed: false,
      points: [
        [45, 45],
        [45, 55],
      ],
    };
    const { actors, run } = fight(
      twice,
      [victim(65, 50, { count: 120 }), victim(40, 50), { at: [50, 52], root: idle }],
      [wall],
    );
    run(1);
    expect(lost(actors)).toEqual([...Array(120).fill(20), 0, 0]);
  });

  test("strikes once even if it is active for no time", () => {
    const { actors, run } = fight(steer("attack", { ...quick, active: 0 }), [victim(51.5, 50)]);
    run(1);
    expect(lost(actors)).toEqual([10]);
  });

  test("sends hit with the sender, amount and place, and throws the victim back", () => {
    const isRight = "event.amount == 7 and event.sender == enemy and distance(event.place, point(51, 50)) < 0.01";
    const { actors, run } = fight(steer("attack", { ...quick, windUp: 0.1, damage: 7, knockback: 8 }), [
      victim(51.5, 50, { root: steer("wait-for", { event: "hit", when: isRight }) }),
    ]);
    expect(run(1)).toBe(true);
    expect(actors[1].x).toBeGreaterThan(52.3);
  });

  test.each([
    [false, 0],
    [true, 10],
  ])("that keeps turning (%s) does %d damage to one who steps round it", (tracks, damage) => {
    const { actors, run } = fight(steer("attack", { windUp: 1, target: { expr: "player" }, tracks }), [
      player(50, 51.5),
    ]);
    run(0.3);
    actors[1].y = 48.5;
    run(2);
    expect(lost(actors)).toEqual([damage]);
  });

  test("goes by its seconds in the preview when it is timed by animation events, and is in every frame", () => {
    const { simulation, actors, run } = fight(steer("attack", { timing: "events" }), [victim(51.5, 50)]);
    const phases = new Set();
    run(2, () => phases.add(simulation.frame().agents[0].threats?.[0].phase));
    expect([[...phases], lost(actors)]).toEqual([["wind-up", "active", "recovery", undefined], [10]]);
  });
});

describe("Shoot", () => {
  const runner = player(65, 40, { root: steer("walk"), heading: 90, limits: { kinematic: 1 } });

  test.each([
    [0, 0],
    [1, 30],
  ])("with a lead of %d does %d damage to one who runs across", (lead, damage) => {
    const { actors, run } = fight(steer("shoot", { lead, shots: 3 }), [runner]);
    run(4);
    expect([actors[0].metrics.shots, ...lost(actors)]).toEqual([3, damage]);
  });

  test("spreads its shots over the whole fan and no further", () => {
    const { simulation, run } = fight(
      steer("shoot", { shots: 200, every: 0, windUp: 0, spread: 40, at: [90, 50] }),
      [],
    );
    run(0.1);
    const headings = simulation.frame().shots.map(({ heading }) => heading);
    expect([Math.min(...headings), Math.max(...headings)].map((end) => Math.ceil(Math.abs(end)))).toEqual([20, 20]);
  });

  test.each([
    [false, 0],
    [true, 10],
  ])("lobbed (%s) does %d damage behind a wall", (lobbed, damage) => {
    const wall = {
      id: "wall",
      type: "wall",
      closed: false,
      points: [
        [55, 45],
        [55, 55],
      ],
    };
    const { actors, run } = fight(
      steer("shoot", { lobbed, blast: 2 }),
      [player(60, 50), victim(60, 52), victim(60, 47)],
      [wall],
    );
    run(3);
    expect(lost(actors)).toEqual([damage, damage, 0]);
  });

  test("lobs in an arc that comes down on its target, seen from the side", () => {
    const { simulation, actors, run } = arena("platformer", [
      { at: [40, 0.5], root: steer("shoot", { lobbed: true, speed: 10 }) },
      player(52, 0.5),
    ]);
    let highest = 0;
    run(3, () => {
      highest = Math.max(highest, simulation.frame().shots[0]?.y ?? 0);
    });
    expect([lost(actors), highest > 4]).toEqual([[10], true]);
  });
});

describe.each(["walker", "platformer"])("the player, as a %s", (kind) => {
  const keys = { x: 0, y: 0, fire: false, special: false };
  const playing = () =>
    arena(kind, [player(50, 0.5, { limits: { attackDamage: 25, dashDistance: 3 } }), { at: [51.8, 0.5], root: idle }]);

  test("swings once for a press of Space, also across a rewind", () => {
    const { simulation, run } = playing();
    simulation.setInput({ ...keys, fire: true });
    run(0.03);
    simulation.setInput(keys);
    const saved = simulation.snapshot();
    run(1);
    const after = simulation.checksum();
    simulation.restore(saved);
    run(1);
    expect([lost(simulation.game.actors), simulation.checksum()]).toEqual([[25], after]);
  });

  test("dashes for a press of Shift", () => {
    const { simulation, actors, run } = playing();
    actors[1].x = 80;
    simulation.setInput({ ...keys, special: true });
    run(0.03);
    simulation.setInput(keys);
    run(1);
    expect(actors[0].x).toBeCloseTo(53, 1);
  });
});

test("a walker that is knocked back does not turn its back on the attacker", () => {
  const { actors, run } = fight(steer("attack", { ...quick, knockback: 9 }), [victim(51.5, 50, { heading: 180 })]);
  run(1);
  expect([actors[1].x > 52, Math.abs(actors[1].heading)]).toEqual([true, 180]);
});

test.each(["walker", "platformer"])("a %s whose lunge is cut short stops dead", (kind) => {
  const root = steer("timeout", { seconds: 0.2 }, steer("attack", { windUp: 0, active: 1, lunge: 20 }));
  const { actors, run } = arena(kind, [{ at: [50, kind === "walker" ? 50 : 0.5], root }]);
  run(2);
  expect(actors[0].x).toBeCloseTo(54, 0);
});
