import { compareText } from "../../common/records.ts";
import { catalogueOf } from "../catalogue/own-nodes.ts";
import type { Catalogue } from "../catalogue/specs.ts";
import { locate } from "../files/locate.ts";
import type { ProjectFile } from "../files/read.ts";
import { FILE_KINDS, FORMATS } from "../formats/kinds.ts";
import { Findings } from "../problems/findings.ts";
import type { Problem } from "../problems/problem.ts";
import { assembleProject } from "../project.ts";
import { checkAgentType } from "./agent-type.ts";
import { checkBehaviour } from "./behaviour.ts";
import { checkCatalogue } from "./catalogue.ts";
import type { Surroundings } from "./context.ts";
import { checkForEngine } from "./engine.ts";
import { checkBehaviourExtent, checkLevelExtent } from "./extent.ts";
import { checkFields } from "./fields.ts";
import { checkUniqueIds, idsIn } from "./ids.ts";
import { checkLevel } from "./level.ts";
import { portableNameCheck } from "./portable-names.ts";
import { checkScenario } from "./scenario.ts";

/** A check from a layer that knows more, such as the bodies' sizes. It runs only on a file with no error so far. */
export type FurtherCheck = (findings: Findings, file: ProjectFile, around: Surroundings) => void;

function checkDocument(findings: Findings, file: ProjectFile, around: Surroundings, builtIn: Catalogue): void {
  if (!file.document) return;
  if (file.kind === "behaviour") checkBehaviourExtent(findings, file.name, around.project.behaviour);
  else if (file.kind === "level") checkLevelExtent(findings, file.document);
  checkFields(findings, file, around);
  if (file.kind === "behaviour") checkBehaviour(findings, file.name, file.document, around);
  else if (file.kind === "level") checkLevel(findings, file.document);
  else if (file.kind === "formation") checkUniqueIds(findings, idsIn("slots", file.document.slots));
  else if (file.kind === "agent") checkAgentType(findings, file.document, around);
  else if (file.kind === "scenario") checkScenario(findings, file.document, around);
  else if (file.kind === "catalogue") checkCatalogue(findings, file.name, file.document, around, builtIn);
  if (file.kind === "behaviour") checkForEngine(findings, file.document, around);
}

function problemsOf(file: ProjectFile, check: (findings: Findings) => void): Problem[] {
  const list = Findings.of(check);
  return list.length === 0 ? file.problems : [...file.problems, ...locate(file.path, file.text, list)];
}

/** Every problem of every file, by file and line. */
export function checkProject(files: readonly ProjectFile[], builtIn: Catalogue, further?: FurtherCheck): Problem[] {
  const sorted = files.toSorted((a, b) => compareText(a.path, b.path));
  const names = new Map(FILE_KINDS.map((kind) => [kind, new Set<string>()]));
  for (const { kind, name } of sorted) names.get(kind)?.add(name);
  const project = assembleProject(sorted);
  const around: Surroundings = {
    catalogue: catalogueOf(project, builtIn),
    project,
    namesOf: (kind) => names.get(kind),
  };
  const checkPortableName = portableNameCheck();
  const firstPaths = new Map<string, string>();
  return sorted.flatMap((file) =>
    problemsOf(file, (findings) => {
      const key = `${file.kind} ${file.name}`;
      const twin = firstPaths.get(key);
      if (twin) findings.error([], `${twin} is also a ${FORMATS[file.kind].label} called "${file.name}". Rename one.`);
      else firstPaths.set(key, file.path);
      checkPortableName(findings, file);
      checkDocument(findings, file, around, builtIn);
      if (file.document && !findings.hasErrors) further?.(findings, file, around);
    }),
  );
}

/** Checks a file outside any project, so not the names that it gives of other files. */
export function checkLoneFile(file: ProjectFile, catalogue: Catalogue): Problem[] {
  const around = { catalogue, project: assembleProject([file]), namesOf: () => undefined };
  return problemsOf(file, (findings) => checkDocument(findings, file, around, catalogue));
}
