import { expect, test } from "vitest";
import { arrangeSlots, mirrorSlots, reorderSlot } from "../../../renderer/model/level/formation-edits.ts";
import { PRESETS, presetPlaces } from "../../../renderer/model/level/formation-presets.ts";
import { distance } from "../../../renderer/model/world/canvas/geometry.ts";

test.each(PRESETS)("a %s keeps its slots a spacing from each other and from the anchor", (preset) => {
  for (let count = 1; count <= 12; count++) {
    const places = [[0, 0], ...presetPlaces(preset, count, 4)];
    const gaps = places.flatMap((a, index) => places.slice(index + 1).map((b) => distance(a, b)));
    expect(places).toHaveLength(count + 1);
    expect(Math.min(...gaps)).toBeGreaterThan(3.98);
  }
});

test("a line fills from the middle outwards", () => {
  expect(presetPlaces("line", 5, 2).map(([, y]) => y)).toEqual([0, 2, -2, 4, -4]);
});

test("arranging keeps ranks and roles", () => {
  const formation = { slots: [{ id: "lead", at: [0, 0], role: "chaser", rank: 2 }] };
  arrangeSlots(formation, [
    [1, 1],
    [2, 2],
  ]);
  expect(formation.slots).toEqual([
    { id: "lead", at: [1, 1], role: "chaser", rank: 2 },
    { id: "slot-1", at: [2, 2] },
  ]);
});

test("mirroring never puts two slots in one place", () => {
  const formation = {
    slots: [
      { id: "a", at: [0, 5] },
      { id: "b", at: [3, 4], role: "flanker" },
    ],
  };
  expect(mirrorSlots(formation, [...formation.slots], "x")).toEqual(["slot-1"]);
  expect(formation.slots[2]).toEqual({ id: "slot-1", at: [-3, 4], role: "flanker" });
  expect(mirrorSlots(formation, [...formation.slots], "x")).toEqual([]);
});

test("the fill order is the order in the file", () => {
  const formation = { slots: ["a", "b", "c"].map((id) => ({ id, at: [0, 0] })) };
  reorderSlot(formation, "c", 0);
  expect(formation.slots.map((slot) => slot.id)).toEqual(["c", "a", "b"]);
});
