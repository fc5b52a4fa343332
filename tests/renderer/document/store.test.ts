import { beforeEach, expect, test, vi } from "vitest";
import {
  documentOf,
  editFile,
  editProject,
  isBroken,
  isDirty,
  loadProject,
  newGesture,
  redo,
  saveProject,
  setFileText,
  undo,
  useDocuments,
  withEntry,
} from "../../../renderer/model/document/index.ts";
import { useNotices } from "../../../renderer/ui/notices.ts";
import { holdPending } from "../../../renderer/ui/pending.ts";

const [ACE, BROKEN, NOTED] = ["ace.agent.json", "broken.agent.json", "noted.agent.json"];
const ACE_TEXT = '{"body":"drone",   "version":1,"format":"sortie.agent"}';
const state = useDocuments.getState;
const nameOf = (path) => documentOf(state(), "agent", path).name;
const rename = (path, name, options?) =>
  editFile("agent", path, "Rename", (draft) => Object.assign(draft, { name }), options);
const disk = { saveFiles: vi.fn(async (_request) => ({ ok: true, value: "saved" })) };

beforeEach(() => {
  disk.saveFiles.mockClear();
  loadProject({
    folder: "project",
    files: [
      { path: ACE, text: ACE_TEXT },
      { path: BROKEN, text: "{ oops" },
      { path: NOTED, text: `// Keep me\n${ACE_TEXT}` },
    ],
  });
});

test("a save writes only the files that were edited", async () => {
  await saveProject(disk);
  expect(disk.saveFiles).not.toHaveBeenCalled();
  rename(ACE, "Ace");
  await saveProject(disk);
  expect(disk.saveFiles).toHaveBeenCalledWith({
    folder: "project",
    edits: [{ path: ACE, text: expect.stringContaining('"name": "Ace"'), base: ACE_TEXT }],
  });
  expect(isDirty(state())).toBe(false);
});

test("undoing back to the saved state is clean, with the first bytes", () => {
  rename(ACE, "Ace");
  undo();
  expect([isDirty(state()), state().files.get(ACE).text]).toEqual([false, ACE_TEXT]);
  redo();
  expect([isDirty(state()), nameOf(ACE)]).toEqual([true, "Ace"]);
});

test("a gesture is one step, unless a save falls within it", async () => {
  const gesture = newGesture();
  for (const name of ["a", "b"]) rename(ACE, name, { gesture });
  await saveProject(disk);
  for (const name of ["c", "d"]) rename(ACE, name, { gesture });
  undo();
  expect([nameOf(ACE), isDirty(state())]).toEqual(["b", false]);
  undo();
  expect(nameOf(ACE)).toBeUndefined();
});

test("an edit of several files is one step, and a broken file refuses all of it", () => {
  const change = (other) =>
    editProject("Both", (files) => {
      files.remove(ACE);
      files.update("agent", other, (draft) => Object.assign(draft, { name: "x" }));
    });
  expect([change(BROKEN), isDirty(state())]).toEqual([false, false]);
  expect([change(NOTED), state().files.has(ACE)]).toEqual([true, false]);
  undo();
  expect(isDirty(state())).toBe(false);
});

test("invalid text is kept, beside the last good document", () => {
  setFileText(ACE, "{ half");
  const file = state().files.get(ACE);
  expect([file.text, file.document.body, isBroken(file)]).toEqual(["{ half", "drone", true]);
  setFileText(ACE, ACE_TEXT);
  expect(isDirty(state())).toBe(false);
});

test("a save that would drop comments asks first", async () => {
  rename(NOTED, "x");
  const saving = saveProject(disk);
  await vi.waitFor(() => expect(useNotices.getState().question.message).toContain(NOTED));
  useNotices.getState().question.reply(undefined);
  expect(await saving).toBe(false);
  expect(disk.saveFiles).not.toHaveBeenCalled();
});

test("a failed save keeps the edits and says why", async () => {
  rename(ACE, "Ace");
  expect(await saveProject({ saveFiles: async () => ({ ok: false, message: "The disk is full." }) })).toBe(false);
  expect(isDirty(state())).toBe(true);
  expect(useNotices.getState().toasts.at(-1).message).toContain("The disk is full.");
});

test("a save takes in what is still being typed", async () => {
  const withdraw = holdPending(() => rename(ACE, "Typed"));
  await saveProject(disk);
  withdraw();
  expect(disk.saveFiles.mock.calls[0][0].edits[0].text).toContain("Typed");
});

test("__proto__ is a name like any other", () => {
  for (const name of ["__proto__", "speed"]) {
    editFile("agent", ACE, "Set", (draft) => Object.assign(draft, { variables: withEntry(draft.variables, name, 1) }));
  }
  expect(state().files.get(ACE).text).toContain('{ "__proto__": 1, "speed": 1 }');
});
