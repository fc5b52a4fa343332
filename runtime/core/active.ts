import { type CompiledState, isActive } from "../machine/model.ts";
import type { Interpreter } from "./interpreter.ts";
import type { CompiledNode, ElementInfo } from "./program.ts";

export interface ActiveElement {
  element: ElementInfo;
  /** A state with no child states. */
  isInnermostState: boolean;
  /** From 0 to 1, on a node that can tell. */
  progress: number | undefined;
}

export function activeElements(run: Interpreter): ActiveElement[] {
  const found: ActiveElement[] = [];
  function addNode(node: CompiledNode): void {
    if (run.memory[run.base + node.slot] !== node.index) return;
    found.push({ element: node, isInnermostState: false, progress: node.definition.progress?.(run, node) });
    node.children.forEach(addNode);
    node.machine?.root.children.forEach(addState);
  }
  function addState(state: CompiledState): void {
    if (!isActive(run, state)) return;
    found.push({ element: state, isInnermostState: state.children.length === 0, progress: undefined });
    if (state.activity) addNode(state.activity);
    state.children.forEach(addState);
  }
  addNode(run.program.root);
  return found;
}
