export const CLOSE_ANSWERS = ["Save", "Don't Save", "Cancel"] as const;

export interface UnsavedWork {
  ask(): Promise<(typeof CLOSE_ANSWERS)[number] | undefined>;
  /** Whether all was saved. The editor itself shows why not. */
  save(): Promise<boolean>;
  /** Drops the copy that is kept against a crash, so that it is not offered again. */
  discard(): Promise<void>;
}

/** Whether the window may let go of a project that has unsaved edits. */
export async function mayLeave({ ask, save, discard }: UnsavedWork): Promise<boolean> {
  const answer = await ask();
  if (answer === "Don't Save") await discard();
  return answer === "Save" ? save() : answer === "Don't Save";
}
