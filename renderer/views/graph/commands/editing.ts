import { ArrowDown01, ArrowUp01, CirclePlay, EyeOff, Pencil, Trash2, Unlink } from "lucide-react";
import type { Behaviour } from "../../../../schemas/formats/behaviour-types.ts";
import { select } from "../../../model/document/index.ts";
import { moveBadge, removeBadge } from "../../../model/graph/edits/badge-edits.ts";
import { reorder } from "../../../model/graph/edits/basics.ts";
import { detach } from "../../../model/graph/edits/node-edits.ts";
import { removeElements } from "../../../model/graph/edits/remove.ts";
import { makeInitial, toggleDisabled } from "../../../model/graph/edits/state-edits.ts";
import { indexOf, valueAt } from "../../../model/graph/scene/behaviour-index.ts";
import { keyOfCanvas } from "../../../model/graph/scene/canvas.ts";
import type { Card } from "../../../model/graph/scene/scene.ts";
import { isFreeBadge, stackOf, topOf } from "../../../model/graph/scene/stacks.ts";
import { useGraphSession } from "../../../model/graph/session.ts";
import { removeElementsUnlessChecked } from "../../../model/questions/checked-states.ts";
import { type Context, elementsOf, type GraphCommand } from "./context.ts";

type Recipe = (draft: Behaviour) => void;

/** A badge changes places with the one above or below it. */
function badgeStep(step: number, { rules }: Context, badge: Card): Recipe | undefined {
  const stack = stackOf(rules.scene, badge);
  const at = stack.findIndex(({ id }) => id === badge.id);
  const wrapped = stack[step < 0 ? at - 1 : at + 2];
  return wrapped && isFreeBadge(stack[at + step]) ? (draft) => moveBadge(draft, badge.id, wrapped.id) : undefined;
}

/** Moves the selected badge, child, transition or side-by-side state one place in its list, if it can go there. */
function stepInList(step: number, context: Context): Recipe | undefined {
  const { behaviour, card, transition, rules } = context;
  if (card && isFreeBadge(card)) return badgeStep(step, context, card);
  const isListed = card?.isRegion || rules.scene.cardOf(card?.stack?.base ?? "")?.order;
  const id = transition ?? (card && isListed ? topOf(card) : "");
  const path = indexOf(behaviour).get(id)?.path;
  const place = Number(path?.at(-1)) + step;
  const hasPlace = path && valueAt<unknown[]>(behaviour, path.slice(0, -1))[place];
  return hasPlace ? (draft) => reorder(draft, id, place) : undefined;
}

function reordering(step: number): Pick<GraphCommand, "section" | "when" | "run"> {
  return {
    section: 1,
    when: (context) => stepInList(step, context),
    run: (context) => context.rules.edit("Reorder", (draft) => stepInList(step, context)?.(draft)),
  };
}

/** A badge goes alone, and leaves its card. A card takes its badges along. */
function deleteSelection(context: Context): void {
  const { rules, ids, path, cards, behaviour } = context;
  const badges = cards.filter(isFreeBadge).map(({ id }) => id);
  const whole = cards
    .filter((card) => !isFreeBadge(card))
    // A behaviour needs its root, so a decorator there is left, empty.
    .map((card) => (topOf(card) === behaviour.root.id ? card.id : topOf(card)));
  const shown = new Set(cards.map(({ id }) => id));
  const removed = [...whole, ...ids.filter((id) => !shown.has(id))];
  const checked = elementsOf(context).filter((id) => !badges.includes(id));
  removeElementsUnlessChecked(path, checked, () => {
    if (badges.length === 0) rules.remove(removed);
    else
      rules.edit("Delete", (draft) => {
        removeElements(draft, removed);
        for (const id of badges) if (indexOf(draft).has(id)) removeBadge(draft, id);
      });
    select(path, []);
  });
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
    when: ({ card }) => card?.stack?.under !== undefined,
    run: ({ rules, card }) =>
      card && rules.edit("Detach node", (draft) => detach(draft, topOf(card), keyOfCanvas(rules.canvas))),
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
    run: deleteSelection,
  },
];
