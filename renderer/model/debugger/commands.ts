import { ChevronLeft, ChevronRight, CircleDot, Ghost, SkipBack, SkipForward } from "lucide-react";
import { nameOfPath } from "../../../schemas/formats/kinds.ts";
import type { Command } from "../../ui/commands/command.ts";
import { documentOf, useDocuments } from "../document/index.ts";
import { indexOf } from "../graph/scene/behaviour-index.ts";
import type { Order } from "../run/protocol.ts";
import { isPreviewing } from "../run/transport-commands.ts";
import { send, useRun } from "../run/viewer.ts";
import { type ElementBreakpoint, isOn, setBreakpoints, toggleBreakpoint, useDebugging } from "./state.ts";

function breakpointsOfSelection(): ElementBreakpoint[] {
  const state = useDocuments.getState();
  const { path = "", ids } = state.selection;
  const behaviour = documentOf(state, "behaviour", path);
  return ids.flatMap((id) => {
    const kind = behaviour && indexOf(behaviour).get(id)?.kind;
    return kind ? { on: kind === "transition" ? "take" : "enter", behaviour: nameOfPath(path), id } : [];
  });
}

const ordering = (order: Order) => ({ menu: "Preview" as const, run: () => send(order) });

/** It stops at what the watched agent's lanes show. */
const steppingToTransition = (direction: 1 | -1) => ({
  menu: "Preview" as const,
  run() {
    const choice = useDebugging.getState().folds.find(([agent]) => agent === useRun.getState().watched);
    send({ type: "transition", direction, isFolded: choice?.[1] });
  },
});

export const stepCommands = [
  {
    id: "debug.previous-transition",
    label: "Previous transition",
    icon: SkipBack,
    keys: ["Shift+F8"],
    whileTyping: true,
    ...steppingToTransition(-1),
  },
  {
    id: "debug.back",
    label: "Back a tick",
    icon: ChevronLeft,
    keys: ["Mod+,"],
    ...ordering({ type: "skip", ticks: -1 }),
  },
  {
    id: "debug.forward",
    label: "Forward a tick",
    icon: ChevronRight,
    keys: ["Mod+."],
    run: () => send({ type: "step" }),
  },
  {
    id: "debug.next-transition",
    label: "Next transition",
    icon: SkipForward,
    keys: ["F8"],
    whileTyping: true,
    ...steppingToTransition(1),
  },
] satisfies Command[];

export const debugCommands: readonly Command[] = [
  // A tick forwards is the transport's Step.
  ...stepCommands.filter(({ id }) => id !== "debug.forward"),
  {
    id: "debug.breakpoint",
    label: "Set or clear a breakpoint",
    icon: CircleDot,
    keys: ["F9"],
    whileTyping: true,
    menu: "Preview",
    enabled: () => breakpointsOfSelection().length > 0,
    run() {
      for (const wanted of breakpointsOfSelection()) {
        if (useDebugging.getState().breakpoints.some((each) => isOn(each, wanted)))
          setBreakpoints((list) => list.filter((each) => !isOn(each, wanted)));
        else toggleBreakpoint(wanted);
      }
    },
  },
  {
    id: "debug.dismiss-ghost",
    label: "Dismiss the ghost",
    icon: Ghost,
    enabled: isPreviewing,
    ...ordering({ type: "dismiss-ghost" }),
  },
];
