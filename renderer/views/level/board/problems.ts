import { useShallow } from "zustand/react/shallow";
import type { Problem } from "../../../../schemas/problems/problem.ts";
import { useDocuments } from "../../../model/document/index.ts";

/** Those of one element or, given none, those of the file that belong to no element. */
export function useProblemsOf(path: string, id: string | undefined): Problem[] {
  return useDocuments(
    useShallow(({ problems }) => problems.filter((each) => each.file === path && each.elementId === id)),
  );
}
