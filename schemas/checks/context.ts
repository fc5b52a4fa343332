import { didYouMean } from "../../common/suggest.ts";
import type { Catalogue } from "../catalogue/specs.ts";
import type { BehaviourScope } from "../expression/scope.ts";
import { checkExpression, type Expectation } from "../expression/types.ts";
import type { Behaviour, Element } from "../formats/behaviour-types.ts";
import type { FileKind } from "../formats/fields.ts";
import { FORMATS } from "../formats/kinds.ts";
import type { Findings } from "../problems/findings.ts";
import type { JsonPath } from "../problems/problem.ts";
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
export function missingFile(kind: FileKind, name: string, { namesOf }: Surroundings): string | undefined {
  const names = namesOf(kind);
  if (!names || names.has(name)) return undefined;
  return `There is no ${FORMATS[kind].label} "${name}".${didYouMean(name, names)}`;
}

export function checkExpressionAt(
  { scope, findings }: BehaviourContext,
  source: string,
  expected: Expectation,
  path: JsonPath,
  elementId: string,
): void {
  const fault = checkExpression(source, scope, expected);
  if (fault) findings.add({ severity: "error", path, offset: fault.offset, message: fault.message, elementId });
}
