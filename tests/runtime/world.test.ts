import { describe, expect, test } from "vitest";
import { Runtime } from "../../runtime/index.ts";
import { Scheduler } from "../../runtime/scheduling.ts";
import { steeringNodes } from "../../runtime/steering.ts";
import { walker } from "../../runtime/walker.ts";
import { defineBody, World } from "../../runtime/world.ts";
import { runsOn } from "../../schemas/catalogue/specs.ts";
import { behaviour, wait } from "./builders.ts";
import { field, node } from "./tactics/field.ts";

const level = (...objects) => ({ format: "sortie.level", version: 1, bounds: { min: [0, 0], max: [40, 40] }, objects });
const throughJson = (data) => JSON.parse(JSON.stringify(data));

/** The controls of a lone body after one tick of `root`. */
function controlsOf(kind, root, id = 1) {
  const world = new World(level());
  const behaviours = { main: { ...behaviour(root), body: kind.type } };
  const runtime = new Runtime({ behaviours, bodies: [kind], nodes: steeringNodes });
  const body = world.embody(kind, { x: 10, y: 10, id });
  runtime.spawn("main", { id, body });
  world.update(0.1);
  runtime.tick(0.1);
  return body.controls;
}

test("a game's own body is steered through its mover", () => {
  const moveAt = ({ controls }, { x }) => Object.assign(controls, { oars: x });
  const boat = defineBody({ ...walker, type: "boat", capabilities: [], mover: { ...walker.mover, moveAt } });
  expect(controlsOf(boat, node("seek", { target: [30, 10], speed: 2 })).oars).toBe(2);
  const catalogue = { bodies: new Map([["boat", boat]]) };
  expect([runsOn(steeringNodes[0], "boat", catalogue), runsOn(steeringNodes[0], "raft", catalogue)]).toEqual([
    true,
    false,
  ]);
});

describe("ids", () => {
  test("one over 2³¹ steers like any other", () => {
    const root = node("blend", {}, node("seek", { target: [30, 10] }), node("separate"), node("avoid-agents"));
    expect(controlsOf(walker, root, 2 ** 31 + 5)).toEqual(controlsOf(walker, root));
  });

  test("removing a stale body leaves the new holder of its id alone, which inherits nothing", () => {
    const world = new World(level(), { line: { slots: [{ id: "a", at: [0, 0] }] } });
    const [old, other] = [1, 2].map((id) => world.embody(walker, { x: 1, y: 1, id }));
    world.player = old;
    world.formations[0].state.holders[0] = 1;
    world.remove(old);
    const heir = world.embody(walker, { x: 1, y: 1, id: 1 });
    world.remove(old);
    expect(world.entities.map(({ id }) => id)).toEqual([other.id, heir.id]);
    expect(world.living(1)).toBe(heir);
    expect([world.formationOf(heir), world.player]).toEqual([undefined, undefined]);
    expect(() => world.add(old)).toThrow("already has an entity 1");
  });

  test("a new agent on a reused id thinks at its own rate, also after a save", () => {
    const runtime = new Runtime({ behaviours: { main: behaviour(wait("root")) } });
    const scheduler = new Scheduler(runtime);
    scheduler.set(runtime.spawn("main", { id: 1 }), { every: 10 });
    scheduler.tick(1);
    runtime.agent(1).remove();
    const heir = runtime.spawn("main", { id: 1 });
    expect(scheduler.snapshot()).toEqual([]);
    for (let i = 0; i < 3; i++) scheduler.tick(1);
    expect(heir.clock).toBe(3);
  });
});

test("bodies can be removed while the list is walked, and the rest keep their order", () => {
  const world = new World(level());
  const bodies = Array.from({ length: 6 }, () => world.embody(walker, { x: 1, y: 1 }));
  for (const entity of world.entities) if (entity.id % 3 !== 0) world.remove(entity);
  world.add(bodies[0]);
  expect(world.entities.map(({ id }) => id)).toEqual([3, 6, 1]);
});

describe("a careless game", () => {
  const watch = { guard: node("look", { keepsOn: true, tellsTeam: true, angle: 360 }) };

  test.each([Number.NaN, Infinity, -1, undefined])("does not blind guards with a dt of %s", (dt) => {
    const game = field([], watch, { sure: ["number", "certainty()"] });
    const guard = game.add("guard", 10, 10);
    game.foe(12, 10);
    game.world.update(dt);
    game.tick(2);
    expect([guard.get("sure"), game.world.state.time]).toEqual([1, 0.2]);
  });

  test("does not hide everybody behind one body at NaN", () => {
    const game = field([], watch, { place: ["point", "lastKnown()"] });
    const guard = game.add("guard", 10, 10);
    for (const x of [Number.NaN, 12, Number.NaN]) game.foe(x, 10);
    game.tick();
    expect([guard.get("place"), walker.senses.enemyDistance.read(guard.body)]).toEqual([[12, 10], 2]);
  });

  test("starves nobody with a distanceOf that throws", () => {
    const runtime = new Runtime({ behaviours: { main: behaviour(wait("root")) } });
    const scheduler = new Scheduler(runtime, { distanceOf: (agent) => agent.body.metres });
    const agents = [runtime.spawn("main"), runtime.spawn("main", { body: { metres: 1 } })];
    for (const agent of agents) scheduler.set(agent, { levels: [{ beyond: 50, every: 10 }] });
    expect(() => scheduler.tick(1)).toThrow(TypeError);
    expect(agents.map(({ clock }) => clock)).toEqual([1, 1]);
  });

  test("leaves only the latest of its emptied teams behind", () => {
    const game = field([], watch);
    game.foe(12, 10);
    game.add("guard", 10, 10, "stays");
    for (let i = 0; i < 200; i++) {
      const agent = game.add("guard", 10, 10, `squad ${i}`);
      game.tick();
      game.world.remove(agent.body);
      agent.remove();
    }
    game.tick();
    const teams = game.world.state.reports.map(({ team }) => team);
    expect([teams.length, teams[0], teams.at(-1)]).toEqual([65, "stays", "squad 199"]);
  });
});

describe("a saved world", () => {
  const door = (id, x) => ({ id, type: "door", points: [0, 40].map((y) => [x, y]) });
  const shut = (world) => world.level.shutDoors.map(({ id }) => id);

  test("has its doors, also in a patched level", () => {
    const world = new World(level(door("a", 10), door("b", 20)));
    const before = throughJson(world.state);
    world.setDoor("a", true);
    world.setDoor("b", true);
    const patched = new World(level(door("new", 5), door("a", 10)));
    patched.state = throughJson(world.state);
    world.state = before;
    expect([shut(patched), shut(world)]).toEqual([["new"], ["a", "b"]]);
  });

  test("from before doors were saved leaves them as the game has set them", () => {
    const world = new World(level(door("a", 10)));
    world.setDoor("a", true);
    world.state = throughJson({ ...world.state, doors: undefined });
    expect(shut(world)).toEqual([]);
  });

  test("survives JSON with a noise that carries for ever", () => {
    const game = field([], { guard: node("listen", { keepsOn: true }) }, { place: ["point", "lastKnown()"] });
    const guard = game.add("guard", 1, 1);
    game.world.makeNoise({ x: 39, y: 39 }, Infinity);
    game.world.state = throughJson(game.world.state);
    game.tick();
    expect(guard.get("place")).toEqual([39, 39]);
  });
});
