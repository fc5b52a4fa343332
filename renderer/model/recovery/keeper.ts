import type { Draft, Host } from "../../../host/contract.ts";
import { toast } from "../../ui/notices.ts";
import { flushPending } from "../../ui/pending.ts";
import { changedPaths, type DocumentState, isDirty, useDocuments } from "../document/index.ts";
import { review } from "../document/review.ts";

/** A copy is made when editing pauses, and during long unbroken work. */
const MILLISECONDS = { afterEdit: 400, atMost: 4000 };

/** Each page has a draft of its own, so that it never replaces one that is still on offer. */
const ownId = crypto.randomUUID();

/** A page holds this lock for as long as it lives. */
export const lockOf = (draftId: string): string => `sortie-draft-${draftId}`;

/** The edits that the user chose not to save. Closing the page must not keep them after all. */
let discarded: DocumentState["files"] | undefined;

function draftOf(state: DocumentState): Draft {
  const files = changedPaths(state.files, state.saved).map((path) => {
    return { path, text: state.files.get(path)?.text ?? null, baseText: state.saved.get(path)?.text ?? null };
  });
  return { id: ownId, keptAt: Date.now(), files: state.files === discarded ? [] : files };
}

let hasWarned = false;

/** False if it could not be kept. The user is told once, and not after every edit. */
export async function keepDraftsNow(host: Pick<Host, "keepDraft">, state = useDocuments.getState()): Promise<boolean> {
  if (state.folder === undefined) return false;
  const outcome = await host.keepDraft({ folder: state.folder, draft: draftOf(state) });
  if (!outcome.ok && !hasWarned) toast(`${outcome.message} Save often.`, "error");
  hasWarned = !outcome.ok;
  return outcome.ok;
}

export async function discardDraft(host: Pick<Host, "keepDraft">): Promise<void> {
  flushPending();
  discarded = useDocuments.getState().files;
  await keepDraftsNow(host);
}

/** Keeps a copy of the unsaved edits with the host, where it outlives a crash. Returns the way to stop. */
export function keepDrafts(host: Pick<Host, "keepDraft">): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let waitingSince: number | undefined;
  let turns = 0;

  async function keep(isUrgent: boolean): Promise<void> {
    clearTimeout(timer);
    waitingSince = undefined;
    const state = useDocuments.getState();
    const turn = ++turns;
    if (!isUrgent) await review(state.files);
    // A copy that had to wait must not land on top of a later one.
    if (turn === turns && useDocuments.getState().files !== discarded) await keepDraftsNow(host, state);
  }

  function keepNow(): void {
    flushPending();
    if (isDirty(useDocuments.getState())) keep(true);
  }

  const stop = useDocuments.subscribe((now, before) => {
    if (now.folder !== before.folder) {
      turns++;
      // Closing a project asks first, so what is unsaved by now was given up on purpose.
      if (before.folder !== undefined)
        host.keepDraft({ folder: before.folder, draft: { id: ownId, keptAt: 0, files: [] } });
    } else if (now.saved !== before.saved) keep(true);
    else if (now.files !== before.files) {
      waitingSince ??= performance.now();
      clearTimeout(timer);
      timer = setTimeout(
        () => keep(false),
        Math.min(MILLISECONDS.afterEdit, waitingSince + MILLISECONDS.atMost - performance.now()),
      );
    }
  });
  const leaving = new AbortController();
  navigator.locks.request(
    lockOf(ownId),
    () => new Promise((release) => leaving.signal.addEventListener("abort", release)),
  );
  addEventListener("beforeunload", keepNow, { signal: leaving.signal });
  return () => {
    stop();
    leaving.abort();
  };
}
