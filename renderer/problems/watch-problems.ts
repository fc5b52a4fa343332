import { checkAll } from "../../simulator/index.ts";
import { useDocuments } from "../document/index.ts";

const PAUSE_MILLISECONDS = 250;

function check(): void {
  useDocuments.setState(({ files }) => ({ problems: checkAll([...files.values()]) }));
}

/** Checks the project now, and whenever editing pauses. Returns the way to stop. */
export function watchProblems(): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  check();
  const unsubscribe = useDocuments.subscribe((now, before) => {
    if (now.files === before.files) return;
    clearTimeout(timer);
    timer = setTimeout(check, PAUSE_MILLISECONDS);
  });
  return () => {
    clearTimeout(timer);
    unsubscribe();
  };
}
