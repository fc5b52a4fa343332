import type { CompiledNode } from "../core/program.ts";
import type { CompiledState, Machine } from "../machine/model.ts";

// Lays out the slots that matter only while a node runs. Branches that never run together overlap, so an agent's size
// follows the depth of its behaviour and not the number of nodes. Each function gives the first slot left free.

function furthest<Item>(items: readonly Item[], from: number, place: (item: Item) => number): number {
  return items.reduce((end, item) => Math.max(end, place(item)), from);
}

export function placeNode(node: CompiledNode, slot: number, from: number): number {
  const { children, definition, machine } = node;
  node.slot = slot;
  node.memoryAt = from;
  node.childrenAt = from + (definition.memory ?? 0);
  node.clearTo = node.childrenAt + (definition.concurrent ? children.length : Math.min(children.length, 1));
  if (machine) return placeMachine(machine, node.clearTo);
  if (!definition.concurrent)
    return furthest(children, node.clearTo, (child) => placeNode(child, node.childrenAt, node.clearTo));
  return children.reduce((end, child, i) => placeNode(child, node.childrenAt + i, end), node.clearTo);
}

function placeState(state: CompiledState, from: number): number {
  const inside = state.activity ? placeNode(state.activity, from, from + 1) : from;
  if (state.form === "parallel") return state.children.reduce((end, region) => placeState(region, end), inside);
  return furthest(state.children, inside, (child) => placeState(child, inside));
}

/** Actions run one at a time, but beside whatever the states are doing. */
function placeMachine(machine: Machine, from: number): number {
  const end = placeState(machine.root, from);
  return furthest(machine.actions, end, (action) => placeNode(action, end, end + 1));
}

/** Lays out the slots that say which states are active. Only states share them, so `in()` can read one at any time. */
export function placeActiveMarks(state: CompiledState, from: number): number {
  const { children } = state;
  state.insideFrom = from;
  if (state.form === "parallel") {
    state.insideTo = children.reduce((slot, region) => {
      region.slot = slot;
      return placeActiveMarks(region, slot + 1);
    }, from);
  } else {
    for (const child of children) child.slot = from;
    const inside = state.form === "compound" ? from + 1 : from;
    state.insideTo = furthest(children, inside, (child) => placeActiveMarks(child, inside));
  }
  return state.insideTo;
}
