import { useEffect, useEffectEvent } from "react";
import type { Behaviour } from "../../../schemas/formats/behaviour-types.ts";
import { select, useDocuments } from "../../model/document/index.ts";
import { toggleCollapsed } from "../../model/graph/edits/state-edits.ts";
import { collapsedOver } from "../../model/graph/scene/canvas.ts";
import type { CanvasRules } from "./rules/rules.ts";

/** Expands what hides an element that is jumped to. If any selection did so, undo could not fold it again. */
export function useUncover(path: string, behaviour: Behaviour, rules: CanvasRules): void {
  const wanted = useDocuments(({ revealed }) => (revealed?.path === path ? revealed.id : undefined));
  const uncover = useEffectEvent((id: string, rules: CanvasRules) => {
    const holders = collapsedOver(behaviour, id);
    const isHiddenHere = holders.some((holder) => rules.scene.cardOf(holder));
    // Left for the canvas that is about to be shown.
    if (holders.length > 0 && !isHiddenHere) return;
    useDocuments.setState({ revealed: undefined });
    if (!isHiddenHere) return;
    // Selected afresh once it has a card, so that the view moves to it.
    select(path, []);
    rules.edit("Expand", (draft) => {
      for (const holder of holders) toggleCollapsed(draft, holder);
      return id;
    });
  });
  // What hides it may itself have been folded away, until the selection opened the way.
  useEffect(() => {
    if (wanted !== undefined) uncover(wanted, rules);
  }, [wanted, rules]);
}
