import { describe, expect, test } from "vitest";
import { isDirty, redo, undo, useDocuments } from "../../../renderer/model/document/index.ts";
import { editBehaviour } from "../../../renderer/model/graph/edits/basics.ts";
import { snap } from "../../../renderer/model/graph/scene/align.ts";
import { indexOf } from "../../../renderer/model/graph/scene/behaviour-index.ts";
import { setParamAt } from "../../../renderer/views/inspector/fields/param-editor.ts";
import { checkAll } from "../../../simulator/index.ts";
import { clipboard, fileOf, lastNotice, load, pathOf, run, show, texts, view } from "./designer.ts";
import { largeMachine, largeTree } from "./large.ts";
import { mission } from "./mission.ts";

const get = (id, name = "a") => indexOf(fileOf(name).document).get(id)?.element;
const ids = (elements) => elements.map((element) => element.id);
const errors = () =>
  checkAll([...useDocuments.getState().files.values()]).filter(
    (each) => each.severity === "error" && each.file.startsWith("behaviours"),
  );
const check = (id, when) => ({ id, type: "condition", params: { when } });
const number = { type: "number", default: 3 };
const tree = (variables, ...children) => ({ variables, root: { id: "root", type: "sequence", children } });

describe("faults of similar tools", () => {
  test("a pasted node shares no data with the original", async () => {
    load({ a: tree({}, { id: "w", type: "wait", params: { seconds: { expr: "1" } } }) });
    await run("copy", ["w"]);
    await run("paste", ["w"]);
    await run("duplicate", ["w"]);
    expect(new Set(get("root").children.map((child) => child.params.seconds)).size).toBe(3);
    editBehaviour(pathOf("a"), "Edit", (draft) => setParamAt(draft, "w-2", ["seconds"], 9));
    expect(get("root").children.map(({ id, params }) => [id, params.seconds])).toEqual([
      ["w", { expr: "1" }],
      ["w-3", { expr: "1" }],
      ["w-2", 9],
    ]);
  });

  test("things copied together point at each other, and outer links are kept", async () => {
    const source = structuredClone(mission);
    source.root.states[0].states[1].transitions[0].when = "in('search') or in('land')";
    load({ a: source });
    await run("duplicate", ["search", "follow"]);
    expect(get("search-2").transitions.map(({ to }) => to)).toEqual(["follow-2", "search-2"]);
    expect(get("follow-2").transitions).toMatchObject([
      { to: "search-2", when: "in('search-2') or in('land')" },
      { to: "bomb" },
    ]);
    await run("duplicate", ["mission"]);
    expect(get(get("mission-2").initial)).toBe(get("mission-2").states[0]);
    expect(errors()).toEqual([]);
  });

  test("undo works at 3,000 nodes", async () => {
    load({ a: largeTree(3000) });
    const first = texts();
    await run("duplicate", ["n1"]);
    await run("delete", ["n2"]);
    const last = texts();
    undo();
    undo();
    expect([texts(), isDirty(useDocuments.getState())]).toEqual([first, false]);
    redo();
    redo();
    expect([texts(), get("n2")]).toEqual([last, undefined]);
  });

  test("moving a node changes only its position in the file", () => {
    load({ a: largeMachine(6) });
    const before = fileOf("a").text;
    view().rules.drop({ ids: ["n1"], by: { x: 16, y: 304 }, pointer: { x: 450, y: 320 } });
    expect(fileOf("a").text).not.toBe(before);
    expect(fileOf("a").text).toBe(before.replace('"n1": [400, 0]', '"n1": [416, 304]'));
  });

  test("numbers on the canvas equal the order in the file", async () => {
    load({ a: largeTree(5), b: mission });
    await run("later", ["n1"]);
    await run("earlier", ["n4"]);
    const drawn = view()
      .rules.scene.cards.slice(1)
      .sort((a, b) => a.box.y - b.box.y);
    expect(drawn.map(({ id, order }) => `${order} ${id}`)).toEqual(["1 n2", "2 n1", "3 n4", "4 n3"]);
    expect(ids(JSON.parse(fileOf("a").text).root.children)).toEqual(ids(drawn));
    show("b");
    await run("earlier", ["dive"]);
    const labels = view().rules.scene.arrows.filter(({ from }) => from === "follow");
    expect(labels.map(({ label }) => `${label.priority} ${label.id}`)).toEqual(["1 dive", "2 lose"]);
    expect(ids(get("follow", "b").transitions)).toEqual(["dive", "lose"]);
  });
});

test("pasting brings the variables that a file lacks, and renames one whose name has another type", async () => {
  const variables = Object.fromEntries(["kept", "clash", "__proto__", "unused"].map((name) => [name, number]));
  load({
    a: tree(variables, check("c", "kept + clash > `__proto__` and 'clash' == 'x'")),
    b: tree({ kept: { type: "number", default: 8 }, clash: { type: "boolean" } }),
  });
  await run("copy", ["c"]);
  show("b");
  await run("paste", []);
  expect(Object.keys(fileOf("b").document.variables).sort()).toEqual(["__proto__", "clash", "clash2", "kept"]);
  expect(fileOf("b").document.variables.kept.default).toBe(8);
  expect(get("c", "b").params.when).toBe("kept + clash2 > `__proto__` and 'clash' == 'x'");
  expect(errors()).toEqual([]);
});

test.each([
  ["a shopping list", "holds no states or nodes"],
  ['{ "format": "sortie.behaviour", "version": 1, "root": { "id": 7, "type": "wait" } }', '"id" must be text'],
  ['{ "format": "sortie.behaviour", "version": 99 }', "newer"],
])("pasting %s is refused with the reason", async (text, reason) => {
  load({ a: mission });
  clipboard.text = text;
  await run("paste", []);
  expect([lastNotice(), isDirty(useDocuments.getState())]).toEqual([expect.stringContaining(reason), false]);
});

test("states pasted into a tree get a machine, and a node pasted into a machine gets a state", async () => {
  load({ a: mission, b: tree({}, check("sure", "true")) });
  await run("copy", ["dead"]);
  show("b");
  await run("paste", []);
  expect(get("root", "b").children[1]).toMatchObject({ type: "machine", states: [{ id: "dead" }] });
  await run("cut", ["sure"]);
  show("a");
  await run("paste", ["land"]);
  expect([get("land").do.id, get("sure", "b")]).toEqual(["sure", undefined]);
});

test("extracting makes inputs of the variables, in one undo step, and inlining gives the tree back", async () => {
  const inner = { id: "part", type: "selector", children: [check("c", "range > alarm")] };
  load({ a: tree({ range: number, other: number, alarm: { ...number, scope: "team" } }, inner) });
  const first = texts();
  await run("extract", ["part"], "Look out");
  expect(fileOf("look-out").document.variables).toEqual({
    range: { ...number, scope: "input" },
    alarm: { ...number, scope: "team" },
  });
  expect(get("root").children).toMatchObject([{ type: "subtree", params: { behaviour: "look-out" } }]);
  expect(errors()).toEqual([]);
  undo();
  expect(texts()).toEqual(first);
  redo();
  await run("inline", ["look-out"]);
  expect(fileOf("a").text).toBe(first[pathOf("a")]);
});

test("inlining keeps a subtree's own variables apart, and follows its bindings", async () => {
  const input = { ...number, scope: "input" };
  const call = (params) =>
    tree({ own: number, far: number }, { id: "s", type: "subtree", params: { behaviour: "b", ...params } });
  const b = tree({ own: number, x: input, y: input }, check("c", "own + x > y"));
  load({ a: call({ x: { expr: "far" }, y: 7 }), b });
  await run("inline", ["s"]);
  expect([get("c").params.when, fileOf("a").document.variables.y.default]).toEqual(["own2 + far > y", 7]);
  load({ a: call({ x: { expr: "far + 1" } }), b });
  await run("inline", ["s"]);
  expect([lastNotice(), get("s").type]).toEqual([expect.stringContaining('The input "x"'), "subtree"]);
});

test("a node that tests a state outside it is not extracted", async () => {
  load({ a: { root: { id: "m", type: "machine", states: [{ id: "s", do: check("c", "in('s')") }] } } });
  await run("extract", ["s"], "Part");
  expect([lastNotice(), fileOf("part")]).toEqual([expect.stringContaining("in('s')"), undefined]);
});

test("wrapping keeps the place and the order, and a change of type leaves what does not fit unattached", async () => {
  load({ a: largeTree(5) });
  await run("wrap-nodes", ["n3", "n2"], "Repeat");
  expect(get("n0").children).toMatchObject([
    { id: "n1" },
    { type: "repeat", children: [{ type: "sequence", children: [{ id: "n2" }, { id: "n3" }] }] },
    { id: "n4" },
  ]);
  await run("change-type", ["n0"], "Timeout");
  expect(ids(get("n0").children)).toEqual(["n1"]);
  expect(fileOf("a").document.editor.loose.map(({ node }) => node.id)).toEqual(["repeat", "n4"]);
});

test("states are wrapped where they stand, and the machine starts where it did", async () => {
  load({ a: mission });
  await run("wrap-states", ["search", "bomb"]);
  expect(get("mission")).toMatchObject({ initial: "group", states: [{ initial: "search" }, { id: "follow" }] });
  expect([ids(get("group").states), errors()]).toEqual([["search", "bomb"], []]);
});

test("a state added on an arrow takes the trigger, and goes on when it is done", async () => {
  load({ a: mission });
  await run("add", ["spot"], "Wait");
  expect([get("spot").to, get("wait").transitions]).toMatchObject(["wait", [{ to: "follow", done: "any" }]]);
});

test("illegal links are refused with the reason", () => {
  load({ a: mission, b: largeTree(9) });
  const card = (id) => view().rules.scene.cards.find((each) => each.id === id);
  const attempts = [
    ["a", "land", "root", "cannot lead to it"],
    ["a", "dead", "land", "No transition can leave a final state"],
    ["b", "n5", "n6", "cannot have children"],
    ["b", "n5", "n1", "under itself"],
  ];
  for (const [name, from, to, reason] of attempts) {
    show(name);
    view().rules.connect(from, card(to));
    expect([lastNotice(), isDirty(useDocuments.getState())]).toEqual([expect.stringContaining(reason), false]);
  }
});

test("a collapsed node hides its branch, and frames and comments follow their cards", async () => {
  load({ a: largeTree(9) });
  await run("frame", ["n1", "n2"]);
  await run("comment", ["n5"]);
  await run("collapse", ["n1"]);
  expect(view().rules.scene.cards.map(({ hides }) => hides)).toEqual([undefined, 4, undefined, undefined, undefined]);
  await run("duplicate", ["n1"]);
  await run("delete", ["n1"]);
  expect(fileOf("a").document.editor.notes).toMatchObject([{ around: ["n2"] }, { beside: "n5-2" }]);
});

test("cards are aligned by command, and snap into line when dragged near it", async () => {
  load({ a: largeMachine(3) });
  await run("align", ["n0", "n2"], "Right edges");
  expect(fileOf("a").document.editor.positions.n0).toEqual([800, 0]);
  const box = { x: 0, y: 0, width: 100, height: 40 };
  expect(snap(box, { x: 43, y: 98 }, [{ ...box, x: 300, y: 101 }])).toMatchObject({
    by: { x: 40, y: 101 },
    guides: [{ y: 121 }],
  });
});

test("a node dropped on a state says what it replaced, if anything", () => {
  load({ a: { root: { id: "root", type: "machine", states: [{ id: "rest", name: "Rest" }] } } });
  function drop(node) {
    const { rules } = view();
    const { x, y } = rules.scene.cards.find(({ id }) => id === "rest").box;
    rules.add({ node }, { at: { x: x + 20, y: y + 20 } });
  }
  drop("wait");
  expect(lastNotice()).toBeUndefined();
  drop("fail");
  expect(lastNotice()).toBe("Fail replaced Wait in the state “Rest”. Undo brings it back.");
  undo();
  expect(get("rest").do.type).toBe("wait");
});
