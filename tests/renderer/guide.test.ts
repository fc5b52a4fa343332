import { expect, test } from "vitest";
import { progressOf, STEPS } from "../../renderer/views/guide/steps.ts";
import { assembleProject } from "../../schemas/project.ts";

function isDone(step, states, initial?) {
  const project = assembleProject([
    { kind: "behaviour", name: "enemy", document: { root: { id: "root", type: "machine", initial, states } } },
    { kind: "agent", name: "enemy", document: { body: "drone", behaviour: "enemy" } },
    { kind: "scenario", name: "main", document: { level: "cave", agents: [{ id: "enemy", agentType: "enemy" }] } },
  ]);
  return STEPS[step - 1].isDone(progressOf(project, []));
}
const doing = (id, type, to?) => ({ id, do: { id: `${id}-does`, type }, transitions: to && [{ id: "way", to }] });

test("the guide waits until the state that the enemy begins in patrols", () => {
  expect(isDone(2, [doing("a", "patrol")])).toBe(true);
  expect(isDone(2, [{ id: "a" }, doing("b", "patrol")])).toBe(false);
  expect(isDone(2, [{ id: "a" }, doing("b", "patrol")], "b")).toBe(true);
  expect(isDone(2, [doing("a", "chase"), { id: "b" }])).toBe(false);
});

test("the guide takes neither a second patrol for a chase, nor an arrow that points backwards", () => {
  expect(isDone(6, [doing("a", "patrol"), doing("b", "chase")])).toBe(true);
  expect(isDone(6, [doing("a", "patrol"), doing("b", "patrol")])).toBe(false);
  expect(isDone(7, [doing("a", "patrol", "b"), doing("b", "chase")])).toBe(true);
  expect(isDone(7, [doing("a", "patrol"), doing("b", "chase", "a")])).toBe(false);
});
