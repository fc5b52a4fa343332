import { expect, test } from "vitest";
import { editBehaviour } from "../../../renderer/model/graph/edits/basics.ts";
import { changeActivityType } from "../../../renderer/model/graph/edits/node-edits.ts";
import { wrapStates } from "../../../renderer/model/graph/edits/state-edits.ts";
import { extractSubtree, inlineSubtree } from "../../../renderer/model/graph/edits/subtree-edits.ts";
import { behaviour, ENEMY, lastNotice, loadWith, state } from "./project.ts";

const node = (id, type, ...children) => ({ id, type, children });
const wait = { id: "rest", type: "wait", params: { seconds: 1 } };
const check = { id: "it", type: "condition", params: { when: "health > 1" } };
const call = (id, name, inputs = {}) => ({ id, type: "subtree", params: { behaviour: name, ...inputs } });
const machine = (...states) => ({ id: "it", type: "machine", states });
const fileOf = (name) => `behaviours/${name}.behaviour.json`;

function expectRefusal(reason) {
  expect(lastNotice()).toMatch(reason);
  expect(state().undoSteps).toEqual([]);
}

test.each([
  ["utility-selector", "option"],
  ["plan", "plan-action"],
  ["goals", "goal-action"],
  ["decide", "way"],
  ["random-selector", "weighted"],
])("under a %s, the %s stays and what it does is extracted", (decision, branch) => {
  loadWith({ [ENEMY]: { root: node("root", decision, node("it", branch, wait)) } });
  extractSubtree(ENEMY, "it", "Part");
  const [kept] = behaviour("enemy").root.children;
  expect([kept.type, kept.children[0].type, behaviour("part").root.id]).toEqual([branch, "subtree", "rest"]);
  expect(lastNotice()).toMatch(/stays here/);
});

test.each([
  [node("root", "reactive-sequence", check, wait), /tests Condition again on every tick/],
  [node("root", "reactive-selector", node("s", "sequence", node("not", "invert", check), wait)), /again on every tick/],
  [machine({ id: "idle" }), /A machine at the root/],
  [node("root", "utility-selector", node("it", "option")), /only when it is straight under it/],
])("extracting is refused where a subtree would act otherwise: %#", (root, reason) => {
  loadWith({ [ENEMY]: { root } });
  extractSubtree(ENEMY, "it", "Part");
  expectRefusal(reason);
});

test("a condition that nothing tests ahead is extracted", () => {
  loadWith({ [ENEMY]: { root: node("root", "sequence", check, wait) } });
  extractSubtree(ENEMY, "it", "Part");
  expect(behaviour("part").root.type).toBe("condition");
});

const number = (scope = "agent") => ({ type: "number", scope });

test.each([
  [
    "a branch",
    { root: node("root", "utility-selector", call("call", "part")) },
    { root: node("o", "option", wait) },
    /branches/,
  ],
  ["a machine", { root: call("call", "part") }, { root: machine({ id: "idle" }) }, /A machine at the root/],
  [
    "a hidden sense",
    { variables: { health: number() }, root: call("call", "part") },
    { body: "drone", root: check },
    /"health" means/,
  ],
  [
    "a free input",
    { variables: { pause: number() }, root: call("call", "part") },
    { root: call("inner", "leaf") },
    /"pause" means/,
  ],
])("inlining is refused where it would change the meaning of %s", (_, enemy, part, reason) => {
  loadWith({
    [ENEMY]: enemy,
    [fileOf("part")]: part,
    [fileOf("leaf")]: { variables: { pause: number("input") }, root: wait },
  });
  editBehaviour(ENEMY, "Inline", (draft) => inlineSubtree(draft, "call", "enemy"));
  expectRefusal(reason);
});

test.each([
  [{ id: "c", kind: "final" }, ["b", "c"], /is a final state/],
  [{ id: "c", kind: "history" }, ["a", "b"], /would remember only the group/],
])("grouping is refused where it would change the run: %j", (third, ids, reason) => {
  loadWith({ [ENEMY]: { root: machine({ id: "outer", states: [{ id: "a" }, { id: "b" }, third] }) } });
  editBehaviour(ENEMY, "Wrap", (draft) => wrapStates(draft, ids));
  expectRefusal(reason);
});

test("a state's tree stays in use under a new type that can hold it, and otherwise a notice says where it went", () => {
  loadWith({
    [ENEMY]: { root: machine({ id: "idle", do: node("tree", "sequence", { ...check, id: "check" }, wait) }) },
  });
  const setDoes = (type) => editBehaviour(ENEMY, "Does", (draft) => changeActivityType(draft, "idle", type));
  setDoes("selector");
  expect(behaviour("enemy").root.states[0].do).toMatchObject({ type: "selector", children: [{ id: "check" }, wait] });
  expect(lastNotice()).toBeUndefined();
  setDoes("wait");
  expect(behaviour("enemy").editor.loose[0].node.id).toBe("tree");
  expect(lastNotice()).toMatch(/Wait replaced Selector in the state “idle”. It is kept inside the state, unattached/);
});
