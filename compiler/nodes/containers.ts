import { Condition } from "../code/values.ts";
import type { Builder } from "../core/builder.ts";
import type { Node } from "../core/elements.ts";
import { defineRule } from "../core/rule.ts";
import { exitMachine, repairMachine, tickMachine } from "../machine/machine.ts";

export const machine = defineRule({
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
  callsGame: true,
  lower: tickMachine,
  exit: exitMachine,
  repair: repairMachine,
});

function setInputs(code: Builder, { inputs }: Node): void {
  for (const { variable, value } of inputs) code.assign(variable, value);
}

export const subtree = defineRule({
  type: "subtree",
  label: "Subtree",
  category: "flow",
  icon: "package",
  description: "Runs another behaviour file, with variables of its own. Its inputs are bound to this one's.",
  params: { behaviour: { type: "text", label: "Behaviour", refersTo: { file: "behaviour" } } },
  // A look-ahead must see the inputs as entering would set them. Nothing else reads them while the subtree is idle.
  lookAhead: "gate",
  admits(code, node) {
    setInputs(code, node);
    return Condition.of(true);
  },
  caption: ({ behaviour }) => `Run ${behaviour ?? "…"}`,
  opens: (source) => source,
  passesSkips: true,
  enter: setInputs,
  lower(code, node) {
    code.tickBackground(node.background);
    code.answer(code.tick(node.child));
  },
  exit: (code, node) => code.haltBackground(node.background),
});
