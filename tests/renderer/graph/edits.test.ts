import { produce } from "immer";
import { expect, test } from "vitest";
import {
  addLoose,
  addToTree,
  attach,
  changeType,
  detach,
  setActivity,
} from "../../../renderer/model/graph/edits/node-edits.ts";
import { removeElements } from "../../../renderer/model/graph/edits/remove.ts";
import {
  addState,
  addTransition,
  moveState,
  nameNewState,
  resumeAt,
} from "../../../renderer/model/graph/edits/state-edits.ts";
import { indexOf } from "../../../renderer/model/graph/scene/behaviour-index.ts";
import { canvasInside, trailTo } from "../../../renderer/model/graph/scene/canvas.ts";
import { mission } from "./mission.ts";

const edited = (...steps) =>
  steps.reduce((behaviour, step) => produce(behaviour, (draft) => void step(draft)), mission);
const get = (behaviour, id) => indexOf(behaviour).get(id)?.element;
const ids = (elements) => elements.map((element) => element.id);

test("deleting a state takes the transitions to it, its loose nodes and an initial that named it", () => {
  const after = edited(
    (draft) => addLoose(draft, "search", { id: "spare", type: "fail" }, [1, 2]),
    (draft) => removeElements(draft, ["search"]),
  );
  expect([...indexOf(after).keys()].filter((id) => ["again", "lose", "climb", "spare", "dive"].includes(id))).toEqual([
    "dive",
  ]);
  expect(get(after, "mission").initial).toBeUndefined();
  expect(after.editor.positions).toEqual({});
});

test("a state keeps its transitions when it changes parent", () => {
  const after = edited((draft) => moveState(draft, "search", "land"));
  expect(ids(get(after, "land").states)).toEqual(["search"]);
  expect(ids(get(after, "search").transitions)).toEqual(["spot", "loop"]);
  expect(get(after, "mission").initial).toBeUndefined();
});

test("new ids are readable and unique", () => {
  const after = edited(
    (draft) => nameNewState(draft, addState(draft, "root", "plain", "State", [8, 16]), "Run away"),
    (draft) => addTransition(draft, "land", "run-away"),
    (draft) => addTransition(draft, "land", "run-away"),
  );
  expect(after.editor.positions).toEqual({ "run-away": [8, 16] });
  expect(ids(get(after, "land").transitions)).toEqual(["rearm", "land-to-run-away", "land-to-run-away-2"]);
});

test("resuming aims at a history state, made once", () => {
  const after = edited(
    (draft) => resumeAt(draft, "rearm", "mission"),
    (draft) => resumeAt(draft, "die", "mission"),
  );
  expect(get(after, "mission").states.filter((state) => state.kind === "history")).toHaveLength(1);
  expect(get(after, get(after, "rearm").to).kind).toBe("history");
});

test("a node is added after a selected leaf, and a lone leaf gains a sequence", () => {
  const add = (state, near?) => (draft) => addToTree(draft, canvasInside(draft, state), "fail", near);
  expect(ids(get(edited(add("follow", "a")), "steps").children)).toEqual(["a", "fail", "b", "c"]);
  expect(get(edited(add("land"), add("land")), "land").do).toMatchObject({
    type: "sequence",
    children: [{ id: "fail" }, { id: "fail-2" }],
  });
});

test("a detached node is kept on its canvas, and can be attached again", () => {
  const loosen = (draft) => detach(draft, "a", "follow");
  expect(trailTo(edited(loosen), "a").map((visit) => visit.element.id)).toEqual(["follow"]);
  const after = edited(loosen, (draft) => attach(draft, "a", "steps"));
  expect([ids(get(after, "steps").children), after.editor.loose]).toEqual([["b", "c", "a"], []]);
});

test("replacing what a state does keeps its old tree", () => {
  const after = edited((draft) => setActivity(draft, "follow", { id: "new", type: "fail" }));
  expect(after.editor.loose).toMatchObject([{ canvas: "follow", node: { id: "steps" } }]);
});

test("changing a type keeps the parameters that fit", () => {
  expect(
    get(
      edited((draft) => changeType(draft, "a", "timeout")),
      "a",
    ).params,
  ).toEqual({ seconds: 1 });
  expect(
    get(
      edited((draft) => changeType(draft, "a", "fail")),
      "a",
    ).params,
  ).toEqual({});
});

test.each([
  ["cannot go inside itself", (draft) => moveState(draft, "mission", "search")],
  ["final state cannot hold", (draft) => moveState(draft, "land", "dead")],
  ["cannot go under itself", (draft) => attach(draft, "steps", "a")],
  ["cannot have children", (draft) => attach(draft, "a", "b")],
  ["needs its root", (draft) => removeElements(draft, ["root"])],
])("refuses: %s", (reason, step) => expect(() => edited(step)).toThrow(reason));
