import { ArrowDown01, ArrowUp01, CirclePlay, EyeOff, Pencil, Trash2, Unlink } from "lucide-react";
import { select } from "../../../model/document/index.ts";
import { reorder } from "../../../model/graph/edits/basics.ts";
import { detach } from "../../../model/graph/edits/node-edits.ts";
import { makeInitial, toggleDisabled } from "../../../model/graph/edits/state-edits.ts";
import { indexOf, valueAt } from "../../../model/graph/scene/behaviour-index.ts";
import { keyOfCanvas } from "../../../model/graph/scene/canvas.ts";
import { useGraphSession } from "../../../model/graph/session.ts";
import { removeElementsUnlessChecked } from "../../../model/questions/checked-states.ts";
import { type Context, elementsOf, type GraphCommand } from "./context.ts";

/** Where the selected child, transition or side-by-side state would go in its list, if it can go there. */
function placeAfter(step: number, { behaviour, card, transition }: Context): number | undefined {
  const id = transition ?? (card?.order || card?.isRegion ? card.id : "");
  const path = indexOf(behaviour).get(id)?.path;
  const place = Number(path?.at(-1)) + step;
  return path && valueAt<unknown[]>(behaviour, path.slice(0, -1))[place] ? place : undefined;
}

function reordering(step: number): Pick<GraphCommand, "section" | "when" | "run"> {
  return {
    section: 1,
    when: (context) => placeAfter(step, context) !== undefined,
    run: (context) =>
      context.rules.edit("Reorder", (draft) => reorder(draft, context.ids[0] ?? "", placeAfter(step, context) ?? 0)),
  };
}

const switchable = (context: Context) => [...elementsOf(context), ...context.transitions];

export const editingCommands: GraphCommand[] = [
  {
    id: "graph.earlier",
    label: "Raise priority",
    icon: ArrowUp01,
    keys: ["Mod+ArrowUp", "Mod+ArrowLeft"],
    ...reordering(-1),
  },
  {
    id: "graph.later",
    label: "Lower priority",
    icon: ArrowDown01,
    keys: ["Mod+ArrowDown", "Mod+ArrowRight"],
    ...reordering(1),
  },
  {
    id: "graph.initial",
    label: "Start here",
    icon: CirclePlay,
    keys: ["Shift+S"],
    only: "machine",
    section: 1,
    when: ({ card }) => card && card.role !== "any" && !card.isInitial && !card.isRegion,
    run: ({ rules, ids: [id = ""] }) => rules.edit("Start here", (draft) => makeInitial(draft, id)),
  },
  {
    id: "graph.detach",
    label: "Detach from parent",
    icon: Unlink,
    menu: "Edit",
    only: "tree",
    section: 1,
    inToolbar: true,
    when: ({ card }) => card?.parent !== undefined,
    run: ({ rules, ids: [id = ""] }) =>
      rules.edit("Detach node", (draft) => detach(draft, id, keyOfCanvas(rules.canvas))),
  },
  {
    id: "graph.rename",
    label: "Rename",
    icon: Pencil,
    keys: ["F2"],
    menu: "Edit",
    section: 4,
    inToolbar: true,
    when: ({ ids, card, transition }) => ids.length === 1 && !transition && card?.role !== "any",
    run: ({ ids: [id = ""] }) => useGraphSession.setState({ renaming: { id, isNew: false } }),
  },
  {
    id: "graph.disable",
    label: "Disable or enable",
    icon: EyeOff,
    keys: ["Shift+D"],
    section: 4,
    when: (context) => switchable(context).length > 0,
    run: (context) => context.rules.edit("Disable or enable", (draft) => toggleDisabled(draft, switchable(context))),
  },
  {
    id: "graph.delete",
    label: "Delete",
    icon: Trash2,
    keys: ["Delete", "Backspace"],
    menu: "Edit",
    section: 4,
    inToolbar: true,
    when: ({ ids }) => ids.length > 0,
    run(context) {
      const { rules, ids, path } = context;
      removeElementsUnlessChecked(path, elementsOf(context), () => {
        rules.remove(ids);
        select(path, []);
      });
    },
  },
];
