import { create } from "zustand";

/** For each field whose text is typed but not yet in the document, the way to commit it. */
export const usePending = create<ReadonlySet<() => void>>(() => new Set());

/** Returns the way to withdraw it. */
export function holdPending(flush: () => void): () => void {
  usePending.setState((held) => new Set(held).add(flush), true);
  return () => usePending.setState((held) => new Set([...held].filter((each) => each !== flush)), true);
}

/** Commits what is still being typed, so that a save or a change of selection cannot lose it. */
export function flushPending(): void {
  for (const flush of usePending.getState()) flush();
}
