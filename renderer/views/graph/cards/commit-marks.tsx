import { ChevronsRight, Lock } from "lucide-react";

/** A lock on what is committed, and a double arrow on what is forced. */
export function CommitMarks({ of }: { of: { isCommitted?: boolean; isForced?: boolean } }) {
  return (
    <>
      {of.isCommitted && (
        <span
          className="commit-mark"
          role="img"
          aria-label="Committed"
          title="Committed: only what is forced cuts it short"
        >
          <Lock size={12} aria-hidden />
        </span>
      )}
      {of.isForced && (
        <span
          className="commit-mark"
          data-forced
          role="img"
          aria-label="Forced"
          title="Forced: it cuts short even what is committed"
        >
          <ChevronsRight size={14} aria-hidden />
        </span>
      )}
    </>
  );
}
