import { create } from "zustand";
import type { Side } from "../../../schemas/merge/lists.ts";
import type { Clash } from "../../../schemas/merge/merge.ts";
import { useDocuments } from "./store.ts";

export interface ClashQuestion {
  title: string;
  message: string;
  files: readonly { path: string; clashes: readonly Clash[] }[];
  /** What each side is called. */
  headings: Record<Side, string>;
  /** The buttons that choose a side. There is always one more, which decides nothing. */
  answers: Partial<Record<Side, string>>;
}

export const useClashQuestion = create<{ question?: ClashQuestion & { reply(side: Side | undefined): void } }>(
  () => ({}),
);

/**
 * Shows both sides in a dialog, so call it only for something that the user has just done.
 * Resolves to nothing if it is dismissed, or if the files that it was about have changed by the time it is answered.
 */
export function askWhichSide(question: ClashQuestion): Promise<Side | undefined> {
  useClashQuestion.getState().question?.reply(undefined);
  const { files } = useDocuments.getState();
  return new Promise((resolve) => {
    const unsubscribe = useDocuments.subscribe((now) => now.files !== files && reply(undefined));
    function reply(side: Side | undefined): void {
      unsubscribe();
      useClashQuestion.setState({ question: undefined });
      resolve(side);
    }
    useClashQuestion.setState({ question: { ...question, reply } });
  });
}
