import { getOwn, setOwn } from "../../../common/records.ts";
import { paramValues } from "../../../schemas/catalogue/param-values.ts";
import { nameInExpression, textInExpression, tokensOf } from "../../../schemas/expression/tokens.ts";
import type { BehaviourNode } from "../../../schemas/formats/behaviour-types.ts";
import { isExpression } from "../../../schemas/formats/values.ts";
import { calleeOf, inputParams } from "../../../schemas/subtrees.ts";
import type { Visit } from "../../../schemas/walk.ts";
import { catalogue, projectOf, useDocuments } from "../../document/index.ts";

/** Is told each name that is mentioned, and may give another for it. */
type Renamer = (kind: "variable" | "state", name: string) => string | undefined;

function renameInText(source: string, rename: Renamer): string {
  const tokens = tokensOf(source);
  const isSymbol = (at: number, value: string) => tokens[at]?.kind === "symbol" && tokens[at].value === value;
  return tokens.reduceRight((text, { kind, value, start, end }, at) => {
    const isVariable = kind === "name" && !isSymbol(at + 1, "(") && !isSymbol(at - 1, ".");
    const isState = kind === "text" && isSymbol(at - 1, "(") && tokens[at - 2]?.value === "in";
    const next = isVariable || isState ? rename(isState ? "state" : "variable", value) : undefined;
    if (next === undefined || next === value) return text;
    return text.slice(0, start) + (isState ? textInExpression(next) : nameInExpression(next)) + text.slice(end);
  }, source);
}

function renameInField(holder: object, key: string, type: string | undefined, rename: Renamer): void {
  const fields = holder as Record<string, unknown>;
  const value = getOwn(fields, key);
  if (isExpression(value)) {
    const expr = renameInText(value.expr, rename);
    if (expr !== value.expr) value.expr = expr;
  } else if (typeof value === "string") {
    const isText = type === "condition" || type === "value";
    const next = isText ? renameInText(value, rename) : type === "variable" ? rename("variable", value) : undefined;
    if (next !== undefined && next !== value) setOwn(fields, key, next);
  }
}

/** An input that is left unset is bound to the variable of its own name. */
function renameUnsetInputs(node: BehaviourNode, rename: Renamer): void {
  const name = calleeOf(node);
  const callee = name === undefined ? undefined : projectOf(useDocuments.getState()).behaviour.get(name);
  for (const input of Object.keys(callee ? inputParams(callee) : {})) {
    if (!node.params || getOwn(node.params, input) !== undefined) continue;
    const next = rename("variable", input);
    if (next !== undefined && next !== input) setOwn(node.params, input, { expr: nameInExpression(next) });
  }
}

/** Changes the elements in place, and only where `rename` gives a new name. */
export function renameMentions(visits: Iterable<Visit>, rename: Renamer): void {
  for (const { kind, element } of visits) {
    if (kind === "transition") {
      for (const key of ["when", "for", "after"]) renameInField(element, key, "condition", rename);
    } else if (kind === "node" && element.params) {
      const specs = catalogue.nodes.get(element.type)?.params;
      for (const { row, key, spec } of paramValues(element.params, specs)) renameInField(row, key, spec?.type, rename);
      renameUnsetInputs(element, rename);
    }
  }
}

/** The variables and senses that elements name, and the states that they test with `in`. */
export function mentionsIn(visits: Iterable<Visit>): Record<"variable" | "state", Set<string>> {
  const found = { variable: new Set<string>(), state: new Set<string>() };
  renameMentions(visits, (kind, name) => void found[kind].add(name));
  return found;
}
