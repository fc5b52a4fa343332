import { compareText } from "../../common/records.ts";
import { ownNodesOf } from "../../schemas/catalogue/own-nodes.ts";
import type { Catalogue } from "../../schemas/catalogue/specs.ts";
import { writeDocument } from "../../schemas/files/write.ts";
import type { Behaviour, BehaviourNode, Element, State } from "../../schemas/formats/behaviour-types.ts";
import { BUNDLE_FORMAT, BUNDLE_VERSION, type Bundle } from "../../schemas/formats/bundle-types.ts";
import type { OwnNode } from "../../schemas/formats/catalogue.ts";
import type { FileKind } from "../../schemas/formats/fields.ts";
import type { DocumentOf } from "../../schemas/formats/kinds.ts";
import type { Project } from "../../schemas/project.ts";
import { blankDocument } from "../../schemas/templates.ts";
import { walkBehaviour } from "../../schemas/walk.ts";

function drop(holders: Iterable<object>, ...keys: string[]): void {
  for (const holder of holders) for (const key of keys) delete (holder as Record<string, unknown>)[key];
}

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

function trimBehaviour({ root, variables = {} }: Behaviour): void {
  drop(Object.values(variables), "note");
  for (const { element, absent } of walkBehaviour(root)) {
    drop([element], "note", "intended");
    dropDisabled(element, absent);
  }
}

/** A copy in canonical form, so that how a file was laid out or ordered leaves no trace. */
function canonical<Kind extends FileKind>(kind: Kind, document: DocumentOf<Kind>, catalogue: Catalogue) {
  const copy = JSON.parse(writeDocument(kind, document, catalogue)) as DocumentOf<Kind>;
  drop([copy], "$schema", "note", "editor");
  return copy;
}

function ownNodes(project: Project, catalogue: Catalogue): OwnNode[] {
  const declared = [...ownNodesOf(project).values()].sort((a, b) => compareText(a.type, b.type));
  const { nodes = [] } = canonical("catalogue", { ...blankDocument("catalogue"), nodes: declared }, catalogue);
  drop(nodes, "description", "standIn");
  for (const { params = {} } of nodes) drop(Object.values(params), "label", "description");
  return nodes;
}

/** Without what only the editor reads: layout, notes, help texts, stand-ins, disabled nodes and scenarios. */
export function bundleOf(project: Project, catalogue: Catalogue): Bundle {
  const all = <Kind extends FileKind>(kind: Kind): Record<string, DocumentOf<Kind>> =>
    Object.fromEntries(Array.from(project[kind], ([name, document]) => [name, canonical(kind, document, catalogue)]));
  const bundle: Bundle = {
    format: BUNDLE_FORMAT,
    version: BUNDLE_VERSION,
    nodes: ownNodes(project, catalogue),
    behaviours: all("behaviour"),
    agentTypes: all("agent"),
    levels: all("level"),
    formations: all("formation"),
  };
  for (const behaviour of Object.values(bundle.behaviours)) trimBehaviour(behaviour);
  for (const { objects = [] } of Object.values(bundle.levels)) drop(objects, "note");
  for (const { slots = [] } of Object.values(bundle.formations)) drop(slots, "note");
  return bundle;
}
