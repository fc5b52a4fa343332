import { useMemo, useState } from "react";
import { NO_FOLDS } from "../../model/graph/scene/scene.ts";

/** The cards of one canvas that are collapsed only so that it fits the view. They are no part of the file. */
export interface Folds {
  folded: ReadonlySet<string>;
  /** The user has opened a card since the last fit, which a resize must not undo. */
  wasOpened: boolean;
  fold(ids: ReadonlySet<string>): void;
  /** With no ids, all. False if none of them was folded. */
  unfold(ids?: readonly string[]): boolean;
}

type FoldState = Pick<Folds, "folded" | "wasOpened">;

const remembered = new Map<string, FoldState>();

export function useFolds(viewKey: string): Folds {
  const [state, setState] = useState(remembered.get(viewKey) ?? { folded: NO_FOLDS, wasOpened: false });
  return useMemo(() => {
    const now = () => remembered.get(viewKey) ?? state;
    function set(ids: readonly string[], wasOpened: boolean): void {
      const { folded } = now();
      const isSame = ids.length === folded.size && ids.every((id) => folded.has(id));
      const next = { folded: isSame ? folded : ids.length > 0 ? new Set(ids) : NO_FOLDS, wasOpened };
      remembered.set(viewKey, next);
      setState(next);
    }
    return {
      ...state,
      fold: (ids) => set([...ids], false),
      unfold(ids) {
        const left = [...now().folded].filter((id) => ids && !ids.includes(id));
        const opens = left.length < now().folded.size;
        if (opens) set(left, true);
        return opens;
      },
    };
  }, [viewKey, state]);
}
