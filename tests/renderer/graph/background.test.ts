import { beforeEach, expect, test } from "vitest";
import { editBehaviour } from "../../../renderer/model/graph/edits/basics.ts";
import { extractSubtree, inlineSubtree } from "../../../renderer/model/graph/edits/subtree-edits.ts";
import { BACKGROUND, crumbsOf } from "../../../renderer/model/graph/scene/canvas.ts";
import { fileOf, lastNotice, load, pathOf, run, show, view } from "./designer.ts";

const shapeOf = ({ id, children }) => (children?.length ? `${id}(${children.map(shapeOf).join(" ")})` : id);
const background = () => (fileOf("a").document.background ?? []).map(shapeOf).join(" ");
const note = { id: "note", type: "add-item", params: { list: "hits", value: "event.amount" } };

beforeEach(() => {
  const hear = { id: "hear", type: "on-event", params: { event: "hit" }, children: [note] };
  load({
    a: {
      variables: { hits: { type: "list", of: "number" } },
      background: [hear, { id: "wait", type: "wait", params: { seconds: 1 } }],
      root: { id: "root", type: "sequence", children: [{ id: "call", type: "subtree", params: { behaviour: "b" } }] },
    },
    b: { background: [{ id: "beside", type: "succeed" }], root: { id: "root", type: "succeed" } },
    c: { variables: { hits: { type: "list", of: "point" } }, root: { id: "root", type: "sequence" } },
  });
  show("a", BACKGROUND);
});

test.each([
  ["earlier", "wait", undefined, "wait hear(note)"],
  ["delete", "note", undefined, "wait"],
  ["delete", "hear", undefined, "note wait"],
  ["duplicate", "note", undefined, "hear(note) hear-2(note-2) wait"],
  ["decorate", "wait", "Cooldown", "hear(note) cooldown(wait)"],
])("in the background, %s on %s", async (command, id, answer, expected) => {
  await run(command, [id], answer);
  expect(background()).toBe(expected);
});

test("a new node joins the background, with an id that neither it nor the root has", () => {
  view().rules.add({ node: "sequence" });
  show("a");
  view().rules.add({ node: "wait" });
  expect(background()).toBe("hear(note) wait sequence");
  expect(shapeOf(fileOf("a").document.root)).toBe("root(call wait-2)");
  expect(crumbsOf(fileOf("a").document, "note").map(({ name }) => name)).toEqual(["Background", "Add to list"]);
});

test("a pasted list keeps apart from one of its name that holds other things", async () => {
  await run("copy", ["note"]);
  show("c");
  await run("paste", ["root"]);
  const { variables, root } = fileOf("c").document;
  expect([variables.hits.of, variables.hits2.type, root.children[0].children[0].params.list]).toEqual([
    "point",
    "list",
    "hits2",
  ]);
});

test("what reads an event is extracted only along with its listener", () => {
  extractSubtree(pathOf("a"), "note", "Part");
  expect(lastNotice()).toMatch(/a subtree is not given that event/);
  extractSubtree(pathOf("a"), "hear", "Part");
  expect(background()).toBe("part wait");
  expect(fileOf("part").document.variables.hits).toMatchObject({ type: "list", scope: "input" });
  editBehaviour(pathOf("a"), "Inline", (draft) => inlineSubtree(draft, "part", "a"));
  expect([background(), Object.keys(fileOf("a").document.variables)]).toEqual(["hear(note) wait", ["hits"]]);
});

test("a subtree with a background is not inlined without it", () => {
  editBehaviour(pathOf("a"), "Inline", (draft) => inlineSubtree(draft, "call", "a"));
  expect(lastNotice()).toMatch(/has a background/);
  expect(shapeOf(fileOf("a").document.root)).toBe("root(call)");
});
