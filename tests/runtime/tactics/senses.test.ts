import { expect, test } from "vitest";
import { field, node, wall } from "./field.ts";

const probes = { sure: ["number", "certainty()"], place: ["point", "lastKnown()"] } as Record<string, [string, string]>;

test.each([
  [[26, 20], "16.0 m away, and it sees 15 m"],
  [[5, 20], "180° off its heading, and it sees 55° each way"],
  [[20, 26], "behind a wall"],
])("an enemy at %j is not seen: %s", ([x, y], reason) => {
  const game = field([wall([15, 22], [15, 30])], { tester: node("can-see"), looker: node("look") });
  const agents = [game.add("tester", 10, 20), game.add("looker", 10, 20)];
  game.foe(x, y);
  game.tick();
  expect(game.why(agents[0], "can-see")).toContain(reason);
  expect(game.why(agents[1], "look")).toContain(reason);
});

test("a memory stays where the enemy was seen, fades, and reaches only its own team", () => {
  const roots = {
    looker: node("look", { keepsOn: true, remembers: 2, tellsTeam: true }),
    blind: node("wait", { seconds: 9 }),
  };
  const game = field([], roots, probes);
  const [looker, mate, stranger] = [
    game.add("looker", 10, 20),
    game.add("blind", 1, 1),
    game.add("blind", 1, 3, "third"),
  ];
  const foe = game.foe(15, 20);
  game.tick();
  foe.x = 39;
  game.tick(10);
  for (const agent of [looker, mate]) {
    expect(agent.get("place")).toEqual([15, 20]);
    expect(agent.get("sure")).toBeCloseTo(0.5);
  }
  expect(stranger.get("sure")).toBe(0);
  game.tick(11);
  expect(looker.get("sure")).toBe(0);
  expect(looker.get("place")).not.toEqual([15, 20]);
});

// Round the wall's end it is 5 m and 5 m.
test.each([
  [11.5, 1],
  [9.9, 0],
])("a game's noise of %d m round a corner leaves the certainty %d", (carries, sure) => {
  const game = field([wall([20, 0], [20, 14])], { ear: node("listen", { keepsOn: true }) }, probes);
  const ear = game.add("ear", 23, 10);
  game.world.makeNoise({ x: 17, y: 10 }, carries);
  game.tick();
  expect(ear.get("sure")).toBe(sure);
  if (!sure) expect(game.why(ear, "listen")).toMatch(/carries 9.9 m, and is 1[01].\d m round walls/);
});

test("a noise is heard once, and not by its maker's team, nor by one who starts listening later", () => {
  const game = field([], { ear: node("listen", { keepsOn: true, remembers: 1 }) }, probes);
  const [ear, friend] = [game.add("ear", 10, 10), game.add("ear", 10, 12, "player")];
  game.world.makeNoise({ x: 12, y: 10 }, 20, { by: game.foe(30, 30) });
  game.tick(6);
  const late = game.add("ear", 10, 8);
  game.tick();
  expect([ear, friend, late].map((agent) => agent.get("sure"))).toEqual([expect.closeTo(0.4), 0, 0]);
});
