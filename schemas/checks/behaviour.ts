import type { Catalogue } from "../catalogue/specs.ts";
import { scopeOf } from "../expression/scope.ts";
import { expressionsOf } from "../expression/sources.ts";
import type { Behaviour } from "../formats/behaviour-types.ts";
import { misspeltValue } from "../problems/advice.ts";
import type { Findings } from "../problems/findings.ts";
import { walkFile } from "../walk.ts";
import type { Surroundings } from "./context.ts";
import { checkStandInUses } from "./declarations.ts";
import { checkEventReads } from "./event-data.ts";
import { checkUniqueIds } from "./ids.ts";
import { checkNesting } from "./nesting.ts";
import { checkNode } from "./nodes.ts";
import { checkSharedNames } from "./shared-names.ts";
import { checkVariables } from "./variables.ts";

export function checkBody(findings: Findings, body: string | undefined, { bodies }: Catalogue): void {
  if (body === undefined || bodies.has(body)) return;
  const advice = misspeltValue(`Unknown body "${body}".`, body, bodies.keys());
  findings.error(
    ["body"],
    advice.fixes.length > 0 ? advice : `${advice.message} There are: ${[...bodies.keys()].join(", ")}.`,
  );
}

export function checkBehaviour(findings: Findings, name: string, behaviour: Behaviour, around: Surroundings): void {
  const context = { ...around, name, behaviour, findings, scope: scopeOf(behaviour, around.catalogue) };
  const visits = walkFile(behaviour);
  checkUniqueIds(
    findings,
    visits.map(({ element, path }) => ({ id: element.id, path })),
  );
  checkBody(findings, behaviour.body, around.catalogue);
  checkVariables(context);
  if (behaviour.root.disabled) {
    findings.warning(["root", "disabled"], "The root is disabled, so this behaviour only fails.", behaviour.root.id);
  }
  for (const visit of visits.filter(({ absent }) => !absent)) {
    if (visit.kind === "node") checkNode(context, visit.element, visit.path);
    const expressions = expressionsOf(visit, around.catalogue);
    checkNesting(context, visit, expressions);
    for (const expression of expressions) {
      checkEventReads(context, visit, expression);
      checkStandInUses(context, expression, visit.element.id);
    }
  }
  checkSharedNames(context);
}
