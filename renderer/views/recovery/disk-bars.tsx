import { FileX, GitMerge } from "lucide-react";
import { dismissDeleted, restoreDeleted, reviewConflicts, useDocuments } from "../../model/document/index.ts";
import { host } from "../../model/host/index.ts";
import { Button } from "../../ui/index.ts";
import "./recovery.css";

const MOST_PATHS_SHOWN = 3;

function listed(files: ReadonlyMap<string, unknown>): string {
  const more = files.size - MOST_PATHS_SHOWN;
  return [...files.keys()].slice(0, MOST_PATHS_SHOWN).join(", ") + (more > 0 ? ` and ${more} more` : "");
}

/** Tells of what happened on disk, and leaves the keyboard where it is. */
export function DiskBars() {
  const conflicts = useDocuments((state) => state.conflicts);
  const deleted = useDocuments((state) => state.deleted);
  return (
    <div className="disk-bars" aria-live="polite">
      {conflicts.size > 0 && (
        <section className="banner recovery-bar" aria-label="Changed on disk">
          <GitMerge size={14} color="var(--yellow)" aria-hidden />
          <span className="spacer">
            A change on disk clashes with your edits in {listed(conflicts)}. Both are kept until you choose.
          </span>
          <Button variant="primary" onClick={() => reviewConflicts(host)}>
            Compare…
          </Button>
        </section>
      )}
      {deleted.size > 0 && (
        <section className="banner recovery-bar" aria-label="Deleted on disk">
          <FileX size={14} color="var(--yellow)" aria-hidden />
          <span className="spacer">Deleted on disk while you had it open: {listed(deleted)}.</span>
          <Button onClick={dismissDeleted}>Let it go</Button>
          <Button variant="primary" onClick={restoreDeleted}>
            Bring it back
          </Button>
        </section>
      )}
    </div>
  );
}
