// What a patch does to a behaviour, at random.
import { decisionNodes } from "../../runtime/decisions.ts";
import { LoadError, Runtime } from "../../runtime/index.ts";
import { walkBehaviour } from "../../schemas/walk.ts";
import { suppliedNodes } from "../conformance/supplied-nodes.ts";
import { diceFor } from "./random-project.ts";

function edit(main, { pick, roll }, id) {
  const visits = walkBehaviour(main.root);
  const any = (kind, accepts = () => true) =>
    pick(visits.filter((each) => each.kind === kind && accepts(each.element)));
  const takeOut = ({ element, parent }, list) => {
    parent.element[list] = parent.element[list].filter((each) => each !== element);
  };
  const [state, other, transition] = [
    any("state"),
    any("state", ({ kind }) => kind !== "final" && kind !== "history"),
    any("transition"),
  ];
  const holder = any("node", ({ children }) => children?.length > 0)?.element;
  const edits = [
    state && (() => takeOut(state, "states")),
    state && (() => Object.assign(state.element, { id })),
    state &&
      (() => state.parent.element.states.unshift({ id, do: { id: `${id}-do`, type: "wait", params: { seconds: 1 } } })),
    other && (() => Object.assign(other.element, { kind: other.element.kind ? undefined : "parallel" })),
    other && (() => Object.assign(other.element, { states: [...(other.element.states ?? []), { id }] })),
    other &&
      !walkBehaviour({ id: "", states: [state.element] }).some(({ element }) => element === other.element) &&
      (() => {
        takeOut(state, "states");
        other.element.states = [...(other.element.states ?? []), state.element];
      }),
    transition && (() => Object.assign(transition.element, { for: undefined, after: { expr: "n / 10" } })),
    transition && (() => Object.assign(transition.element, { after: undefined, when: "b", for: 0.2 })),
    holder && (() => holder.children.reverse()),
    holder && (() => holder.children.splice(roll(holder.children.length), 1)),
    holder && (() => Object.assign(holder, { type: pick(["sequence", "parallel", "reactive-selector"]), params: {} })),
    holder && (() => holder.children.push({ id, type: "invert", children: [holder.children.pop()] })),
    () => Object.assign(main.variables, { [id]: { type: "point" }, ours: { type: "number", default: 5 } }),
  ];
  pick(edits.filter(Boolean))();
}

/** Drops the references that an edit has left leading nowhere, as a designer would. */
function mend(root) {
  const visits = walkBehaviour(root);
  const ids = new Set(visits.map(({ element }) => element.id));
  for (const { element } of visits) {
    if (element.initial && !ids.has(element.initial)) delete element.initial;
    element.transitions &&= element.transitions.filter(({ to = [] }) => [to].flat().every((id) => ids.has(id)));
  }
}

/** A copy with a few edits to `main`. An edit after which it cannot run is left out. */
export function randomlyEdited(behaviours, seed) {
  const dice = diceFor(seed + 1e6);
  let edited = behaviours;
  for (let count = 0; count < 4; count++) {
    const tried = structuredClone(edited);
    edit(tried.main, dice, `added${count}`);
    mend(tried.main.root);
    try {
      new Runtime({ behaviours: tried, nodes: [...decisionNodes, ...suppliedNodes] }).load("main");
      edited = tried;
    } catch (error) {
      if (!(error instanceof LoadError)) throw error;
    }
  }
  return edited;
}
