import { RESERVED_TYPES } from "../catalogue/own-nodes.ts";
import type { Catalogue, NodeSpec } from "../catalogue/specs.ts";
import type { CatalogueFile, OwnNode, OwnParam } from "../formats/catalogue.ts";
import { rowOf } from "../formats/shapes.ts";
import { TYPES } from "../formats/values.ts";
import type { Findings } from "../problems/findings.ts";
import type { JsonPath } from "../problems/problem.ts";
import type { Surroundings } from "./context.ts";
import { checkDeclarations, checkStandInBehaviour } from "./declarations.ts";
import { outOfRange } from "./params.ts";

function faultOfDefault(
  { type, default: usual, choices, ...range }: OwnParam,
  dimensions?: number,
): string | undefined {
  if (usual === undefined) return undefined;
  const valueType = type === "choice" || type === "variable" || type === "event" ? "text" : type;
  if (!rowOf({ type: valueType }, dimensions).accepts(usual))
    return `must be ${TYPES[valueType].words}, not ${JSON.stringify(usual)}.`;
  if (type === "choice" && !choices?.includes(String(usual))) return `must be one of its choices, not "${usual}".`;
  return outOfRange(usual, range);
}

function checkParams(
  findings: Findings,
  { type, params = {} }: OwnNode,
  nodePath: JsonPath,
  dimensions?: number,
): void {
  for (const [name, param] of Object.entries(params)) {
    const path = [...nodePath, "params", name];
    const fault = faultOfDefault(param, dimensions);
    if (param.type === "choice" && !param.choices?.length) findings.error(path, `"${name}" needs some choices.`, type);
    else if ((param.min ?? -Infinity) > (param.max ?? Infinity)) {
      findings.error([...path, "min"], `The lowest value of "${name}" is above its highest.`, type);
    } else if (fault) findings.error([...path, "default"], `The default of "${name}" ${fault}`, type);
  }
}

/** A game that calls its own action "shoot" or "dash" means to. */
const isEverydayWord = ({ asksWorld, category, supplied }: NodeSpec) =>
  asksWorld && !supplied && (category === "combat" || category === "movement");

export function checkCatalogue(
  findings: Findings,
  name: string,
  own: CatalogueFile,
  around: Surroundings,
  builtIn: Catalogue,
): void {
  const [{ nodes = [] }, { project }] = [own, around];
  checkDeclarations(findings, name, own, project, builtIn);
  const declaredIn = new Map<string, string>();
  for (const [other, file] of project.catalogue) {
    if (other === name) break;
    for (const { type } of file.nodes ?? []) if (!declaredIn.has(type)) declaredIn.set(type, other);
  }
  for (const [index, node] of nodes.entries()) {
    const { type } = node;
    const at = ["nodes", index, "type"];
    const hidden = builtIn.nodes.get(type);
    const twin = declaredIn.get(type);
    if (RESERVED_TYPES.includes(type)) findings.error(at, `"${type}" is Sortie's own. Choose another type id.`, type);
    else if (twin) findings.error(at, `The catalogue "${twin}" already declares "${type}".`, type);
    else if (hidden && !isEverydayWord(hidden))
      findings.warning(at, `"${type}" hides Sortie's node of that type id.`, type);
    declaredIn.set(type, twin ?? name);
    checkParams(findings, node, ["nodes", index], around.catalogue.dimensions);
    checkStandInBehaviour(findings, node, ["nodes", index], around);
  }
}
