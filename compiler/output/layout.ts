// Gives every variable, field and mark its slot. Branches that never run together overlap, so an agent's size follows the
// depth of its behaviour and not the number of its nodes. Each function gives the first slot that it leaves free.
import { FIXED_SLOTS } from "../../schemas/program/instructions.ts";
import { Place } from "../code/values.ts";
import type { Node, State } from "../core/elements.ts";
import type { Inventory } from "../core/inventory.ts";

function inARow(places: readonly Place[], from: number): number {
  return places.reduce((at, place) => {
    place.at = at;
    return at + place.width;
  }, from);
}

function overlapping<Item>(items: readonly Item[], from: number, place: (item: Item, from: number) => number): number {
  return items.reduce((end, item) => Math.max(end, place(item, from)), from);
}

function sideBySide<Item>(items: readonly Item[], from: number, place: (item: Item, from: number) => number): number {
  return items.reduce((end, item) => place(item, end), from);
}

const passing = ({ fields }: Node | State) => fields.filter((field) => !field.isLasting && !field.isApart);

/** With a slot of its own, which also keeps its result. */
function placeApart(node: Node, from: number): number {
  node.slot = new Place(from);
  return placeNode(node, from + 1);
}

function placeNode(node: Node, from: number): number {
  const start = sideBySide(node.background, inARow(passing(node), from), placeApart);
  if (node.chart) return placeMachine(node.chart, start);
  if (node.isConcurrent) return sideBySide(node.children, start, placeApart);
  const lasting = node.children.filter((child) => !child.rule.instant);
  if (lasting.length > 0) node.childSlot = new Place(start);
  for (const child of lasting) {
    child.slot = node.childSlot;
    child.mark = child.position + 1;
  }
  return overlapping(node.children, node.childSlot ? start + 1 : start, placeNode);
}

function placeState(state: State, from: number): number {
  const own = state.parent ? inARow(passing(state), from) : from;
  const inside = state.activity ? placeApart(state.activity, own) : own;
  return (state.form === "parallel" ? sideBySide : overlapping)(state.children, inside, placeState);
}

/** Actions run one at a time, but beside whatever the states are doing. */
function placeMachine(root: State, from: number): number {
  const { family } = root;
  const histories = family.flatMap((state) => state.histories);
  for (const history of histories) history.stored = new Place(0, Math.max(1, history.parent!.inside.width));
  const stores = histories.map(({ stored }) => stored);
  const actions = family.flatMap(({ onEnter, onExit, transitions }) => [
    ...onEnter,
    ...onExit,
    ...transitions.flatMap((transition) => transition.actions),
  ]);
  return overlapping(actions, placeState(root, inARow(stores, from)), placeNode);
}

/**
 * The slots that say which states are active. Only states share them, and each has its own mark there, so that `in()` can
 * read one at any time. `marks` counts the marks that each slot has given out.
 */
function placeMarks(state: State, from: number, marks: number[]): number {
  const mark = (child: State, slot: number) => {
    child.slot = new Place(slot);
    marks[slot] = (marks[slot] ?? 0) + 1;
    child.mark = marks[slot];
    return slot + 1;
  };
  let end = from;
  if (state.form === "parallel") {
    end = sideBySide(state.children, from, (region, slot) => placeMarks(region, mark(region, slot), marks));
  } else if (state.children.length > 0) {
    for (const child of state.children) mark(child, from);
    end = overlapping(state.children, from + 1, (child, slot) => placeMarks(child, slot, marks));
  }
  state.inside = new Place(from, end - from);
  return end;
}

/** Gives how many slots an agent has. */
export function layOut(tops: readonly Node[], { elements, variables }: Inventory): number {
  const nodes = elements.filter((element) => element.kind === "node");
  const lasting = nodes.flatMap(({ fields }) => fields.filter((field) => field.isLasting || field.isApart));
  const charts = nodes.flatMap(({ chart }) => chart ?? []);
  const marksFrom = inARow([...variables, ...lasting], FIXED_SLOTS);
  return sideBySide(
    tops,
    sideBySide(charts, marksFrom, (chart, from) => placeMarks(chart, from, [])),
    placeApart,
  );
}
