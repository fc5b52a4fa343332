import { expect, test } from "vitest";
import { standardCatalogue } from "../../runtime/catalogue.ts";
import { diffBehaviours } from "../../schemas/diff/diff.ts";
import { behaviour, machine, node, parent, wait } from "../runtime/builders.ts";

const guard = () =>
  behaviour(
    machine("root", [
      {
        id: "chase",
        name: "Chase",
        do: parent("hunt", "sequence", wait("stalk", 2), node("both", "parallel")),
        transitions: [
          { id: "near", to: "attack", when: "distance < 30" },
          { id: "bored", to: "chase", after: 5 },
        ],
      },
      { id: "attack", name: "Attack" },
    ]),
    { distance: { type: "number", default: 50, unit: "m" } },
  );

function changesAfter(edit) {
  const edited = guard();
  edit(edited.root.states[0], edited);
  return diffBehaviours(guard(), edited, standardCatalogue).map(({ id, text }) => `${id} | ${text}`);
}

test.each([
  [
    (chase) => Object.assign(chase.transitions[0], { when: "distance < 20" }),
    ["near | Chase → Attack: distance < 30 became < 20"],
  ],
  [
    (chase) => Object.assign(chase.transitions[0], { when: "true", for: 2 }),
    ["near | Chase → Attack: distance < 30 became true", "near | Chase → Attack: for is now 2 s"],
  ],
  [
    (chase) => Object.assign(chase.transitions[1], { to: "attack" }),
    ["bored | Chase → Attack: target Chase became Attack"],
  ],
  [
    (chase) => chase.transitions.reverse(),
    ["chase | Chase: the priority of its transitions is now Chase → Chase, Chase → Attack"],
  ],
  [(chase) => chase.transitions.pop(), ["bored | Chase → Chase: removed transition after 5 s"]],
  [(chase) => Object.assign(chase, { name: "Hunt", disabled: false }), ['chase | Hunt: name "Chase" became "Hunt"']],
  [
    (chase) => Object.assign(chase.do.children[0], wait("stalk", { expr: "distance / 10" })),
    ["stalk | stalk: seconds 2 s became distance / 10"],
  ],
  [
    (chase) => chase.do.children.unshift(parent("new", "invert", wait("inner"))),
    ["new | new: added invert node to hunt"],
  ],
  [
    (chase) => chase.do.children[1].children.push(chase.do.children.shift()),
    ["stalk | stalk: moved from hunt to both"],
  ],
  [(_, { root }) => Object.assign(root, { initial: "attack" }), ["root | root: initial state Chase became Attack"]],
  [(_, { root }) => root.states.push({ id: "flee", name: "Flee" }), ["flee | Flee: added state"]],
  [
    (_, { variables }) => Object.assign(variables.distance, { default: 40 }),
    ["distance | Variable distance: default 50 m became 40 m"],
  ],
])("change %#", (edit, changes) => {
  expect(changesAfter(edit)).toEqual(changes);
});

test("layout, defaults and spelling are no change", () => {
  const respell = (chase, edited) => {
    edited.editor = { positions: { chase: [5, 5] } };
    edited.root.initial = "chase";
    edited.variables.distance.scope = "agent";
    chase.do.children[1].params = { policy: "all" };
    Object.assign(chase.transitions[0], { when: "(distance<30.0)", to: ["attack"], internal: false });
  };
  expect(changesAfter(respell)).toEqual([]);
});
