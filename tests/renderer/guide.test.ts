import { expect, test } from "vitest";
import { advance, progressOf, STEPS } from "../../renderer/views/guide/steps.ts";
import { assembleProject } from "../../schemas/project.ts";

function progressWith(states, initial?) {
  const project = assembleProject([
    { kind: "behaviour", name: "enemy", document: { root: { id: "root", type: "machine", initial, states } } },
    { kind: "agent", name: "enemy", document: { body: "drone", behaviour: "enemy" } },
    { kind: "scenario", name: "main", document: { level: "cave", agents: [{ id: "enemy", agentType: "enemy" }] } },
  ]);
  return { ...progressOf(project, []), waypoints: 3 };
}
const isDone = (step, states, initial?) => STEPS[step - 1].isDone(progressWith(states, initial));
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

const chasingWhen = (when) =>
  progressWith([{ ...doing("a", "patrol"), transitions: [{ id: "way", to: "b", when }] }, doing("b", "chase")]);
const stepsUpTo = (count) => [...Array(count).keys()];

test("the guide waits for the distance that it asked for, and lets it be changed afterwards", () => {
  for (const when of ["playerDistance < 10", "playerDistance < 3", "playerDistance < 300", "targetDistance < 30"])
    expect(advance(chasingWhen(when), stepsUpTo(7)).at, when).toBe(7);
  const { at, passed } = advance(chasingWhen("playerDistance < 30"), stepsUpTo(7));
  expect(at).toBe(9);
  expect(advance(chasingWhen("playerDistance < 50"), passed).at).toBe(9);
  expect(advance(chasingWhen(undefined), passed).at).toBe(7);
});

test("with no run, as after a reload, the guide goes on from where it was", () => {
  expect(advance(chasingWhen(undefined), []).at).toBe(3);
  expect(advance(chasingWhen(undefined), stepsUpTo(4)).at).toBe(7);
  expect(advance(progressWith([]), stepsUpTo(STEPS.length)).at).toBe(STEPS.length);
});
