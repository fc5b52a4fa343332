import { standardCatalogue } from "../../runtime/catalogue.ts";
import { checkProject } from "../../schemas/checks/check-project.ts";
import type { ProjectFile } from "../../schemas/files/read.ts";
import type { Problem } from "../../schemas/problems/problem.ts";
import { checkLevelSpace } from "./level-checks.ts";
import { checkLevelNeeds } from "./level-needs.ts";
import { checkScenarioNames } from "./scenario-names.ts";

/** Every problem of a project, those that take knowing the bodies included. */
export function checkAll(files: readonly ProjectFile[], builtIn = standardCatalogue): Problem[] {
  return checkProject(files, builtIn, (findings, file, around) => {
    if (file.kind === "level" && file.document) checkLevelSpace(findings, file.name, file.document, around);
    if (file.kind !== "scenario" || !file.document) return;
    checkScenarioNames(findings, file.document, around);
    checkLevelNeeds(findings, file.document, around);
  });
}
