import { chmodSync, existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { behaviour, PROJECT, read, scratch, writeFiles } from "../host/scratch.ts";
import { newEditor } from "./editor.ts";

const [GUARD, ACE, OTHER] = ["guard.behaviour.json", "ace.agent.json", "other.agent.json"];
const number = (value) => ({ type: "number", default: value });
const guard = (variables) => behaviour({ id: "root", type: "wait", params: { seconds: 1 } }, { variables });
const agent = (fields) => ({ format: "sortie.agent", version: 1, body: "drone", behaviour: "guard", ...fields });
const tab = await newEditor();

async function opened() {
  const folder = scratch({
    "sortie.json": PROJECT,
    [GUARD]: guard({ range: number(1), pace: number(2) }),
    [ACE]: agent({ variables: { range: 5 } }),
    [OTHER]: agent(),
  });
  const editor = await tab.open(folder);
  const outside = (files) => writeFiles(folder, files);
  return { folder, editor, outside, onDisk: (path) => JSON.parse(read(folder, path)) };
}

const setDefault = (editor, name, value) => editor.edit(GUARD, (draft) => (draft.variables[name].default = value));

function renameRange(editor) {
  editor.editProject("Rename", (files) => {
    files.update("behaviour", GUARD, (draft) => (draft.variables = { reach: number(1), pace: number(2) }));
    files.update("agent", ACE, (draft) => (draft.variables = { reach: 5 }));
  });
}

test("a save merges a change that no watcher saw, and undo takes back only the editor's own", async () => {
  const { editor, outside, onDisk } = await opened();
  setDefault(editor, "range", 10);
  outside({ [GUARD]: guard({ range: number(1), pace: number(20) }) });
  expect([await editor.save(), editor.asked]).toEqual([true, []]);
  expect(onDisk(GUARD).variables).toEqual({ range: number(10), pace: number(20) });
  await editor.undo();
  expect(editor.document(GUARD).variables).toEqual({ range: number(1), pace: number(20) });
});

test("a clash asks nothing by itself, and dismissing the question saves nothing", async () => {
  const { editor, outside, onDisk } = await opened();
  setDefault(editor, "range", 10);
  outside({ [GUARD]: guard({ range: number(99) }) });
  await editor.refresh();
  expect([[...editor.state().conflicts.keys()], editor.asked]).toEqual([[GUARD], []]);
  expect(await editor.save()).toBe(false);
  expect(editor.asked[0].files[0].clashes).toEqual([
    { place: ["variables", "range", "default"], mine: 10, theirs: 99 },
  ]);
  expect([onDisk(GUARD).variables.range, editor.document(GUARD).variables.range]).toEqual([number(99), number(10)]);
});

test.each([
  ["mine", 10, 99],
  ["theirs", 99, 10],
])("choosing %s keeps the other changes, and the losing side in a copy and in undo", async (side, won, lost) => {
  const { editor, outside, onDisk } = await opened();
  setDefault(editor, "range", 10);
  outside({ [GUARD]: guard({ range: number(99), pace: number(20) }) });
  editor.answer = () => side;
  await editor.save();
  expect(onDisk(GUARD).variables).toEqual({ range: number(won), pace: number(20) });
  const copy = editor.useNotices.getState().toasts.at(-1).message.split("kept in ")[1];
  expect(JSON.parse(read(copy)).variables.range).toEqual(number(lost));
  await editor.undo();
  expect(editor.document(GUARD).variables).toEqual({ range: number(lost), pace: number(20) });
});

test("a file that is caught half written is merged once it is whole", async () => {
  const { editor, outside } = await opened();
  setDefault(editor, "range", 10);
  for (const content of ["{ half", guard({ range: number(1), pace: number(20) })]) {
    outside({ [GUARD]: content });
    await editor.refresh();
  }
  expect(editor.state().conflicts.size).toBe(0);
  expect(editor.document(GUARD).variables).toEqual({ range: number(10), pace: number(20) });
});

test("what is being typed is not disturbed, and then clashes with a change to the same field", async () => {
  const { editor, outside } = await opened();
  const withdraw = editor.holdPending(() => expect.unreachable());
  outside({ [ACE]: agent({ note: "theirs" }) });
  await editor.refresh();
  withdraw();
  editor.edit(ACE, (draft) => (draft.note = "typed"));
  await expect.poll(() => editor.state().conflicts.has(ACE)).toBe(true);
});

test("comments on both sides survive a merge", async () => {
  const { folder, editor, outside } = await opened();
  const text = read(folder, GUARD);
  editor.setFileText(GUARD, text.replace('"default": 1', '"default": 10 // mine'));
  outside({ [GUARD]: text.replace('"default": 2', '"default": 20 // theirs') });
  await editor.save();
  expect(read(folder, GUARD)).toMatch(/10 \/\/ mine.*20 \/\/ theirs/s);
});

test("undoing a rename reaches a file that has changed on disk since", async () => {
  const { editor, outside } = await opened();
  renameRange(editor);
  await editor.save();
  outside({ [ACE]: agent({ note: "theirs", variables: { reach: 5 } }) });
  await editor.refresh();
  await editor.undo();
  expect([editor.document(ACE), editor.asked]).toEqual([agent({ note: "theirs", variables: { range: 5 } }), []]);
  await editor.redo();
  expect([editor.document(ACE).variables, editor.isDirty(editor.state())]).toEqual([{ reach: 5 }, false]);
});

test.each([
  ["replace", ACE],
  ["break", OTHER],
])("an undo that would %s a later change asks, and changes no file unless it may", async (harm, path) => {
  const { editor, outside } = await opened();
  renameRange(editor);
  await editor.save();
  outside({ [path]: agent({ variables: { reach: 7 } }) });
  await editor.refresh();
  await editor.undo();
  expect([editor.asked[0].message, editor.isDirty(editor.state())]).toEqual([expect.stringContaining(harm), false]);
  editor.answer = () => "theirs";
  await editor.undo();
  expect([editor.document(GUARD).variables.range, editor.document(ACE).variables]).toEqual([number(1), { range: 5 }]);
  await editor.redo();
  expect(editor.document(path).variables).toEqual({ reach: 7 });
});

test("a change from disk in the middle of a drag is not undone with it", async () => {
  const { editor, outside } = await opened();
  const gesture = editor.newGesture();
  const drag = (name) => editor.editFile("agent", ACE, "Drag", (draft) => (draft.name = name), { gesture });
  drag("a");
  outside({ [OTHER]: agent({ note: "theirs" }) });
  await editor.refresh();
  drag("b");
  await editor.undo();
  await editor.undo();
  expect([editor.document(ACE).name, editor.document(OTHER).note]).toEqual([undefined, "theirs"]);
});

test("an open file that is deleted on disk can be brought back, and an edited one is a clash", async () => {
  const { folder, editor } = await opened();
  editor.openTab(OTHER);
  editor.edit(ACE, (draft) => (draft.note = "mine"));
  for (const path of [ACE, OTHER]) rmSync(join(folder, path));
  await editor.refresh();
  expect([[...editor.state().deleted.keys()], [...editor.state().conflicts.keys()]]).toEqual([[OTHER], [ACE]]);
  editor.restoreDeleted();
  editor.answer = () => "mine";
  await editor.save();
  expect([ACE, OTHER].map((path) => existsSync(join(folder, path)))).toEqual([true, true]);
});

test("a file in a folder that cannot be read is not taken for deleted", async () => {
  const { editor, outside } = await opened();
  outside({ "inner/a.agent.json": agent() });
  await editor.refresh();
  const problems = [{ severity: "error", file: "inner", line: 1, column: 1, message: "Could not read this folder." }];
  editor.host.readFiles = async () => ({ ok: true, value: { files: [], problems } });
  await editor.refresh();
  expect([[...editor.state().files.keys()], editor.state().folderProblems]).toEqual([["inner/a.agent.json"], problems]);
});

async function reopenedWithDraft() {
  const { folder, editor, outside } = await opened();
  setDefault(editor, "range", 10);
  await editor.keepDraftsNow(editor.host);
  const [draft] = (await editor.host.drafts(folder)).value;
  await editor.undo();
  return { editor, outside, draft, restore: () => editor.restoreDraft(editor.host, folder, draft) };
}

test("restoring a draft keeps newer edits, made here or on disk", async () => {
  const { editor, outside, restore } = await reopenedWithDraft();
  outside({ [GUARD]: guard({ range: number(1), pace: number(20) }) });
  await editor.refresh();
  editor.edit(GUARD, (draft) => (draft.note = "newer"));
  expect(await restore()).toBe(true);
  expect(editor.document(GUARD)).toMatchObject({ note: "newer", variables: { range: number(10), pace: number(20) } });
});

test("a draft that clashes with a newer edit asks, as does one that does not say what it was based on", async () => {
  const { editor, draft, restore } = await reopenedWithDraft();
  setDefault(editor, "range", 50);
  expect([await restore(), editor.document(GUARD).variables.range]).toEqual([false, number(50)]);
  delete draft.files[0].baseText;
  editor.answer = () => "theirs";
  expect([await restore(), editor.document(GUARD).variables.range]).toEqual([true, number(10)]);
  expect(editor.asked).toHaveLength(2);
});

test("edits that were discarded are not kept again as the page closes", async () => {
  const { folder, editor } = await opened();
  setDefault(editor, "range", 10);
  await editor.keepDraftsNow(editor.host);
  await editor.discardDraft(editor.host);
  await editor.keepDraftsNow(editor.host);
  expect((await editor.host.drafts(folder)).value).toEqual([]);
});

const CAVE = "cave.level.json";
const cave = (...objects) => ({ format: "sortie.level", version: 1, bounds: { min: [-9, -9], max: [19, 9] }, objects });
const chain = (y) => [
  { id: "waypoint-1", type: "waypoint", at: [0, y], links: ["waypoint-2"] },
  { id: "waypoint-2", type: "waypoint", at: [9, y] },
];
/** Each link as the heights of its two ends. */
const linksIn = ({ objects }) =>
  objects.flatMap(({ at, links = [] }) => links.map((to) => [at[1], objects.find(({ id }) => id === to).at[1]])).sort();

test.each(["a save", "a draft"])("waypoints that both sides drew keep their own links through %s", async (how) => {
  const { folder, editor, outside } = await opened();
  outside({ [CAVE]: cave() });
  await editor.refresh();
  editor.edit(CAVE, (draft) => (draft.objects = chain(1)));
  await editor.keepDraftsNow(editor.host);
  const [draft] = (await editor.host.drafts(folder)).value;
  if (how === "a draft") await editor.undo();
  outside({ [CAVE]: cave(...chain(2)) });
  await editor.refresh();
  if (how === "a draft") await editor.restoreDraft(editor.host, folder, draft);
  expect(await editor.save()).toBe(true);
  expect(linksIn(editor.document(CAVE)).join(" ")).toBe("1,1 2,2");
  await editor.undo();
  expect([editor.document(CAVE).objects, editor.asked]).toEqual([chain(2), []]);
});

test("states and transitions that both sides added under one id stay apart", async () => {
  const { editor, outside } = await opened();
  const machine = (name) => {
    const added = name ? [{ id: "state-2", name }] : [];
    const transitions = name ? [{ id: "go", to: "state-2", after: 1 }] : [];
    return { id: "root", type: "machine", states: [{ id: "idle", transitions }, ...added] };
  };
  outside({ [GUARD]: behaviour(machine()) });
  await editor.refresh();
  editor.edit(GUARD, (draft) => (draft.root = machine("Flee")));
  outside({ [GUARD]: behaviour(machine("Hide")) });
  expect([await editor.save(), editor.asked]).toEqual([true, []]);
  const { states } = editor.document(GUARD).root;
  const targets = states[0].transitions.map(({ to }) => states.find(({ id }) => id === to).name);
  expect(targets.sort()).toEqual(["Flee", "Hide"]);
});

test("edits, tab and undo follow a file that is renamed on disk", async () => {
  const { folder, editor, outside, onDisk } = await opened();
  const renamed = "inner/watch.behaviour.json";
  editor.openTab(GUARD);
  setDefault(editor, "range", 10);
  outside({ [renamed]: { ...onDisk(GUARD), name: "Watch" } });
  rmSync(join(folder, GUARD));
  expect([await editor.save(), editor.state().activeTab]).toEqual([true, renamed]);
  expect(onDisk(renamed)).toMatchObject({ name: "Watch", variables: { range: number(10) } });
  await editor.undo();
  await editor.save();
  expect(onDisk(renamed)).toMatchObject({ name: "Watch", variables: { range: number(1) } });
  expect([existsSync(join(folder, GUARD)), editor.asked]).toEqual([false, []]);
});

test("a save that works takes down the notice of one that failed", async () => {
  const { folder, editor } = await opened();
  const failures = () => editor.useNotices.getState().toasts.filter(({ message }) => message.includes("read-only"));
  setDefault(editor, "range", 10);
  chmodSync(join(folder, GUARD), 0o444);
  expect([await editor.save(), failures().length]).toEqual([false, 1]);
  chmodSync(join(folder, GUARD), 0o644);
  expect([await editor.save(), failures().length]).toEqual([true, 0]);
});
