const pending = new Set<() => void>();

/** Registers text that is typed but not yet in the document. Returns the way to withdraw it. */
export function holdPending(flush: () => void): () => void {
  pending.add(flush);
  return () => pending.delete(flush);
}

/** Commits what is still being typed, so that a save or a change of selection cannot lose it. */
export function flushPending(): void {
  for (const flush of [...pending]) flush();
}

export function hasPending(): boolean {
  return pending.size > 0;
}
