import { beforeEach, expect, test } from "vitest";
import { undo } from "../../../renderer/model/document/index.ts";
import { centreOf } from "../../../renderer/model/graph/scene/geometry.ts";
import { fileOf, load, run, view } from "./designer.ts";

const wait = (id) => ({ id, type: "wait", params: { seconds: 1 } });
const round = (type, child, id = type) => ({ id, type, children: [child] });
const shapeOf = ({ id, children }) => (children?.length ? `${id}(${children.map(shapeOf).join(" ")})` : id);
const shape = () => shapeOf(fileOf("a").document.root);
const card = (id) => view().rules.scene.cardOf(id);
const START = "root(repeat(invert(a)) b pick(option(retry(c)) other(d)))";

function dropOn(id, targetId) {
  const [from, pointer] = [id, targetId].map((each) => centreOf(card(each).box));
  view().rules.drop({ ids: [id], by: { x: pointer.x - from.x, y: pointer.y - from.y }, pointer });
}

beforeEach(() => {
  const options = [round("option", round("retry", wait("c"))), round("option", wait("d"), "other")];
  const pick = { id: "pick", type: "utility-selector", children: options };
  load({
    a: {
      root: { id: "root", type: "sequence", children: [round("repeat", round("invert", wait("a"))), wait("b"), pick] },
    },
  });
});

test("decorators lie on the card that they wrap, outermost on top", () => {
  const [repeat, invert, a] = ["repeat", "invert", "a"].map(card);
  expect([repeat, invert, a].map(({ role, box }) => [role, box.x, box.y])).toEqual([
    ["badge", a.box.x, invert.box.y - repeat.box.height],
    ["badge", a.box.x, a.box.y - invert.box.height],
    ["node", a.box.x, card("root").box.y],
  ]);
});

test.each([
  ["decorate", "b", "Cooldown", "root(repeat(invert(a)) cooldown(b) pick(option(retry(c)) other(d)))"],
  ["decorate", "a", "Cooldown", "root(cooldown(repeat(invert(a))) b pick(option(retry(c)) other(d)))"],
  ["decorate", "c", "Cooldown", "root(repeat(invert(a)) b pick(option(cooldown(retry(c))) other(d)))"],
  ["later", "repeat", undefined, "root(invert(repeat(a)) b pick(option(retry(c)) other(d)))"],
  ["earlier", "invert", undefined, "root(invert(repeat(a)) b pick(option(retry(c)) other(d)))"],
  ["later", "invert", undefined, START],
  ["earlier", "retry", undefined, START],
  ["later", "a", undefined, "root(b repeat(invert(a)) pick(option(retry(c)) other(d)))"],
  ["later", "option", undefined, "root(repeat(invert(a)) b pick(other(d) option(retry(c))))"],
  ["delete", "repeat", undefined, "root(invert(a) b pick(option(retry(c)) other(d)))"],
  ["delete", "a", undefined, "root(b pick(option(retry(c)) other(d)))"],
  ["delete", "option", undefined, "root(repeat(invert(a)) b pick(other(d)))"],
  ["detach", "a", undefined, "root(b pick(option(retry(c)) other(d)))"],
  ["duplicate", "d", undefined, "root(repeat(invert(a)) b pick(option(retry(c)) other(d) other-2(d-2)))"],
])("%s on %s", async (command, id, answer, expected) => {
  await run(command, [id], answer);
  expect(shape()).toBe(expected);
  undo();
  expect(shape()).toBe(START);
});

test.each([
  ["repeat", "invert", "root(invert(repeat(a)) b pick(option(retry(c)) other(d)))"],
  ["invert", "repeat", "root(invert(repeat(a)) b pick(option(retry(c)) other(d)))"],
  ["invert", "a", START],
  ["repeat", "b", "root(invert(a) repeat(b) pick(option(retry(c)) other(d)))"],
  ["invert", "other", "root(repeat(a) b pick(option(retry(c)) other(invert(d))))"],
  ["invert", "root", "invert(root(repeat(a) b pick(option(retry(c)) other(d))))"],
  ["a", "b", "root(b repeat(invert(a)) pick(option(retry(c)) other(d)))"],
  ["other", "option", "root(repeat(invert(a)) b pick(other(d) option(retry(c))))"],
])("%s dropped on %s", (id, target, expected) => {
  dropOn(id, target);
  expect(shape()).toBe(expected);
  undo();
  expect(shape()).toBe(START);
});

test("a decorator from the palette lands on the card under the mouse", () => {
  view().rules.add({ node: "cooldown" }, { at: centreOf(card("b").box) });
  expect(shape()).toContain("cooldown(b)");
});
