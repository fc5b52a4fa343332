// A recording has what the nodes that a game runs itself did, but not their words.
import { expect, test } from "vitest";
import { exportedFiles } from "../../host/export/export-project.ts";
import { planNodes } from "../../runtime/decisions.ts";
import { defineNode } from "../../runtime/index.ts";
import { loadPrograms } from "../../runtime/programs.ts";
import { startRecorder } from "../../runtime/recorder.ts";
import { assembleProject } from "../../schemas/project.ts";
import { blankDocument } from "../../schemas/templates.ts";
import { behaviour, node, parent, wait } from "../runtime/builders.ts";
import { opened, reasonFor, tickFor } from "./flown.ts";

const lastOnly = defineNode({
  type: "last-only",
  label: "Last only",
  category: "composites",
  description: "",
  children: "many",
  params: {},
  tick: (run, { children }) => run.tick(children.at(-1)),
});

function recorded(document, ticks) {
  const catalogue = { ...blankDocument("catalogue"), nodes: [{ type: "last-only", kind: "composite" }] };
  const project = assembleProject([
    { kind: "behaviour", name: "main", document },
    { kind: "catalogue", name: "game", document: catalogue },
  ]);
  const runtime = loadPrograms(exportedFiles(project, "cpp")[0].text, { nodes: [lastOnly, ...planNodes] });
  const recorder = startRecorder(runtime);
  runtime.add("main");
  tickFor(runtime, ticks);
  return opened(recorder.file());
}

test("a game's composite is not said to have passed or finished a child that it never ran", () => {
  const run = recorded(behaviour(parent("pick", "last-only", wait("first", 1), wait("second", 1))), 3);
  for (const tick of [0, 2])
    expect(reasonFor(run, "main-1", tick, "first").text).toBe("“first” did not run: “pick” ran only “second”.");
});

test("what a Plan only imagines is neither cited nor taken for a write", () => {
  const action = (id, when, variable, value) =>
    node(id, "plan-action", { when, effects: [{ variable, value }] }, wait(`do-${id}`, 0.1));
  const actions = [action("dig", "hasKey", "gold", "gold + 1"), action("fetch", undefined, "hasKey", "true")];
  const run = recorded(
    behaviour(node("plan", "plan", { goal: "gold >= 2" }, ...actions), { gold: 0, hasKey: false }),
    10,
  );
  expect(reasonFor(run, "main-1", 2, "plan").text).toMatch(/needs gold >= 2, and it was 0\.$/);
  expect(reasonFor(run, "main-1", 0, "dig").text).toMatch(/passed it over: it needs hasKey, and it was false\.$/);
  expect(reasonFor(run, "main-1", 9, "fetch").text).toBe("“fetch” did not run: “plan” ran only “dig”.");
  expect(run.inquiry.lastWrite("main-1", 10, "gold")).toBeUndefined();
  expect(run.inquiry.lastWrite("main-1", 10, "hasKey")).toMatchObject({ by: { id: "fetch" } });
});
