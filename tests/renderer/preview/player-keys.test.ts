import { expect, test } from "vitest";
import { PlayerKeys } from "../../../renderer/views/preview/player-keys.ts";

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
