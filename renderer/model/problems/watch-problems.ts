import { useDocuments } from "../document/index.ts";
import { review } from "../document/review.ts";

const PAUSE_MILLISECONDS = 250;

async function check(): Promise<void> {
  const { files, folderProblems } = useDocuments.getState();
  const problems = [...folderProblems, ...(await review(files))];
  const now = useDocuments.getState();
  // After a further edit these would point at the wrong places, and another check is on its way.
  if (now.files === files && problems.length + now.problems.length > 0) useDocuments.setState({ problems });
}

/** Checks the project now, and whenever editing pauses. Returns the way to stop. */
export function watchProblems(): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  check();
  const unsubscribe = useDocuments.subscribe((now, before) => {
    if (now.files === before.files && now.folderProblems === before.folderProblems) return;
    clearTimeout(timer);
    timer = setTimeout(check, PAUSE_MILLISECONDS);
  });
  return () => {
    clearTimeout(timer);
    unsubscribe();
  };
}
