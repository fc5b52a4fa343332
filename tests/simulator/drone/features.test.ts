import { expect, test } from "vitest";
import { machine, node, set } from "../../runtime/builders.ts";
import { document } from "../../schemas/problems.ts";
import { box, cave } from "./cave.ts";

const idle = node("idle", "hover");
const hold = node("keep", "retry", {}, node("hold", "hold-slot"));
const pair = (settings = {}) => ({
  "pair.formation.json": document("formation", {
    slots: [
      { id: "a", at: [0, 8] },
      { id: "b", at: [0, -8] },
    ],
    ...settings,
  }),
});

test("no two hold one slot, and a death frees one for the spare", () => {
  const script = [{ at: 1, agent: "enemy-1", damage: 100 }];
  const { world, actors, run } = cave(hold, { count: 3, script, more: pair() });
  const { state } = world.formations[0];
  run(0.5);
  expect(state.holders).toEqual([actors[0].id, actors[1].id]);
  run(6);
  expect(state.holders).toEqual([actors[2].id, actors[1].id]);
  expect([actors[2].x, actors[2].y]).toEqual([expect.closeTo(30, 1), expect.closeTo(28, 1)]);
});

test("a formation does not dither between two markers that are about as near", () => {
  const objects = [20, 41].map((x) => ({ id: `at-${x}`, type: "marker", at: [x, 20] }));
  const { world, player } = cave(idle, { objects, more: pair({ anchor: "marker" }) });
  const anchors = [30, 31, 30, 33, 30].map((x) => {
    player.x = x;
    world.update(1 / 60);
    return world.formations[0].state.x;
  });
  expect(anchors).toEqual([20, 20, 20, 41, 41]);
});

const EVENTS = ["attacked", "destroyed", "stolen", "returned"];
const listener = machine("listen", [{ id: "on" }], {
  transitions: EVENTS.map((name) => ({
    id: name,
    on: `objective.${name}`,
    actions: [set(`note-${name}`, "heard", `'${name}'`)],
  })),
});

function guarding(...objectives) {
  const objects = objectives.map((fields, index) => ({ id: `objective-${index}`, type: "objective", ...fields }));
  const scene = cave(listener, { objects, variables: { heard: "" } });
  const { game } = scene.simulation;
  return { ...scene, game, heard: () => game.agentOf(scene.enemy).get("heard") };
}

test("a drone hears of harm to its own objective only", () => {
  const { game, heard, run } = guarding({ at: [12, 30] }, { at: [50, 30] });
  const [own, other] = game.things;
  const news = [other, own, own].map((objective) => {
    game.damage(objective, 60, 0);
    run(0.1);
    return heard();
  });
  expect(news).toEqual(["", "attacked", "destroyed"]);
});

test("a portable objective follows its thief, and goes back when the thief dies", () => {
  const { game, player, heard, run } = guarding({ at: [34, 20], portable: true }, { at: [38, 20] });
  const [loose, fixed] = game.things;
  run(1.5, { x: 1 });
  expect([heard(), player.x - loose.x, fixed.x]).toEqual(["stolen", expect.closeTo(3), 38]);
  game.damage(player, 100, 0);
  run(0.1);
  expect([heard(), loose.x]).toEqual(["returned", 34]);
});

const spawner = { id: "nest", type: "spawner", at: [50, 20], agentType: "idle", cap: 2, every: 1, formation: "pair" };

test("a spawner fills its formation up to its cap, replaces a loss, and stops once destroyed", () => {
  const { simulation, world, run } = cave(idle, { objects: [spawner], more: pair() });
  const { game } = simulation;
  const brood = () => game.actors.filter(({ alive, casting }) => alive && casting.group === "nest");
  run(5);
  expect(brood().map(({ casting }) => casting.name)).toEqual(["nest-1", "nest-2"]);
  game.damage(brood()[0], 100, 0);
  run(0.9);
  expect(brood()).toHaveLength(1);
  run(0.2);
  expect(world.formations[0].state.holders).toEqual(brood().map(({ id }) => id));
  for (const victim of [game.things[0], ...brood()]) game.damage(victim, 100, 0);
  run(5);
  expect(brood()).toEqual([]);
});

test("a spawner of an unknown agent type stops the run from starting", () => {
  expect(() => cave(idle, { objects: [{ ...spawner, agentType: "idel" }] })).toThrow('no agent type "idel"');
});

test("a healing zone heals those in it, up to full health", () => {
  const objects = [{ id: "bay", type: "zone", effect: "heal", strength: 20, points: box(5, 15, 15, 25) }];
  const script = ["enemy", "player"].map((agent) => ({ at: 0, agent, damage: 50 }));
  const { enemy, player, run } = cave(idle, { objects, script });
  run(1);
  expect([enemy.health, player.health]).toEqual([expect.closeTo(70), 50]);
  run(3);
  expect(enemy.health).toBe(100);
});

test("shots pass through a commander", () => {
  const more = { "enemy.agent.json": document("agent", { body: "commander" }) };
  const { enemy, player, run } = cave(idle, { more });
  run(2, { x: -0.01, fire: true });
  expect([enemy.alive, player.metrics.shots, player.metrics.hits]).toEqual([true, 4, 0]);
});
