import type { CompiledNode, ElementInfo, Program } from "../core/program.ts";
import type { CompiledState, CompiledTransition } from "../machine/model.ts";

export type Part = CompiledNode | CompiledState | CompiledTransition;

export type Role = "child" | "do" | "enter" | "exit" | "action" | "state" | "transition";

export interface Place {
  /** For a machine's outermost states and any-state transitions, the machine's node. */
  holder: Part | undefined;
  role: Role;
  /** The same for the same part of two versions of a behaviour, even inside a subtree that is used twice. */
  key: string;
}

/** Every part of a program, in file order, with what holds it. */
export type Outline = ReadonlyMap<ElementInfo, Place>;

const outlines = new WeakMap<Program, Outline>();

function draw({ root }: Program): Outline {
  const outline = new Map<ElementInfo, Place>();
  function addInside(holder: Part, state: CompiledState, calls: readonly string[]): void {
    for (const node of state.onEnter) add(node, holder, "enter", calls);
    if (state.activity) add(state.activity, holder, "do", calls);
    for (const node of state.onExit) add(node, holder, "exit", calls);
    const transitions = [...state.eventless, ...state.onEvent].sort((a, b) => a.index - b.index);
    for (const transition of transitions) add(transition, holder, "transition", calls);
    for (const child of [...state.children, ...state.histories]) add(child, holder, "state", calls);
  }
  function add(part: Part, holder: Part | undefined, role: Role, calls: readonly string[]): void {
    outline.set(part, { holder, role, key: JSON.stringify([...calls, part.behaviour, part.kind, part.id]) });
    if (part.kind === "state") addInside(part, part, calls);
    else if (part.kind === "transition") for (const node of part.actions) add(node, part, "action", calls);
    else if (part.machine) addInside(part, part.machine.root, calls);
    else
      for (const child of part.children)
        add(child, part, "child", child.behaviour === part.behaviour ? calls : [...calls, part.id]);
  }
  add(root, undefined, "child", []);
  return outline;
}

export function outlineOf(program: Program): Outline {
  if (!outlines.has(program)) outlines.set(program, draw(program));
  return outlines.get(program)!;
}
