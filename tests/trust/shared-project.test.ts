import { readdirSync } from "node:fs";
import { open } from "node:fs/promises";
import { join } from "node:path";
import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { behaviour, PROJECT, read, scratch, writeFiles } from "../host/scratch.ts";
import { newEditor } from "./editor.ts";

// Every change writes a note that is used only once, such as "<12>", so each can be followed to the disk and beyond.

const PATHS = ["a.behaviour.json", "b.behaviour.json"];
const SEEDS = Array.from({ length: 3 * Number(process.env.SORTIE_FUZZ ?? 1) }, (_, at) => at + 1);
const STEPS = 150;
const tabs = [await newEditor(), await newEditor()];

const notesIn = (value) => new Set(JSON.stringify(value ?? null).match(/<\d+>/g));
const notesOf = (files) => notesIn(PATHS.map((path) => files.get(path).document));
const without = (notes, others) => [...notes].filter((note) => !others.has(note));
const statesIn = (holder) => (holder.states ?? []).flatMap((state) => [state, ...statesIn(state)]);

/** While `disk.isFull`, half of each write lands. As with a real disk, only a writer that goes on is told why. */
async function fillableDisk(folder) {
  const handle = await open(join(folder, "sortie.json"));
  await handle.close();
  const prototype = Object.getPrototypeOf(handle);
  const { write, writeFile } = prototype;
  const disk = { isFull: false };
  vi.spyOn(prototype, "write").mockImplementation(function (content) {
    return write.call(this, disk.isFull ? content.slice(0, content.length >> 1) : content);
  });
  vi.spyOn(prototype, "writeFile").mockImplementation(async function (content) {
    if (!disk.isFull) return writeFile.call(this, content);
    await this.write(content);
    throw Object.assign(new Error("no space"), { code: "ENOSPC" });
  });
  onTestFinished(() => vi.restoreAllMocks());
  return disk;
}

test.each(SEEDS)(
  "two editors and an outside writer lose no change unasked (seed %i)",
  async (seed) => {
    const dice = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: STEPS * 20 });
    const pick = (items) => items[dice.pop() % items.length];
    let count = 0;
    const newNote = () => `<${++count}>`;
    const machine = () =>
      behaviour({ id: "root", type: "machine", states: ["x", "y", "z"].map((id) => ({ id, note: newNote() })) });
    const folder = scratch({ "sortie.json": PROJECT, ...Object.fromEntries(PATHS.map((path) => [path, machine()])) });
    const disk = await fillableDisk(folder);
    const editors = [await tabs[0].open(folder), await tabs[1].open(folder)];
    const onDisk = () => notesIn(PATHS.map((path) => JSON.parse(read(folder, path))));

    /** Notes that reached the disk, and notes that someone replaced while looking at them. */
    const [saved, givenUp] = [onDisk(), new Set()];
    const giveUp = (notes) => [...notes].map((note) => givenUp.add(note));
    const tally = { answered: 0, failed: 0, merged: 0 };

    function change({ root }) {
      const states = statesIn(root);
      const state = pick(states);
      const holder = [root, ...states].find((each) => each.states?.includes(state));
      const kind = pick(["note", "note", "note", "add", "remove", "move"]);
      if (kind === "add" || !state) root.states = [...(root.states ?? []), { id: `new${++count}`, note: newNote() }];
      else if (kind === "note" || holder.states.length < 2) {
        giveUp([state.note]);
        state.note = newNote();
      } else {
        holder.states.splice(holder.states.indexOf(state), 1);
        const target = pick([root, ...statesIn(root)]);
        if (kind === "move") target.states = [...(target.states ?? []), state];
        else giveUp(notesIn(state));
      }
    }

    function answerWith(editor, sides) {
      editor.answer = ({ files, answers }) => {
        const side = pick(sides);
        if (!answers[side]) return undefined;
        tally.answered++;
        for (const clash of files.flatMap(({ clashes }) => clashes))
          giveUp(without(notesIn(side === "mine" ? clash.theirs : clash.mine), notesIn(clash[side])));
        return side;
      };
    }

    async function save(editor) {
      const { files, saved: base } = editor.state();
      const edited = without(notesOf(files), notesOf(base));
      if (!(await editor.save())) return false;
      for (const note of edited) saved.add(note);
      if (without(notesOf(editor.state().files), notesOf(files)).length > 0) tally.merged++;
      return true;
    }

    async function travel(editor, way) {
      const { files, undoSteps, redoSteps } = editor.state();
      const step = (way === "undo" ? undoSteps : redoSteps).at(-1);
      if (!step) return;
      const [from, to] = (way === "undo" ? [step.after, step.before] : [step.before, step.after]).map((each) =>
        notesOf(each.files),
      );
      await editor[way]();
      if (editor.state().undoSteps === undoSteps) return expect(editor.state().files).toBe(files);
      // All or nothing: no note that the step wrote is left, in any file.
      expect(without(from, to).filter((note) => notesOf(editor.state().files).has(note))).toEqual([]);
      giveUp(without(from, to));
    }

    const actions = {
      edit: (editor) => editor.edit(pick(PATHS), change),
      editBoth: (editor) =>
        editor.editProject("Both", (files) => PATHS.map((path) => files.update("behaviour", path, change))),
      save,
      saveAtOnce: () => Promise.all(editors.map(save)),
      async saveToFullDisk(editor) {
        const before = PATHS.map((path) => read(folder, path));
        disk.isFull = true;
        if (!(await editor.save())) tally.failed++;
        disk.isFull = false;
        expect(PATHS.map((path) => read(folder, path))).toEqual(before);
      },
      undo: (editor) => travel(editor, "undo"),
      redo: (editor) => travel(editor, "redo"),
      refresh: (editor) => editor.refresh(),
      writeOutside() {
        const path = pick(PATHS);
        const document = JSON.parse(read(folder, path));
        change(document);
        writeFiles(folder, { [path]: document });
      },
    };

    for (const editor of editors) answerWith(editor, ["mine", "theirs", undefined]);
    for (let step = 0; step < STEPS; step++) {
      const name = pick([...Object.keys(actions), "edit", "edit", "save"]);
      const shown = editors.map((editor) => notesOf(editor.state().files));
      await actions[name](pick(editors));
      const now = onDisk();
      for (const note of now) saved.add(note);
      expect(without(without(saved, now), givenUp), `lost from the disk by ${name}, step ${step}`).toEqual([]);
      for (const [at, editor] of editors.entries()) {
        const gone = without(shown[at], notesOf(editor.state().files));
        expect(without(gone, givenUp), `lost from an editor by ${name}, step ${step}`).toEqual([]);
      }
    }

    for (const editor of editors) {
      answerWith(editor, ["mine", "theirs"]);
      expect(await save(editor)).toBe(true);
    }
    expect(without(without(saved, onDisk()), givenUp)).toEqual([]);
    for (const editor of editors) {
      await editor.refresh();
      expect([notesOf(editor.state().files), editor.isDirty(editor.state())]).toEqual([onDisk(), false]);
    }
    expect(readdirSync(folder)).toEqual([...PATHS, "sortie.json"]);
    expect(Math.min(...Object.values(tally)), JSON.stringify(tally)).toBeGreaterThan(0);
  },
  60_000,
);
