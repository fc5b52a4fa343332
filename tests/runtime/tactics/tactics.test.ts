import { describe, expect, test } from "vitest";
import { field, idle, node, wall } from "./field.ts";

const screen = wall([20, 0], [20, 30]);
const at = (x, y, map = "danger"): [string, string] => ["number", `influence('${map}', point(${x}, ${y}))`];

describe("an influence map", () => {
  function read(params) {
    const probes = { peak: at(17, 11), near: at(13, 11), beyond: at(21, 11) };
    const game = field([screen], { keeper: node("influence-map", { budget: 9999, ...params }) }, probes);
    const keeper = game.add("keeper", 5, 35);
    game.foe(17, 11);
    game.tick();
    return Object.keys(probes).map((name) => keeper.get(name) as number);
  }

  test("falls off through a wall, and floods only round it", () => {
    expect(read({ layers: [{ range: 8, spread: "falloff" }] })).toEqual([1, 0.5, 0.5]);
    expect(read({ layers: [{ range: 8 }] })).toEqual([1, 0.5, 0]);
  });

  test("adds its layers by weight", () => {
    const point = { source: "point", at: [13, 11], range: 8, weight: -1 };
    expect(read({ layers: [{ range: 8, weight: 3 }, point] })).toEqual([2.5, 0.5, 0]);
  });

  test("is flattened by blur and peaked by sharpening, neither through a wall", () => {
    const [blurred, sharpened] = ["blur", "sharpen"].map((filter) => read({ layers: [{ range: 8 }], filter }));
    const mean = 1 - (4 * 2 + 4 * 2 * Math.SQRT2) / 8 / 9;
    expect([blurred[0], sharpened[0]]).toEqual([expect.closeTo(mean), expect.closeTo(2 - mean)]);
    expect([blurred[2], sharpened[2]]).toEqual([0, 0]);
  });

  test("forgets a death by its half-life, and is its team's alone", () => {
    const layers = [{ source: "losses", halfLife: 1 }];
    const game = field([], { keeper: node("influence-map", { layers, every: 0 }) }, { there: at(17, 11) });
    const [ours, theirs] = [game.add("keeper", 5, 5, "player"), game.add("keeper", 5, 9)];
    game.world.noteDeath(game.foe(17, 11));
    game.tick(20);
    expect([ours.get("there"), theirs.get("there")]).toEqual([expect.closeTo(0.25), 0]);
  });

  const slow = { keeper: node("influence-map", { layers: [{}], filter: "blur", budget: 50 }) };

  test("takes as many ticks with twenty keepers as with one", () => {
    const ticks = [1, 20].map((keepers) => {
      const game = field([], slow);
      for (let i = 0; i < keepers; i++) game.add("keeper", 5, 5);
      game.foe(17, 11);
      let count = 0;
      for (; !game.world.state.maps[0]?.values.length; count++) game.tick();
      return count;
    });
    // About 100 cells of flood and 400 of blur, at 50 a tick.
    expect(ticks).toEqual([11, 11]);
  });

  test("goes on from a game saved as JSON while it was half made", () => {
    const [first, second] = [0, 1].map(() => {
      const game = field([screen], slow);
      game.add("keeper", 5, 5);
      game.foe(17, 11);
      return game;
    });
    first.tick(5);
    expect(first.world.state.maps[0].draft.filtered).not.toEqual([]);
    second.world.state = JSON.parse(JSON.stringify(first.world.state));
    second.runtime.restore(JSON.parse(JSON.stringify(first.runtime.snapshot())));
    for (const game of [first, second]) game.tick(12);
    expect(second.world.state).toEqual(first.world.state);
  });
});

describe("Pick point", () => {
  const waypoint = (id, x, y, ...tags) => ({ id, type: "waypoint", at: [x, y], tags });
  const level = [
    wall([20, 10], [20, 30]),
    waypoint("open", 22, 20, "post", "exposed"),
    waypoint("deep", 18, 20, "post"),
    waypoint("edge", 19, 28.5, "post"),
    waypoint("untagged", 18, 16),
  ];
  function picking(params, count = 1) {
    const root = node("pick-point", { among: "waypoints", tag: "post", within: 30, ...params }, idle);
    const game = field(level, { picker: root });
    const agents = Array.from({ length: count }, () => game.add("picker", 15, 16));
    const foe = game.foe(35, 25);
    game.tick(2);
    const chosen = () => agents.map((agent) => game.rows(agent, "pick-point").find(({ marked }) => marked).label);
    return { game, foe, chosen, why: () => game.why(agents[0], "pick-point") };
  }
  const cover = { by: "cover", required: true };

  test("takes the best tagged point that no teammate has", () => {
    expect(picking({ criteria: [cover] }, 2).chosen()).toEqual(["deep", "edge"]);
    expect(picking({ criteria: [{ by: "ambush" }] }).chosen()).toEqual(["edge"]);
    expect(picking({ criteria: [{ by: "towards", point: [30, 20] }] }).chosen()).toEqual(["open"]);
  });

  test("picks again only if asked to", () => {
    const chosen = [undefined, 0.5].flatMap((every) => {
      const { game, foe, chosen } = picking({ criteria: [cover], every });
      foe.x = 5;
      game.tick(6);
      return chosen();
    });
    expect(chosen).toEqual(["deep", "open"]);
  });

  test.each([
    [{ tag: "psot" }, 'the level has no waypoint tagged "psot"'],
    [{ tag: "exposed", within: 10 }, 'no waypoint tagged "exposed" is within a walk of 10 m'],
    [{ tag: "exposed", criteria: [cover] }, "is ruled out (no cover: 1)"],
    [{ criteria: [{ by: "influence" }] }, 'nobody on its team keeps a map "danger"'],
    [{ criteria: [cover], threat: { expr: "lastKnown()" } }, "its threat, lastKnown(), is nobody"],
  ])("fails with %j, and says why", (params, reason) => {
    expect(picking(params).why()).toContain(reason);
  });
});

test("an order comes down two levels, also to one who joins late, and to no other team", () => {
  const roots = {
    general: node("give-order", { unit: "sergeants", order: "advance", place: [30, 30] }),
    sergeant: {
      ...node("sequence", {}, node("take-orders", { unit: "sergeants" }), node("give-order"), idle),
      id: "lead",
    },
    private: node("take-orders", { keepsOn: true }),
  };
  const game = field([], roots, { told: ["text", "order()"], place: ["point", "orderPlace()"] });
  game.add("sergeant", 1, 1);
  game.add("general", 1, 1);
  game.tick(3);
  const [late, stranger] = [game.add("private", 1, 1), game.add("private", 1, 1, "player")];
  game.tick();
  expect([late.get("told"), late.get("place"), stranger.get("told")]).toEqual(["advance", [30, 30], ""]);
  expect(game.rows(late, "take-orders")[1].value).toBe("sergeants → squad");
  expect(game.world.state.serial).toBe(2);
});
