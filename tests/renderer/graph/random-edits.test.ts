import fc from "fast-check";
import { expect, test } from "vitest";
import { redo, undo, useDocuments } from "../../../renderer/model/document/index.ts";
import { visitsIn } from "../../../renderer/model/graph/edits/clipping.ts";
import { centreOf } from "../../../renderer/model/graph/scene/geometry.ts";
import { labelsOf } from "../../../renderer/views/graph/commands/context.ts";
import { readProjectFile } from "../../../schemas/files/read.ts";
import { fileOf, load, run, texts, view } from "./designer.ts";
import { largeTree } from "./large.ts";
import { mission } from "./mission.ts";

const COMMANDS = `add decorate connect change-source wrap-nodes wrap-states change-type move-into extract inline earlier later
  initial detach disable delete cut copy paste duplicate collapse comment frame unframe align nudge-left open leave`;
const GESTURES = ["drag", "drop on a line", "pull a line"];

const step = fc.record({
  action: fc.constantFrom(...COMMANDS.split(/\s+/), ...GESTURES),
  picks: fc.array(fc.nat(999), { minLength: 1, maxLength: 2 }),
  choice: fc.nat(999),
});

async function perform({ action, picks, choice }) {
  const { rules } = view();
  const { cards, arrows } = rules.scene;
  const among = (list, number) => list[number % list.length];
  const [held, other] = [among(cards, picks[0]), among(cards, choice)];
  if (!GESTURES.includes(action)) {
    const shown = [...cards, ...labelsOf(rules.scene), ...(fileOf("a").document.editor?.notes ?? [])];
    const ids = new Set(picks.flatMap((number) => among(shown, number)?.id ?? []));
    return run(action, [...ids], (choices) => among(choices, choice));
  }
  if (!held) return;
  const drag = { ids: [held.id], by: { x: other.box.x - held.box.x, y: 40 }, pointer: centreOf(other.box) };
  const arrow = among(arrows, choice);
  const link = arrow ? { ...arrow, id: arrow.label.id } : { id: other.id, from: other.parent, to: other.id };
  if (action === "pull a line") held.connects && rules.connect(held.id, other);
  else if (rules.canDrag(held)) rules.drop(drag, action !== "drag" && rules.fitsInto(drag, link) ? link : undefined);
}

test("the node that a decision puts round a copy takes no id of another copy", async () => {
  const wait = (id) => ({ id, type: "wait", params: { seconds: 1 } });
  const branch = { id: "goal-action", type: "goal-action", children: [wait("second")] };
  const root = { id: "goals", type: "goals", children: [wait("first"), branch] };
  load({ a: { format: "sortie.behaviour", version: 1, root } });
  await run("duplicate", ["first", "goal-action"]);
  const ids = visitsIn(fileOf("a").document).map(({ element }) => element.id);
  expect([ids.length, new Set(ids).size]).toEqual([8, 8]);
});

test.each([
  ["machine", mission],
  ["tree", largeTree(12)],
])(
  "random edits to a %s keep it loadable, and undo and redo restore the bytes",
  async (_kind, behaviour) => {
    const labels = new Set();
    const property = fc.asyncProperty(fc.array(step, { minLength: 30, maxLength: 40 }), async (steps) => {
      load({ a: behaviour });
      const first = texts();
      for (const each of steps) {
        await perform(each);
        for (const [path, text] of Object.entries(texts())) {
          const { problems, document } = readProjectFile(path, text);
          expect(problems).toEqual([]);
          const visits = visitsIn(document);
          expect(new Set(visits.map(({ element }) => element.id)).size, "ids are unique").toBe(visits.length);
        }
      }
      const last = texts();
      const made = useDocuments.getState().undoSteps;
      for (const { label } of made) labels.add(label);
      made.forEach(undo);
      expect(texts()).toEqual(first);
      made.forEach(redo);
      expect(texts()).toEqual(last);
    });
    await fc.assert(property, { seed: 4, numRuns: 40 });
    expect([...labels]).toEqual(expect.arrayContaining(["Paste", "Duplicate", "Extract subtree", "Delete", "Reorder"]));
  },
  60_000,
);
