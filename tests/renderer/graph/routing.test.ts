import Elk from "elkjs/lib/elk.bundled.js";
import { produce } from "immer";
import { expect, test } from "vitest";
import { makeRoom } from "../../../renderer/model/graph/edits/make-room.ts";
import { moveState } from "../../../renderer/model/graph/edits/state-edits.ts";
import { routeArrows } from "../../../renderer/model/graph/routing/route-arrows.ts";
import { canvasInside } from "../../../renderer/model/graph/scene/canvas.ts";
import { contains, inflate, overlaps, segmentsOf } from "../../../renderer/model/graph/scene/geometry.ts";
import { layOutMachine } from "../../../renderer/model/graph/scene/machine-layout.ts";
import { machineScene } from "../../../renderer/model/graph/scene/machine-scene.ts";
import { machineFaces } from "../../../renderer/model/graph/scene/state-faces.ts";
import { treeScene } from "../../../renderer/model/graph/scene/tree-scene.ts";
import { mission } from "./mission.ts";

const pairs = (items) => items.flatMap((a, at) => items.slice(at + 1).map((b) => [a, b]));
const isOnBorder = (box, spot) => contains(box, spot) && !contains(inflate(box, -0.5), spot);

async function draw(behaviour, positions?) {
  const { faces, arrows } = machineFaces(behaviour, behaviour.root);
  const placed = positions ? new Map(Object.entries(positions)) : await layOutMachine(new Elk(), faces, arrows);
  const { cards } = machineScene(faces, arrows, (key) => placed.get(key));
  return { cards, arrows, routes: routeArrows(cards, arrows) };
}

function expectClean({ cards, arrows, routes }) {
  const solids = cards.map((card) => ({ ...card.box, ...card.header }));
  const boxOf = (id) => cards.find((card) => card.id === id).box;
  expect(
    pairs([...solids, ...[...routes.values()].map((route) => route.label)]).filter(([a, b]) => overlaps(a, b)),
  ).toEqual([]);
  for (const { key, from, to } of arrows) {
    const { points } = routes.get(key);
    expect([isOnBorder(boxOf(from), points[0]), isOnBorder(boxOf(to), points.at(-1))], key).toEqual([true, true]);
    expect(
      segmentsOf(points).filter(
        (piece) => piece.width * piece.height > 0 || solids.some((box) => overlaps(box, piece)),
      ),
      key,
    ).toEqual([]);
  }
}

const flat = (links) => ({
  root: {
    id: "root",
    type: "machine",
    states: Object.entries(links).map(([id, targets]) => ({
      id,
      transitions: [...targets].map((to) => ({ id: id + to, to, on: "something" })),
    })),
  },
});

test("after auto-layout nothing overlaps, and no arrow crosses a card", async () => {
  expectClean(await draw(mission));
  expectClean(await draw(flat({ a: "bcd", b: "acd", c: "abd", d: "abc" })));
});

test("an arrow goes round a card in its way", async () => {
  const picture = await draw(flat({ a: "c", b: "", c: "" }), { a: [0, 0], b: [300, 0], c: [600, 0] });
  expectClean(picture);
  expect([...picture.routes.values()][0].points.length).toBeGreaterThan(2);
});

test.each([[[400, 0]], [[0, 200]]])("two arrows between the same states are straight and apart: %j", async (b) => {
  const picture = await draw(flat({ a: "b", b: "a" }), { a: [0, 0], b });
  expectClean(picture);
  const [there, back] = [...picture.routes.values()].map((route) => segmentsOf(route.points));
  expect([there.length, back.length, overlaps(inflate(there[0], 20), back[0])]).toEqual([1, 1, false]);
});

test("a label that does not fit between close states is taken round", async () => {
  expectClean(await draw(flat({ a: "b", b: "" }), { a: [0, 0], b: [240, 0] }));
});

test("labels are in words, loops stay on their card, and a collapsed state takes its children's arrows", async () => {
  const open = await draw(mission);
  expect(open.arrows.find(({ label }) => label.id === "lose").label.text).toBe("range > 40 m for 2 s");
  expect(open.cards.find(({ id }) => id === "search").rows).toMatchObject([{ id: "loop", priority: 2, loops: true }]);
  const closed = await draw({ ...mission, editor: { collapsed: ["mission"] } });
  expect(closed.arrows.find(({ label }) => label.id === "home")).toMatchObject({ from: "mission", to: "land" });
});

test("a state that becomes a parent moves its neighbours aside", async () => {
  const before = {
    ...flat({ a: "", b: "", c: "", d: "" }),
    editor: { positions: { a: [0, 0], b: [260, 0], c: [0, 150], d: [600, 600] } },
  };
  const { cards } = await draw(before, before.editor.positions);
  const after = produce(before, (draft) => {
    moveState(draft, "d", "a");
    draft.editor.positions.d = [60, 86];
    makeRoom(draft, "root", cards);
  });
  const outer = (await draw(after, after.editor.positions)).cards.filter((card) => !card.parent);
  expect(pairs(outer).filter(([a, b]) => overlaps(a.box, b.box))).toEqual([]);
});

test("a tree's numbers and left-to-right order are the order in the file", () => {
  const { cards } = treeScene(mission, canvasInside(mission, "follow"));
  expect(
    cards
      .slice(1)
      .sort((a, b) => a.box.x - b.box.x)
      .map(({ id, order }) => order + id),
  ).toEqual(["1a", "2b", "3c"]);
  expect(pairs(cards).filter(([a, b]) => overlaps(a.box, b.box))).toEqual([]);
});
