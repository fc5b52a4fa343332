import { getOwn } from "../../common/records.ts";
import { didYouMean } from "../../common/suggest.ts";
import type { NodeSpec } from "../../schemas/catalogue/specs.ts";
import { called, type Surroundings } from "../../schemas/checks/context.ts";
import type { BehaviourNode } from "../../schemas/formats/behaviour-types.ts";
import type { LevelObject } from "../../schemas/formats/level-objects.ts";
import type { Scenario } from "../../schemas/formats/scenario.ts";
import { findObject, nameOfObject } from "../../schemas/level-names.ts";
import type { Findings } from "../../schemas/problems/findings.ts";
import { behavioursFrom } from "../../schemas/subtrees.ts";
import { walkFile } from "../../schemas/walk.ts";
import { usersOf } from "./level-users.ts";

/** What a node needs of a level and does not find among `objects`, each as the end of a sentence. */
function lacking(node: BehaviourNode, spec: NodeSpec, objects: readonly LevelObject[]): string[] {
  const ofType = (type: string) => objects.filter((object) => object.type === type);
  const named = Object.entries(spec.params).flatMap(([param, { refersTo }]) => {
    const name = getOwn(node.params, param);
    if (!refersTo || !("object" in refersTo) || typeof name !== "string" || name === "") return [];
    const candidates = ofType(refersTo.object);
    return findObject(candidates, name)
      ? []
      : `${refersTo.object} "${name}".${didYouMean(name, candidates.map(nameOfObject))}`;
  });
  return spec.needs && ofType(spec.needs).length === 0 ? [...named, `${spec.needs} yet.`] : named;
}

/** Reported on the scenario, since it is what brings a behaviour and a level together. */
export function checkLevelNeeds(findings: Findings, scenario: Scenario, { project, catalogue }: Surroundings): void {
  const level = project.level.get(scenario.level);
  if (!level) return;
  const mains = usersOf(project, [scenario]).flatMap(({ role }) => role.behaviour ?? []);
  const said = new Set<string>();
  for (const name of new Set(mains.flatMap((main) => [...behavioursFrom(main, project.behaviour).keys()]))) {
    const file = project.behaviour.get(name);
    for (const visit of file ? walkFile(file) : []) {
      const spec = visit.kind === "node" && !visit.absent ? catalogue.nodes.get(visit.element.type) : undefined;
      for (const lack of spec && visit.kind === "node" ? lacking(visit.element, spec, level.objects ?? []) : []) {
        if (said.has(lack)) continue;
        said.add(lack);
        const user = `${called(visit.element)} in the behaviour "${name}"`;
        findings.warning(["level"], `For ${user}, the level "${scenario.level}" has no ${lack}`);
      }
    }
  }
}
