import { createContext, use } from "react";
import type { Behaviour } from "../../../../schemas/formats/behaviour-types.ts";
import type { JsonPath, Problem } from "../../../../schemas/problems/problem.ts";
import { useDocuments } from "../../../model/document/index.ts";
import { editBehaviour } from "../../../model/graph/edits/basics.ts";

/** The behaviour that the inspector shows a part of. */
export const Inspected = createContext(undefined as unknown as { path: string; behaviour: Behaviour });

export function useEdit(): (label: string, recipe: (draft: Behaviour) => unknown) => void {
  const { path } = use(Inspected);
  return (label, recipe) => editBehaviour(path, label, recipe);
}

/** Problems at or under `place` in a file. */
export function useProblemsAt(file: string): (place: JsonPath) => Problem[] {
  const problems = useDocuments((state) => state.problems);
  return (place) =>
    problems.filter((problem) => problem.file === file && place.every((key, at) => problem.path?.[at] === key));
}

/** An element's problems by field, and `others`: those in none of the fields that show their own. */
export function useElementProblems(id: string, elementPath: JsonPath) {
  const own = useProblemsAt(use(Inspected).path)(elementPath).filter((problem) => problem.elementId === id);
  const isAt = (problem: Problem, field: JsonPath) =>
    field.every((key, at) => problem.path?.[elementPath.length + at] === key);
  return {
    at: (...field: JsonPath) => own.filter((problem) => isAt(problem, field)),
    others: (shown: readonly JsonPath[]) => own.filter((problem) => !shown.some((field) => isAt(problem, field))),
  };
}

/** Lets the user click a level object of a type, and resolves to its name. */
export const PickOnCanvas = createContext<(type: string) => Promise<string | undefined>>(async () => undefined);
