import { nameOfPath } from "../../../../schemas/formats/kinds.ts";
import { behavioursFrom } from "../../../../schemas/subtrees.ts";
import { walkFile } from "../../../../schemas/walk.ts";
import { confirm } from "../../../ui/notices.ts";
import { projectOf, useDocuments } from "../../document/index.ts";

/** Whether an agent that runs the file also runs a Chance node, there or in another file. */
function runsWithChance(path: string): boolean {
  const { behaviour } = projectOf(useDocuments.getState());
  const lucky = [...behaviour].flatMap(([name, file]) =>
    walkFile(file).some((visit) => visit.kind === "node" && !visit.absent && visit.element.type === "chance")
      ? name
      : [],
  );
  return [...behaviour.keys()].some((main) => {
    const used = behavioursFrom(main, behaviour);
    return used.has(nameOfPath(path)) && lucky.some((name) => used.has(name));
  });
}

/**
 * A Chance node's rolls depend on how many nodes and states come before it. So a refactoring that adds or removes one
 * keeps the odds, but not what a seed does, and the user is asked first.
 */
export function refactorUnlessLuckChanges(path: string, action: string, refactor: () => void): void {
  const message =
    "Its Chance nodes keep their odds, but may roll other numbers, so a seed may no longer give the run that it gives now.";
  if (!runsWithChance(path)) refactor();
  else confirm(`${action}?`, message, action).then((isAgreed) => isAgreed && refactor());
}
