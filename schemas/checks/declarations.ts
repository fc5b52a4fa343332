// The game's own senses and queries, and what plays them and its nodes in the preview.
import { getOwn } from "../../common/records.ts";
import { declarationsOf, dimensionsOf, ownNodesOf } from "../catalogue/own-nodes.ts";
import type { Catalogue } from "../catalogue/specs.ts";
import { parseExpression } from "../expression/parse.ts";
import { partsOfSource, type WrittenExpression } from "../expression/sources.ts";
import { type Expr, ExpressionError } from "../expression/syntax.ts";
import { checkExpression } from "../expression/types.ts";
import type { CatalogueFile, OwnNode } from "../formats/catalogue.ts";
import { rowOf, type Shape, shapeInWords } from "../formats/shapes.ts";
import type { Findings } from "../problems/findings.ts";
import type { JsonPath } from "../problems/problem.ts";
import type { Project } from "../project.ts";
import { calleeOf, inputsOf } from "../subtrees.ts";
import { walkFile } from "../walk.ts";
import { type BehaviourContext, expressionFinding, type Surroundings } from "./context.ts";

type Kind = "senses" | "queries";

const isName = (name: string) => partsOfSource(name).some((part) => part.kind === "variable" && part.name === name);

/** The way from `start` back to it, if there is one. */
function circleFrom(start: string, nextOf: (name: string) => string[]): string[] | undefined {
  const ways = new Map([[start, [start]]]);
  for (const [name, way] of ways) {
    for (const next of nextOf(name)) {
      if (next === start) return [...way, start];
      if (!ways.has(next)) ways.set(next, [...way, next]);
    }
  }
  return undefined;
}

/** A query is written with its brackets, to tell it from a sense. */
function namedByStandIn(project: Project, name: string): string[] {
  const { senses, queries } = declarationsOf(project);
  const query = name.endsWith("()") ? getOwn(queries, name.slice(0, -2)) : undefined;
  return partsOfSource((query ?? getOwn(senses, name))?.standIn?.expr ?? "").flatMap((part) => {
    if (part.kind === "call") return `${part.name}()`;
    return part.kind === "variable" && !getOwn(query?.params, part.name) ? part.name : [];
  });
}

function checkDeclaration(findings: Findings, file: CatalogueFile, kind: Kind, name: string, project: Project): void {
  const path = [kind, name];
  const source = file[kind]?.[name]?.standIn?.expr;
  if (!isName(name) || name === "in")
    findings.error(path, `An expression cannot name "${name}". Use letters, digits and "_".`);
  if (source === undefined) return;
  try {
    parseExpression(source);
  } catch (error) {
    if (!(error instanceof ExpressionError)) throw error;
    findings.add(expressionFinding(error, [...path, "standIn", "expr"]));
  }
  const circle = circleFrom(kind === "queries" ? `${name}()` : name, (each) => namedByStandIn(project, each));
  if (circle)
    findings.error([...path, "standIn", "expr"], `These stand-ins go round in a circle: ${circle.join(" → ")}.`);
}

export function checkDeclarations(
  findings: Findings,
  own: string,
  file: CatalogueFile,
  project: Project,
  builtIn: Catalogue,
): void {
  for (const kind of ["senses", "queries", "events", "cues"] as const) {
    for (const name of Object.keys(file[kind] ?? {})) {
      const [first = own] = [...project.catalogue].find(([, other]) => getOwn<unknown>(other[kind], name)) ?? [];
      if (first !== own) findings.error([kind, name], `The catalogue "${first}" already declares "${name}".`);
      if (kind === "senses" || kind === "queries") checkDeclaration(findings, file, kind, name, project);
    }
  }
  for (const [name, sense] of Object.entries(file.senses ?? {})) {
    const row = rowOf(sense, dimensionsOf(project));
    if (sense.default !== undefined && !row.accepts(sense.default))
      findings.error(
        ["senses", name, "default"],
        `"${name}" must be ${row.words}, not ${JSON.stringify(sense.default)}.`,
      );
  }
  for (const name of Object.keys(file.queries ?? {})) {
    if (builtIn.functions.has(name))
      findings.warning(["queries", name], `"${name}" hides Sortie's function of that name.`);
  }
}

export function checkStandInBehaviour(
  findings: Findings,
  node: OwnNode,
  nodePath: JsonPath,
  around: Surroundings,
): void {
  const { project } = around;
  const name = node.standIn?.behaviour;
  if (name === undefined) return;
  const fail = (what: Parameters<Findings["error"]>[1]) =>
    findings.error([...nodePath, "standIn", "behaviour"], what, node.type);
  if (node.kind === "decorator" || node.kind === "composite")
    fail("Only an action or a condition can be played by a behaviour.");
  // One that is missing is reported with the other fields that name a file.
  const behaviour = project.behaviour.get(name);
  if (!behaviour) return;
  for (const [input, shape] of inputsOf(behaviour)) {
    const { type } = getOwn(node.params, input) ?? {};
    const given = type === "choice" || type === "event" ? "text" : type;
    if (given && given !== "variable" && given !== shape.type)
      fail(
        `The input "${input}" of "${name}" is ${shapeInWords(shape)}, but the parameter is ${shapeInWords({ type: given })}.`,
      );
  }
  const ownNodes = ownNodesOf(project);
  const circle = circleFrom(name, (each) => {
    const file = project.behaviour.get(each);
    const nodes = (file ? walkFile(file) : []).flatMap((visit) =>
      visit.kind === "node" && !visit.absent ? visit.element : [],
    );
    return nodes.flatMap((inner) => calleeOf(inner) ?? ownNodes.get(inner.type)?.standIn?.behaviour ?? []);
  });
  if (circle) fail(`These stand-ins go round in a circle: ${circle.join(" → ")}.`);
}

/** A stand-in's expression uses the names of whichever behaviour asks, so it can be checked only there. */
export function checkStandInUses(
  context: BehaviourContext,
  { path, parts }: WrittenExpression,
  elementId: string,
): void {
  const { project, scope, findings } = context;
  if (project.catalogue.size === 0) return;
  const { senses, queries } = declarationsOf(project);
  for (const part of parts as (Expr & { name?: string })[]) {
    const { name = "", start } = part;
    const query = part.kind === "call" ? getOwn(queries, name) : undefined;
    const sense = part.kind === "variable" && scope.variables.get(name)?.isSense ? getOwn(senses, name) : undefined;
    const [source, type] = [(query ?? sense)?.standIn?.expr, query?.result ?? sense?.type];
    if (source === undefined || type === undefined) continue;
    const variables = new Map<string, Shape>([...scope.variables, ...Object.entries(query?.params ?? {})]);
    const fault = checkExpression(source, { ...scope, variables }, { type, pure: !!query });
    const message = `The preview cannot play "${name}" here. In its stand-in, "${source}": ${fault?.message}`;
    if (fault) findings.add({ severity: "warning", path, offset: start, message, elementId });
  }
}
