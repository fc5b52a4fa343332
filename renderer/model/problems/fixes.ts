import { checkLoneFile } from "../../../schemas/checks/check-project.ts";
import { nameInExpression, textInExpression, tokensOf } from "../../../schemas/expression/tokens.ts";
import type { ProjectFile } from "../../../schemas/files/read.ts";
import { emptyValue, VALUE_TYPES } from "../../../schemas/formats/values.ts";
import type { Fix, JsonPath, Problem } from "../../../schemas/problems/problem.ts";
import { changeAt, heldAt, removeAt, renameKey } from "../../../schemas/usages/change-at.ts";
import { catalogue, isBroken, useDocuments } from "../document/index.ts";
import { replaceDocuments } from "../refactor/project-edits.ts";

/** A problem's fix, as a button. */
export interface OfferedFix {
  label: string;
  run(): void;
}

function respelt(source: string, { role, from, to }: Fix & { type: "respell" }): string {
  const tokens = tokensOf(source);
  const isSymbol = (at: number, value: string) => tokens[at]?.kind === "symbol" && tokens[at].value === value;
  const roleAt = (at: number) => {
    if (tokens[at]?.kind === "text") return isSymbol(at - 1, "(") ? "text" : undefined;
    if (tokens[at]?.kind !== "name" || isSymbol(at - 1, ".")) return undefined;
    return isSymbol(at + 1, "(") ? "function" : "variable";
  };
  const isWord = role === "function" || to === "true" || to === "false";
  const spelt = role === "text" ? textInExpression(to) : isWord ? to : nameInExpression(to);
  return tokens.reduceRight(
    (text, { value, start, end }, at) =>
      value === from && roleAt(at) === role ? text.slice(0, start) + spelt + text.slice(end) : text,
    source,
  );
}

/** Of the type that leaves the fewest problems. */
function withVariable(file: ProjectFile, name: string): unknown {
  const tries = VALUE_TYPES.map((type) => {
    const document = changeAt(file.document, ["variables", name], () => ({ type, default: emptyValue(type) }));
    return { document, problems: checkLoneFile({ ...file, document } as ProjectFile, catalogue).length };
  });
  return tries.sort((a, b) => a.problems - b.problems)[0]?.document;
}

function labelOf(fix: Fix): string {
  if (fix.type === "remove") return fix.label;
  return fix.type === "add-variable" ? `Add the variable "${fix.name}"` : `Change to "${fix.to}"`;
}

/** False where it would write over something. */
function isHarmless(fix: Fix, { document }: ProjectFile, path: JsonPath): boolean {
  if (fix.type === "rename-key") return heldAt(document, path.with(-1, fix.to)) === undefined;
  return fix.type !== "add-variable" || heldAt(document, ["variables", fix.name]) === undefined;
}

function fixed(fix: Fix, file: ProjectFile, path: JsonPath): unknown {
  switch (fix.type) {
    case "replace":
      return changeAt(file.document, path, () => fix.to);
    case "rename-key":
      return renameKey(file.document, path, fix.to);
    case "respell":
      return changeAt(file.document, path, (source) => respelt(String(source), fix));
    case "add-variable":
      return withVariable(file, fix.name);
    case "remove":
      return removeAt(file.document, fix.path ?? path);
  }
}

/** The fixes that a problem came with. Each is one undo step. */
export function fixesFor({ file: filePath, path, fixes = [] }: Problem): OfferedFix[] {
  const fileNow = () => useDocuments.getState().files.get(filePath);
  const file = fileNow();
  if (!file || isBroken(file) || !path || heldAt(file.document, path) === undefined) return [];
  return fixes
    .filter((fix) => isHarmless(fix, file, path))
    .map((fix) => ({
      label: labelOf(fix),
      run() {
        // The list of problems lags behind edits. After one, the path may lead to something else.
        if (fileNow() === file) replaceDocuments(labelOf(fix), new Map([[filePath, fixed(fix, file, path)]]));
      },
    }));
}
