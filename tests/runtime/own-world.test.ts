import { describe, expect, test } from "vitest";
import { standardExtensions } from "../../runtime/catalogue.ts";
import { characterNodes, characters, makeNoise } from "../../runtime/characters.ts";
import { conditionObserver, observerOf } from "../../runtime/debug.ts";
import { BundleError, defineNode, load, Runtime } from "../../runtime/index.ts";
import { walker } from "../../runtime/walker.ts";
import { World } from "../../runtime/world.ts";
import { node } from "./tactics/field.ts";

const DT = 1 / 60;
const expr = (source) => ({ expr: source });
const PLAYER = 100;
const level = (objects = []) => ({
  format: "sortie.level",
  version: 1,
  bounds: { min: [0, 0], max: [40, 40] },
  objects,
});

function bundleOf(root, { variables = {}, body = undefined, objects = [], formations = {} } = {}) {
  const enemy = { format: "sortie.behaviour", version: 1, body, variables, root };
  const levels = { hall: level(objects) };
  return {
    format: "sortie.bundle",
    version: 1,
    dimensions: 3,
    behaviours: { enemy },
    agentTypes: {},
    levels,
    formations,
    nodes: [],
  };
}

/** Open space, with a floor at the height 3 that blocks rays, and that nobody can get through. */
function game(root, project = {}, changes = {}) {
  const bodies = new Map([[PLAYER, { x: 10, y: 0, z: 0 }]]);
  const [calls, reports] = [[], []];
  const isAcross = (a, b) => a.z > 3 !== b.z > 3;
  const gap = (a, b) => Math.hypot(a.x - b.x, a.y - b.y, a.z - b.z);
  const world = {
    player: PLAYER,
    level: "hall",
    locate: (id, found) => bodies.has(id) && Boolean(Object.assign(found, bodies.get(id))),
    near: (_agent, _metres, found) => void found.push(...bodies.keys()),
    castRay: (from, to) => (isAcross(from, to) ? 0.5 : 1),
    wayLength: (_walker, from, to) => (isAcross(from, to) ? Infinity : gap(from, to)),
    moveTo({ body }, place, speed, within) {
      const left = gap(body, place);
      if (left <= within) return "success";
      for (const axis of "xyz") body[axis] += (place[axis] - body[axis]) * Math.min(1, (speed * DT) / left);
      return "running";
    },
    move: (_agent, velocity) => calls.push(["move", { ...velocity }]),
    face: ({ body }, heading) => Object.assign(body, { heading }),
    strike: (_agent, blow) => calls.push(["strike", blow.victim]),
    launch: (_agent, shot) => calls.push(["launch", { ...shot.to }]),
    ...changes,
  };
  const sortie = load(bundleOf(root, project), {
    ...characters,
    world,
    onReport: ({ message }) => reports.push(message),
  });
  return {
    ...{ sortie, bodies, calls, reports, world },
    add(x, y, z) {
      const agent = sortie.add("enemy", { body: { x, y, z } });
      bodies.set(agent.id, agent.body);
      return agent;
    },
    run(seconds) {
      for (let tick = 0; tick < seconds / DT; tick++) sortie.tick(DT);
    },
  };
}

const noting = (sense) =>
  node("parallel", {}, sense, node("repeat", {}, node("set", { variable: "place", value: "lastKnown()" })));
const place = { variables: { place: { type: "point" } } };

test("Look sees on its own floor, and keeps the height", () => {
  const { add, run, bodies, reports } = game(noting(node("look", { keepsOn: true })), place);
  bodies.get(PLAYER).z = 4;
  const [below, above] = [add(0, 0, 0), add(0, 0, 4)];
  run(0.1);
  expect([below.get("place")[0], above.get("place"), reports]).toEqual([1e9, [10, 0, 4], []]);
});

test("a memory fades by the agents' own ticks, and outlasts a save", () => {
  const root = noting(node("listen", { keepsOn: true, remembers: 2 }));
  const first = game(root, place);
  const agent = first.add(0, 0, 4);
  makeNoise(first.sortie, { x: 1, y: 1, z: 0 }, 30);
  makeNoise(first.sortie, { x: 9, y: 9, z: 4 }, 20);
  for (let tick = 0; tick < 60; tick++) agent.tick(DT);
  const second = game(root, place);
  second.bodies.set(agent.id, { ...agent.body });
  expect(
    second.sortie.restore(JSON.parse(JSON.stringify(first.sortie.snapshot())), (id) => second.bodies.get(id)),
  ).toEqual([]);
  second.run(0.9);
  expect(second.sortie.agent(agent.id).get("place")).toEqual([9, 9, 4]);
  second.run(0.2);
  expect(second.sortie.agent(agent.id).get("place")[0]).toBe(1e9);
});

test("an agent that is reset has forgotten what it saw", () => {
  const { add, run, bodies } = game(noting(node("look", { keepsOn: true })), place);
  const agent = add(0, 0, 0);
  run(0.1);
  bodies.delete(PLAYER);
  agent.reset();
  run(0.1);
  expect(agent.get("place")[0]).toBe(1e9);
});

test("damaged knowledge is refused before anything is restored", () => {
  const { sortie, add, run } = game(node("look", { keepsOn: true }));
  add(0, 0, 0);
  run(0.1);
  const saved = sortie.snapshot();
  saved.knowledge.minds[1].memory.x = "far";
  expect(() => sortie.restore({ ...saved, agents: [] })).toThrow("snapshot.knowledge.minds.1.memory.x");
  expect(sortie.agents).toHaveLength(1);
});

test("Pick point and Go to take a waypoint on its own floor, though one below is nearer", () => {
  const objects = [
    [1, 0],
    [8, 4],
  ].map(([x, z]) => ({ id: `w${z}`, type: "waypoint", at: [x, 0], z }));
  const root = node(
    "pick-point",
    { among: "waypoints", criteria: [{ by: "near" }] },
    node("go-to", { target: expr("picked()"), within: 0 }),
  );
  const { add, run } = game(root, { objects });
  const { body } = add(0, 0, 4);
  run(2);
  expect([body.x, body.z]).toEqual([8, 4]);
});

test("routes, patrols and formations come from the level that the game names", () => {
  const objects = [
    {
      id: "road",
      type: "route",
      points: [
        [0, 0],
        [10, 0],
        [10, 10],
      ],
    },
    { id: "w", type: "waypoint", at: [5, 20], wait: 99, heading: 30 },
    { id: "f", type: "formation", formation: "line", at: [20, 20], z: 1 },
  ];
  const formations = { line: { format: "sortie.formation", version: 1, slots: [{ id: "s", at: [2, 0] }] } };
  const after = (root) => {
    const { add, run, reports } = game(node("sequence", {}, root, node("wait", { seconds: 99 })), {
      objects,
      formations,
    });
    const { body } = add(0, 0, 0);
    run(8);
    return [...[body.x, body.y, body.z, body.heading ?? 0].map(Math.round), ...reports];
  };
  expect([node("follow-route"), node("patrol"), node("hold-slot")].map(after)).toEqual([
    [10, 9, 0, 0],
    [5, 20, 0, 30],
    [22, 20, 1, 0],
  ]);
});

test("Follow route goes all the way to where it turns back, however far it looks ahead", () => {
  const points = [0, 10, 0].map((x) => [x, 0]);
  const { add, run } = game(node("follow-route", { lookAhead: 1 }), { objects: [{ id: "r", type: "route", points }] });
  const body = Object.assign(add(0, 0, 0).body, { vx: 6 });
  let furthest = 0;
  for (let tick = 0; tick < 180; tick++) {
    run(DT);
    furthest = Math.max(furthest, body.x);
  }
  expect(furthest).toBeGreaterThan(9.2);
  expect(body.x).toBeLessThan(5);
});

test("Jump to does not land while it rises through a one-way platform", () => {
  let hasGround = true;
  const world = { jumpTo: () => true, castRay: () => (hasGround ? 0.5 : 1) };
  const agent = game(node("jump-to"), { body: "platformer" }, world).add(0, 0, 0);
  const after = ([ground, vy]) => {
    [hasGround, agent.body.vy] = [ground, vy];
    return agent.tick(DT);
  };
  const flight = [
    [true, 0],
    [false, 9],
    [true, 5],
    [false, -1],
    [true, 0],
  ];
  expect(flight.map(after)).toEqual(["running", "running", "running", "running", "success"]);
});

test.each(["look", "go-to", "attack"])("%s reports an agent whose body the game does not find", (type) => {
  const { add, bodies, reports } = game(node(type));
  const agent = add(0, 0, 0);
  bodies.delete(agent.id);
  expect([agent.tick(DT), reports]).toEqual(["failure", [expect.stringContaining(`not find entity ${agent.id}.`)]]);
});

test("a walker's senses come from the adapter", () => {
  const when =
    "playerDistance == 10 and enemy == player and position.z == 0 and health == 100 and lineOfSight(self, player) and isAlive(player)";
  const { add } = game(node("condition", { when }), { body: "walker" });
  expect(add(0, 0, 0).tick(DT)).toBe("success");
});

test("a breakpoint's condition sees the world as its agent does, and changes nothing", () => {
  const { sortie, add, run } = game(node("look", { keepsOn: true }), { body: "walker" });
  const [above, below] = [add(0, 0, 4), add(1, 0, 0)];
  run(0.1);
  const when = "certainty() == 1 and position.x == 1 and lineOfSight(self, player)";
  const behaviours = { check: observerOf({ body: "walker" }, when) };
  const holds = conditionObserver(new Runtime({ ...characters, behaviours, dimensions: 3 }), when);
  const before = sortie.snapshot();
  expect([above, below].map((agent) => holds("check", agent.body, agent))).toEqual([false, true]);
  expect(sortie.snapshot()).toEqual(before);
});

test("an Attack goes by the game's animation events, and fails if they never come", () => {
  const { add, run, calls, bodies } = game(node("attack", { timing: "events" }));
  bodies.get(PLAYER).x = 1;
  const agent = add(0, 0, 0);
  run(3);
  expect(calls).toEqual([]);
  for (const event of ["attack.active", "attack.recovery", "attack.end"]) agent.send(event);
  expect([agent.tick(DT), calls]).toEqual(["success", [["strike", PLAYER]]]);
  expect([agent.tick(1), agent.tick(9), agent.tick(1)]).toEqual(["running", "running", "failure"]);
});

test("an Attack does not take the animation events of the one before it", () => {
  const swing = (id) => ({ ...node("attack", { timing: "events" }), id });
  const { add, run, calls, bodies } = game({ id: "combo", type: "sequence", children: [swing("one"), swing("two")] });
  bodies.get(PLAYER).x = 1;
  const agent = add(0, 0, 0);
  run(0.5);
  for (const event of ["attack.active", "attack.recovery", "attack.end"]) agent.send(event);
  expect([agent.tick(DT), calls]).toEqual(["running", [["strike", PLAYER]]]);
});

test("an Attack ends with its animation, even if that never said that it recovers", () => {
  const agent = game(node("attack", { timing: "events" })).add(0, 0, 0);
  const after = (event) => {
    agent.send(event);
    return agent.tick(DT);
  };
  expect(["other", "attack.active", "attack.end"].map(after)).toEqual(["running", "running", "success"]);
});

test.each([DT, 0.5])("a lunge goes as far in ticks of %f s", (dt) => {
  const { add, calls } = game(node("attack", { active: 0.1, lunge: 10 }));
  const agent = add(0, 0, 0);
  while (agent.tick(dt) === "running");
  expect(calls.reduce((metres, [, { x }]) => metres + x * dt, 0)).toBeCloseTo(1, 6);
});

test.each([
  [{ near: () => [PLAYER] }, "near answered with a list"],
  [{ near: (_agent, _metres, found) => found.push({ id: PLAYER }) }, "near added [object Object], not an entity's"],
  [{ locate() {} }, "locate answered undefined, not true or false"],
])("a slip in an adapter does not pass for nobody being there: %#", (changes, message) => {
  const { add, run, reports } = game(node("look"), {}, changes);
  add(0, 0, 0);
  run(DT);
  expect(reports).toEqual([expect.stringContaining(message)]);
});

test("an attacker that the game removes in its strike strikes nobody else", () => {
  const victims = [];
  const strike = (agent, blow) => {
    victims.push(blow.victim);
    agent.remove();
  };
  const { add, run, bodies, sortie } = game(node("attack", { windUp: 0, shape: "circle", reach: 20 }), {}, { strike });
  bodies.set(PLAYER + 1, { x: 2, y: 0, z: 0 });
  add(0, 0, 0);
  run(0.1);
  expect([victims, sortie.agents, sortie.snapshot().knowledge.minds]).toEqual([[PLAYER], [], {}]);
});

test("an adapter that answers wrongly is reported", () => {
  const { add, run, reports } = game(node("look"), {}, { castRay: () => true });
  add(0, 0, 0);
  run(DT);
  expect(reports).toEqual(['Asking the world ("cast ray") threw: castRay answered true, not a number.']);
});

describe("add refuses", () => {
  function missing(root, options, body = {}, project = {}) {
    try {
      load(bundleOf(root, project), { ...standardExtensions, ...options }).add("enemy", { body });
      return [];
    } catch (error) {
      if (error instanceof BundleError) return error.missing;
      throw error;
    }
  }
  const asks = (when) => node("condition", { when });
  const locate = () => true;

  test.each([
    [node("look"), {}, ["castRay", "locate", "near"]],
    [node("look"), { world: { locate, near() {} } }, ["castRay"]],
    [node("attack"), { world: { locate } }, ["castRay", "face", "near", "strike"]],
    [node("go-to"), { world: {} }, ["locate", "moveTo", "player"]],
    [node("patrol"), { world: { locate, moveTo() {}, face() {} } }, ["level"]],
    [asks("lineOfSight(point(0, 0), point(1, 1))"), { locate }, ["castRay"]],
    [asks("isAlive(none)"), {}, ["locate"]],
    [asks("isAlive(none)"), { locate }, []],
    [asks("certainty() > 0"), {}, ["world"]],
    [asks("order() == ''"), { world: {} }, ['a body from world.embody, for the function "order"']],
  ])("%j with %j", (root, options, lacks) => expect(missing(root, options)).toEqual(lacks));

  test("a node that only Sortie's World can run", () => {
    expect(missing(node("wander"), { world: {} }, {}, { body: "walker" })).toEqual([
      'a body from world.embody, for the node "wander"',
    ]);
  });

  test("a level that the export lacks", () => {
    expect(() => game(node("patrol"), {}, { level: "hal" }).add(0, 0, 0)).toThrow(
      'no level "hal". Did you mean "hall"?',
    );
  });

  test("an Attack in a World that does nothing with blows, but not a Look", () => {
    const body = new World(level()).embody(walker, { x: 1, y: 1 });
    expect([missing(node("attack"), {}, body), missing(node("look"), {}, body)]).toEqual([["onStrike"], []]);
  });
});

test("a game's own node keeps a name that a character verb has too, in either order", () => {
  const own = defineNode({
    type: "dash",
    label: "Dash",
    category: "actions",
    description: "",
    params: {},
    tick: () => "failure",
  });
  for (const nodes of [
    [own, ...characterNodes],
    [...characterNodes, own],
  ])
    expect(
      load(bundleOf(node("dash")), { nodes })
        .add("enemy")
        .tick(DT),
    ).toBe("failure");
});
