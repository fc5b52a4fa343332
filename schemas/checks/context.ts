import type { Catalogue } from "../catalogue/specs.ts";
import type { BehaviourScope } from "../expression/scope.ts";
import type { ExpressionError } from "../expression/syntax.ts";
import { checkExpression, type Expectation } from "../expression/types.ts";
import type { Behaviour, Element } from "../formats/behaviour-types.ts";
import type { FileKind } from "../formats/fields.ts";
import { FORMATS } from "../formats/kinds.ts";
import { type Advice, misspeltValue } from "../problems/advice.ts";
import type { Findings } from "../problems/findings.ts";
import type { Finding, Fix, JsonPath } from "../problems/problem.ts";
import type { Project } from "../project.ts";

/** What a file is checked against. */
export interface Surroundings {
  catalogue: Catalogue;
  project: Project;
  /** The names of a kind's files, unreadable ones too. Nothing if they cannot be known, as for a file on its own. */
  namesOf(kind: FileKind): ReadonlySet<string> | undefined;
}

export interface BehaviourContext extends Surroundings {
  name: string;
  behaviour: Behaviour;
  scope: BehaviourScope;
  findings: Findings;
}

/** An element as messages name it. */
export function called(element: Element): string {
  return `"${element.name || element.id}"`;
}

/** Why `name` is no file of that kind, if it is not. */
export function missingFile(kind: FileKind, name: string, { namesOf }: Surroundings): Advice | undefined {
  const names = namesOf(kind);
  if (!names || names.has(name)) return undefined;
  return misspeltValue(`There is no ${FORMATS[kind].label} "${name}".`, name, names);
}

export function expressionFinding({ offset, message, unknown }: ExpressionError, path: JsonPath): Finding {
  const fixes: Fix[] =
    unknown?.meant === undefined
      ? []
      : [{ type: "respell", role: unknown.role, from: unknown.name, to: unknown.meant }];
  return { severity: "error", path, offset, message, fixes };
}

export function checkExpressionAt(
  { scope, findings }: BehaviourContext,
  source: string,
  expected: Expectation,
  path: JsonPath,
  elementId: string,
): void {
  const fault = checkExpression(source, scope, expected);
  if (!fault) return;
  const finding = expressionFinding(fault, path);
  const name = fault.unknown?.role === "variable" ? fault.unknown.name : undefined;
  const declare: Fix[] = name === undefined ? [] : [{ type: "add-variable", name }];
  findings.add({ ...finding, fixes: [...(finding.fixes ?? []), ...declare], elementId });
}
