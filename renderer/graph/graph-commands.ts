import { CornerDownRight, Maximize, Network, Pencil, Trash2, Unlink } from "lucide-react";
import type { Command } from "../commands/index.ts";
import { documentOf, select, useDocuments } from "../document/index.ts";
import { editBehaviour } from "./edits/basics.ts";
import { detach } from "./edits/node-edits.ts";
import { indexOf, isMachine } from "./model/behaviour-index.ts";
import type { Card } from "./model/scene.ts";
import type { CanvasRules } from "./rules.ts";
import { goInside, useGraphSession } from "./session.ts";

/** What the commands act on. It is asked for at each use, as it changes with every edit. */
export interface CommandTarget {
  rules: CanvasRules;
  fit(): void;
  tidy?(): void;
}

export function canGoInside(path: string, card: Card): boolean {
  const behaviour = documentOf(useDocuments.getState(), "behaviour", path);
  const visit = behaviour && indexOf(behaviour).get(card.id);
  return card.role === "node" ? !!visit && isMachine(visit) : card.holds;
}

export function graphCommands(path: string, kind: CanvasRules["kind"], target: () => CommandTarget): Command[] {
  function selectedIds(): string[] {
    const { selection } = useDocuments.getState();
    const { cards, arrows } = target().rules.scene;
    if (selection.path !== path || selection.ids.length === 0) return [];
    const shown = new Set(
      [...cards, ...cards.flatMap((card) => card.rows ?? []), ...arrows.map((arrow) => arrow.label)].map(
        ({ id }) => id,
      ),
    );
    return selection.ids.filter((id) => shown.has(id));
  }

  function onCard(suits: (card: Card) => boolean, run: (card: Card) => void): Pick<Command, "enabled" | "run"> {
    const chosen = () => {
      const ids = selectedIds();
      return target().rules.scene.cards.filter((card) => ids.length === 1 && card.id === ids[0] && suits(card));
    };
    return { enabled: () => chosen().length > 0, run: () => chosen().forEach(run) };
  }

  const forKind: Command =
    kind === "machine"
      ? {
          id: "graph.tidy",
          label: "Auto-layout",
          icon: Network,
          keys: ["Shift+L"],
          menu: "Edit",
          enabled: () => target().rules.scene.cards.length > 0,
          run: () => target().tidy?.(),
        }
      : {
          id: "graph.detach",
          label: "Detach from parent",
          icon: Unlink,
          menu: "Edit",
          ...onCard(
            (card) => card.parent !== undefined,
            ({ id }) => {
              const state = useGraphSession.getState().inside.get(path);
              editBehaviour(path, "Detach node", (draft) => detach(draft, id, state));
            },
          ),
        };

  return [
    {
      id: "graph.open",
      label: "Go inside",
      icon: CornerDownRight,
      keys: ["Mod+Enter"],
      menu: "View",
      ...onCard(
        (card) => canGoInside(path, card),
        ({ id }) => goInside(path, id),
      ),
    },
    {
      id: "graph.rename",
      label: "Rename",
      icon: Pencil,
      keys: ["F2"],
      menu: "Edit",
      ...onCard(
        (card) => card.role !== "any",
        ({ id }) => useGraphSession.setState({ renaming: { id, isNew: false } }),
      ),
    },
    {
      id: "graph.delete",
      label: "Delete",
      icon: Trash2,
      keys: ["Delete", "Backspace"],
      menu: "Edit",
      enabled: () => selectedIds().length > 0,
      run() {
        target().rules.remove(selectedIds());
        select(path, []);
      },
    },
    forKind,
    { id: "graph.fit", label: "Fit view", icon: Maximize, keys: ["Shift+F"], menu: "View", run: () => target().fit() },
    {
      id: "graph.select-all",
      label: "Select all",
      keys: ["Mod+A"],
      run: () =>
        select(
          path,
          target().rules.scene.cards.map((card) => card.id),
        ),
    },
  ];
}
