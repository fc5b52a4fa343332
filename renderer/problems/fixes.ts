import { checkLoneFile } from "../../schemas/checks/check-project.ts";
import { nameInExpression, textInExpression, tokensOf } from "../../schemas/expression/tokens.ts";
import type { ProjectFile } from "../../schemas/files/read.ts";
import { emptyValue, VALUE_TYPES } from "../../schemas/formats/values.ts";
import type { Problem } from "../../schemas/problems/problem.ts";
import { changeAt, heldAt, renameKey } from "../../schemas/usages/change-at.ts";
import { catalogue, isBroken, useDocuments } from "../document/index.ts";
import { editBehaviour } from "../graph/edits/basics.ts";
import { removeElements } from "../graph/edits/remove.ts";
import { replaceDocuments } from "../refactor/project-edits.ts";

export interface Fix {
  label: string;
  run(): void;
}

const EXPRESSION_FIELDS: unknown[] = ["when", "expr", "value"];

function respelt(source: string, wrong: string, right: string): string {
  return tokensOf(source).reduceRight((text, { kind, value, start, end }) => {
    if (value !== wrong) return text;
    const isConstant = right === "true" || right === "false";
    const spelt = kind === "text" ? textInExpression(right) : isConstant ? right : nameInExpression(right);
    return text.slice(0, start) + spelt + text.slice(end);
  }, source);
}

/** Of the type that leaves the fewest problems. */
function withVariable(file: ProjectFile, name: string): unknown {
  const tries = VALUE_TYPES.map((type) => {
    const document = changeAt(file.document, ["variables", name], () => ({ type, default: emptyValue(type) }));
    return { document, problems: checkLoneFile({ ...file, document } as ProjectFile, catalogue).length };
  });
  return tries.sort((a, b) => a.problems - b.problems)[0]?.document;
}

/** The obvious ways to be rid of a problem. Each is one undo step. */
export function fixesFor({ file: filePath, path, message, elementId }: Problem): Fix[] {
  const file = useDocuments.getState().files.get(filePath);
  const held = path && heldAt(file?.document, path);
  if (!file || isBroken(file) || !path?.length || held === undefined) return [];
  const fixes: Fix[] = [];
  const offer = (label: string, make: (now: ProjectFile) => unknown) =>
    fixes.push({
      label,
      run() {
        // The list of problems lags behind edits, so the place may hold something else by now.
        const now = useDocuments.getState().files.get(filePath);
        if (now && JSON.stringify(heldAt(now.document, path)) === JSON.stringify(held))
          replaceDocuments(label, new Map([[filePath, make(now)]]));
      },
    });
  const put = (value: unknown) => (now: ProjectFile) => changeAt(now.document, path, () => value);
  const meant = /Did you mean "(.*)"\?$/s.exec(message)?.[1];
  const missing = /^There is no (\w+) "(.*?)"(?:\.| in this)/s.exec(message);
  const isIgnoredKey = /ignored\./.test(message) && message.includes(`"${path.at(-1)}"`);

  if (meant !== undefined) {
    const label = `Change to "${meant}"`;
    if (isIgnoredKey) {
      if (heldAt(file.document, path.with(-1, meant)) === undefined)
        offer(label, (now) => renameKey(now.document, path, meant));
    } else if (typeof held === "string" && EXPRESSION_FIELDS.includes(path.at(-1))) {
      if (missing?.[2]) offer(label, put(respelt(held, missing[2], meant)));
    } else if (typeof held === "string" && message.includes(`"${held}"`)) offer(label, put(meant));
  }
  if (isIgnoredKey) offer("Remove it", put(undefined));
  if (file.kind !== "behaviour" || !missing) return fixes;
  const [, sort, name = ""] = missing;
  if (sort === "variable") offer(`Add the variable "${name}"`, (now) => withVariable(now, name));
  if (sort === "state" && path.at(-1) === "initial") offer("Start in the first state", put(undefined));
  if (sort === "state" && path.at(-1) === "to" && elementId !== undefined) {
    const label = "Remove the transition";
    fixes.push({ label, run: () => editBehaviour(filePath, label, (draft) => removeElements(draft, [elementId])) });
  }
  return fixes;
}
