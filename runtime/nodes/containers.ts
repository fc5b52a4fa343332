// These two hold things that the compiler prepares, so they look behind the interfaces that other nodes keep to.
import { defineNode, type LoadedNode, type Tick } from "../core/definition.ts";
import type { Interpreter } from "../core/interpreter.ts";
import type { CompiledNode } from "../core/program.ts";
import { exitInside } from "../machine/moves.ts";
import { tickMachine } from "../machine/tick.ts";

function compiled(node: LoadedNode): CompiledNode {
  return node as CompiledNode;
}

export const machine = defineNode({
  type: "machine",
  label: "State machine",
  category: "states",
  icon: "workflow",
  description:
    "Is in one state at a time, and moves between them by transitions. It ends when it reaches a final state.",
  params: {
    rules: {
      type: "choice",
      label: "Rules",
      description: "Game: outer transitions win, one step a tick. SCXML is for imported charts.",
      choices: ["game", "scxml"],
      default: "game",
    },
  },
  caption: ({ rules }) => (rules === "scxml" ? "SCXML rules" : ""),
  tick: (run, node) => tickMachine(run as Interpreter, compiled(node).machine!),
  exit: (run, node) => exitInside(run as Interpreter, compiled(node).machine!.root),
});

function setInputs(run: Tick, node: LoadedNode): boolean {
  const { inputs } = compiled(node);
  for (let i = 0; i < inputs.length; i++) run.assign(inputs[i]!.variable, inputs[i]!.value);
  return true;
}

export const subtree = defineNode({
  type: "subtree",
  label: "Subtree",
  category: "flow",
  icon: "package",
  description: "Runs another behaviour file, with variables of its own. Its inputs are bound to this one's.",
  params: { behaviour: { type: "text", label: "Behaviour", refersTo: { file: "behaviour" } } },
  // A look-ahead must see the inputs as entering would set them. Nothing else reads them while the subtree is idle.
  lookAhead: "gate",
  test: setInputs,
  caption: ({ behaviour }) => `Run ${behaviour ?? "…"}`,
  enter: setInputs,
  tick: (run, node) => run.tick(node.children[0]!),
});
