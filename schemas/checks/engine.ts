import { getOwn, isRecord } from "../../common/records.ts";
import { declarationsOf, ownNodesOf } from "../catalogue/own-nodes.ts";
import { engineOf, isInEveryPort, isPortedSense } from "../catalogue/ports.ts";
import { specOn } from "../catalogue/specs.ts";
import { expressionsOf } from "../expression/sources.ts";
import type { Expr } from "../expression/syntax.ts";
import type { Behaviour, BehaviourNode } from "../formats/behaviour-types.ts";
import { ENGINE_LABELS } from "../formats/engines.ts";
import type { Findings } from "../problems/findings.ts";
import type { JsonPath } from "../problems/problem.ts";
import { walkFile } from "../walk.ts";
import type { Surroundings } from "./context.ts";

/** The place of a Pick point's first criterion that only the preview's own world can score, or -1. */
function unportedCriterion({ params }: Pick<BehaviourNode, "id" | "params">): number {
  const criteria: unknown[] = Array.isArray(params?.criteria) ? params.criteria : [];
  return criteria.findIndex(
    (row) => isRecord(row) && (row.by === "influence" || (row.by === "towards" && row.point === undefined)),
  );
}

/** Says what the preview has and the project's engine lacks, at the first use of each in a file. */
export function checkForEngine(findings: Findings, behaviour: Behaviour, { project, catalogue }: Surroundings): void {
  const engine = engineOf(project);
  if (engine === "js") return;
  const [ownNodes, { queries }] = [ownNodesOf(project), declarationsOf(project)];
  const bodySenses = catalogue.bodies.get(behaviour.body ?? "")?.senses;
  const told = new Set<string>();
  function tell(what: string, path: JsonPath, elementId: string): void {
    if (told.has(what)) return;
    told.add(what);
    findings.warning(
      path,
      `The ${ENGINE_LABELS[engine]} runtime has no ${what}, so the game must supply it.`,
      elementId,
    );
  }
  function lackIn(part: Expr): string | undefined {
    if (part.kind === "variable")
      return getOwn(bodySenses, part.name) &&
        !getOwn(behaviour.variables, part.name) &&
        !isPortedSense(behaviour.body, part.name)
        ? `sense "${part.name}"`
        : undefined;
    const spec = part.kind === "call" && !getOwn(queries, part.name) ? catalogue.functions.get(part.name) : undefined;
    return spec && !isInEveryPort(spec) ? `function ${spec.name}()` : undefined;
  }
  for (const visit of walkFile(behaviour).filter(({ absent }) => !absent)) {
    const { id } = visit.element;
    const spec = visit.kind === "node" ? specOn(catalogue, visit.element.type, behaviour.body) : undefined;
    if (spec && !ownNodes.has(spec.type) && !isInEveryPort(spec))
      tell(`${spec.label} node`, [...visit.path, "type"], id);
    const unported = spec?.type === "pick-point" && !ownNodes.has(spec.type) ? unportedCriterion(visit.element) : -1;
    if (unported >= 0) {
      const advice = "so a game cannot spawn this behaviour. Score by something else, or give the point.";
      const path = [...visit.path, "params", "criteria", unported];
      findings.warning(path, `The ${ENGINE_LABELS[engine]} runtime has no influence maps or orders, ${advice}`, id);
    }
    for (const { path, parts } of expressionsOf(visit, catalogue)) {
      for (const what of parts.flatMap((part) => lackIn(part) ?? [])) tell(what, path, id);
    }
  }
}
