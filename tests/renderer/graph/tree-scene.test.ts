import { readdirSync, readFileSync } from "node:fs";
import { produce } from "immer";
import { expect, test } from "vitest";
import { indexOf } from "../../../renderer/model/graph/scene/behaviour-index.ts";
import { canvasInside } from "../../../renderer/model/graph/scene/canvas.ts";
import { isInView, roomIn, viewToFit } from "../../../renderer/model/graph/scene/framing.ts";
import { overlaps } from "../../../renderer/model/graph/scene/geometry.ts";
import { NO_FOLDS } from "../../../renderer/model/graph/scene/scene.ts";
import { treeScene } from "../../../renderer/model/graph/scene/tree-scene.ts";
import { largeTree } from "./large.ts";

const sceneOf = (behaviour, direction = "right", folded = NO_FOLDS, inside = undefined) =>
  treeScene(behaviour, canvasInside(behaviour, inside), { direction, folded });
const clashesIn = (cards) =>
  cards.flatMap((a, at) => cards.slice(at + 1).flatMap((b) => (overlaps(a.box, b.box) ? `${a.id} on ${b.id}` : [])));

test.each(["right", "down"])("no two cards of a sample's tree overlap, running %s", (direction) => {
  const paths = readdirSync("samples", { recursive: true }).filter((path) => path.endsWith(".behaviour.json"));
  const scenes = paths.flatMap((path) => {
    const behaviour = JSON.parse(readFileSync(`samples/${path}`, "utf8"));
    const states = [...indexOf(behaviour).values()].filter(({ kind }) => kind === "state");
    return [undefined, ...states.map(({ element }) => element.id)]
      .filter((inside) => canvasInside(behaviour, inside).kind === "tree")
      .map((inside) => sceneOf(behaviour, direction, NO_FOLDS, inside));
  });
  expect(scenes.length).toBeGreaterThan(100);
  expect(scenes.flatMap(({ cards }) => clashesIn(cards))).toEqual([]);
});

test.each(["right", "down"])("a view of a large tree has all of its cards and few others, running %s", (direction) => {
  const scene = sceneOf(largeTree(3000), direction);
  const { x, y } = scene.cardOf("n700").box;
  const area = { x: x - 600, y: y - 400, width: 1200, height: 800 };
  const shown = scene.cardsIn(area);
  expect(shown).toEqual(expect.arrayContaining(scene.cards.filter(({ box }) => overlaps(box, area))));
  expect(shown.length).toBeLessThan(60);
});

test("an edited tree is laid out as if afresh", () => {
  const before = largeTree(90);
  sceneOf(before);
  const after = produce(before, ({ root }) => {
    root.children[1].children[2].name = "A name that is far longer than those of its siblings";
    root.children[3].children.pop();
  });
  for (const behaviour of [after, before])
    expect(sceneOf(behaviour).cards).toEqual(sceneOf(structuredClone(behaviour)).cards);
});

test("an unattached node does not lie on the tree that has grown over its place", () => {
  const editor = { loose: [{ node: { id: "spare", type: "fail" } }], positions: { spare: [230, 70] } };
  expect(clashesIn(sceneOf({ ...largeTree(9), editor }).cards)).toEqual([]);
});

test.each([5, 21, 3000])("a tree of %i nodes is fitted by folding, with its 12 px text no smaller than 11", (count) => {
  const [behaviour, screen] = [largeTree(count), { width: 640, height: 560 }];
  const folded = sceneOf(behaviour).foldsToFit(roomIn(screen));
  const { bounds, cards } = sceneOf(behaviour, "right", folded);
  const view = viewToFit(bounds, cards[0].box, screen);
  expect([12 * view.zoom >= 11, isInView(bounds, view, screen), folded.size > 0]).toEqual([true, true, count > 5]);
  expect(cards.reduce((sum, { hides = 0 }) => sum + 1 + hides, 0)).toBe(count);
});
