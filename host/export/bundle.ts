import { compareText, getOwn } from "../../common/records.ts";
import { declarationsOf, dimensionsOf, ownNodesOf } from "../../schemas/catalogue/own-nodes.ts";
import type { Catalogue } from "../../schemas/catalogue/specs.ts";
import { expressionsOf } from "../../schemas/expression/sources.ts";
import { drop, shipped } from "../../schemas/files/shipped.ts";
import type { Behaviour, BehaviourNode, Element, State } from "../../schemas/formats/behaviour-types.ts";
import { BUNDLE_FORMAT, BUNDLE_VERSION, type Bundle } from "../../schemas/formats/bundle-types.ts";
import type { Declarations, OwnNode } from "../../schemas/formats/catalogue.ts";
import type { FileKind } from "../../schemas/formats/fields.ts";
import type { DocumentOf } from "../../schemas/formats/kinds.ts";
import type { Project } from "../../schemas/project.ts";
import { behavioursFrom } from "../../schemas/subtrees.ts";
import { blankDocument } from "../../schemas/templates.ts";
import { present, walkFile } from "../../schemas/walk.ts";

/** A disabled state keeps its id and those inside it, since transitions and `in()` may still name them. */
function dropDisabled(holder: Partial<BehaviourNode & State> & { actions?: BehaviourNode[] }, isAbsent: boolean): void {
  const counts = (element: Element) => !isAbsent && !element.disabled;
  for (const key of ["children", "enter", "exit", "actions", "transitions"] as const) {
    const kept = holder[key]?.filter(counts) ?? [];
    if (kept.length > 0) Object.assign(holder, { [key]: kept });
    else delete holder[key];
  }
  if (holder.do && !counts(holder.do)) delete holder.do;
}

function trimBehaviour(behaviour: Behaviour): void {
  drop(Object.values(behaviour.variables ?? {}), "note");
  if (behaviour.background) behaviour.background = present(behaviour.background);
  for (const { element, absent } of walkFile(behaviour)) {
    drop([element], "note", "intended");
    dropDisabled(element, absent);
  }
}

function ownNodes(project: Project, catalogue: Catalogue): OwnNode[] {
  const declared = [...ownNodesOf(project).values()].sort((a, b) => compareText(a.type, b.type));
  const { nodes = [] } = shipped("catalogue", { ...blankDocument("catalogue"), nodes: declared }, catalogue);
  drop(nodes, "description", "standIn");
  for (const { params = {} } of nodes) drop(Object.values(params), "label", "description");
  return nodes;
}

/** Those that play the game's nodes in the preview, with their subtrees, unless something else runs them too. */
function standInBehaviours(project: Project): string[] {
  const reachedFrom = (names: string[]) =>
    new Set(names.flatMap((name) => [...behavioursFrom(name, project.behaviour).keys()]));
  const played = reachedFrom([...ownNodesOf(project).values()].flatMap(({ standIn }) => standIn?.behaviour ?? []));
  const shipped = reachedFrom([
    ...[...project.behaviour.keys()].filter((name) => !played.has(name)),
    ...[...project.agent.values()].flatMap(({ behaviour }) => behaviour ?? []),
  ]);
  return [...played].filter((name) => !shipped.has(name));
}

/** Of the senses and queries, only those that something reads: the game has to supply each one. */
function declarations(project: Project, behaviours: Behaviour[], catalogue: Catalogue): Declarations {
  const file = shipped("catalogue", { ...blankDocument("catalogue"), ...declarationsOf(project) }, catalogue);
  const read = { senses: new Set<string>(), queries: new Set<string>() };
  for (const behaviour of behaviours) {
    for (const part of walkFile(behaviour).flatMap((visit) =>
      expressionsOf(visit, catalogue).flatMap(({ parts }) => parts),
    )) {
      if (part.kind === "call") read.queries.add(part.name);
      if (part.kind === "variable" && !getOwn(behaviour.variables, part.name)) read.senses.add(part.name);
    }
    // An input that is given nothing is bound to the caller's sense of its name.
    for (const [name, { scope }] of Object.entries(behaviour.variables ?? {}))
      if (scope === "input") read.senses.add(name);
  }
  const kept = (["senses", "queries", "events", "cues"] as const).flatMap((kind) => {
    const entries = Object.entries(file[kind] ?? {}).filter(
      ([name]) => kind === "events" || kind === "cues" || read[kind].has(name),
    );
    drop(
      entries.map(([, declared]) => declared),
      "note",
      "standIn",
    );
    return entries.length > 0 ? [[kind, Object.fromEntries(entries)]] : [];
  });
  return Object.fromEntries(kept);
}

/** Without what only the editor reads: layout, notes, help texts, stand-ins, disabled nodes and scenarios. */
export function bundleOf(project: Project, catalogue: Catalogue): Bundle {
  const all = <Kind extends FileKind>(kind: Kind): Record<string, DocumentOf<Kind>> =>
    Object.fromEntries(Array.from(project[kind], ([name, document]) => [name, shipped(kind, document, catalogue)]));
  const bundle: Bundle = {
    format: BUNDLE_FORMAT,
    version: BUNDLE_VERSION,
    ...(dimensionsOf(project) === 3 && { dimensions: 3 }),
    nodes: ownNodes(project, catalogue),
    behaviours: all("behaviour"),
    agentTypes: all("agent"),
    levels: all("level"),
    formations: all("formation"),
  };
  drop([bundle.behaviours], ...standInBehaviours(project));
  for (const behaviour of Object.values(bundle.behaviours)) trimBehaviour(behaviour);
  Object.assign(bundle, declarations(project, Object.values(bundle.behaviours), catalogue));
  return bundle;
}
