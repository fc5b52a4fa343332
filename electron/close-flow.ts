export const CLOSE_ANSWERS = ["Save", "Don't Save", "Cancel"] as const;

export interface UnsavedWork {
  ask(): Promise<(typeof CLOSE_ANSWERS)[number] | undefined>;
  /** Whether all was saved. The editor itself shows why not. */
  save(): Promise<boolean>;
}

/** Whether the window may let go of a project that has unsaved edits. */
export async function mayLeave({ ask, save }: UnsavedWork): Promise<boolean> {
  const answer = await ask();
  return answer === "Save" ? save() : answer === "Don't Save";
}
