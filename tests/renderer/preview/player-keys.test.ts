import { expect, test } from "vitest";
import { keyHint, PlayerKeys } from "../../../renderer/views/preview/player-keys.ts";
import { arena, steer } from "../../simulator/steering/arena.ts";

function keyboard() {
  const sent = [];
  return { sent, keys: new PlayerKeys((input) => sent.push(input)) };
}

test("nothing is sent until one of the player's keys is pressed", () => {
  const { sent, keys } = keyboard();
  expect([keys.press({ code: "KeyQ" }), keys.press({ code: "KeyS", ctrlKey: true })]).toEqual([false, false]);
  keys.release("KeyS");
  keys.releaseAll();
  expect(sent).toEqual([]);
});

test("keys combine, and losing focus lets go of them all", () => {
  const { sent, keys } = keyboard();
  for (const code of ["KeyW", "ArrowLeft", "Space"]) keys.press({ code });
  expect(sent.at(-1)).toEqual({ x: -1, y: 1, fire: true, special: false });
  keys.releaseAll();
  expect(sent.at(-1)).toEqual({ x: 0, y: 0, fire: false, special: false });
});

test.each([
  ["walker", {}, "Arrows move"],
  ["walker", { shotDamage: 5, throwDistance: 8 }, "Arrows move · Space shoots · Shift throws a stone"],
  ["platformer", { shotDamage: 5, dashDistance: 0 }, "←/→ run · ↑ jumps · ↓ drops through · Space attacks"],
])("the hint for a %s with %j names the keys that work", (kind, limits, hint) => {
  const { simulation } = arena(kind, [{ at: [5, 5], root: steer("succeed"), player: true, limits }]);
  expect(keyHint(simulation.frame().agents[0])).toBe(hint);
});
