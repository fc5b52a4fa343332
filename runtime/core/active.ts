import type { CompiledState } from "../machine/model.ts";
import type { Interpreter } from "./interpreter.ts";
import type { CompiledNode, ElementInfo, Program } from "./program.ts";

export interface ActiveElement {
  element: ElementInfo;
  /** A state with no child states. */
  isInnermostState: boolean;
  /** From 0 to 1, on a node that can tell. */
  progress: number | undefined;
}

/** The running nodes and active states of the agent whose slots are `own`, outermost first. */
export function activeIn(own: Float64Array, root: CompiledNode): (CompiledNode | CompiledState)[] {
  const found: (CompiledNode | CompiledState)[] = [];
  function add(element: CompiledNode | CompiledState): void {
    if (own[element.slot] !== element.index) return;
    found.push(element);
    if (element.kind === "node") element.machine?.root.children.forEach(add);
    else if (element.activity) add(element.activity);
    element.children.forEach(add);
  }
  add(root);
  return found;
}

export function activeElements(run: Interpreter): ActiveElement[] {
  return activeIn(run.memory.subarray(run.base), run.program.root).map((element) => ({
    element,
    isInnermostState: element.kind === "state" && element.children.length === 0,
    progress: element.kind === "node" ? element.definition.progress?.(run, element) : undefined,
  }));
}

/** A copy without what finished nodes have left behind, which depends on whether the agent was traced. */
export function slotsInUse(own: Float64Array, { root, scratchFrom }: Program): Float64Array {
  const copy = own.slice().fill(0, scratchFrom);
  const keep = (from: number, to = from + 1) => copy.set(own.subarray(from, to), from);
  for (const element of activeIn(own, root)) {
    if (element.kind === "node") {
      keep(element.slot);
      keep(element.memoryAt, element.clearTo);
    } else if (element.activity) keep(element.activity.slot);
  }
  return copy;
}
