import { ownNodesOf, RESERVED_TYPES } from "../../../schemas/catalogue/own-nodes.ts";
import type { CatalogueFile, OwnNode } from "../../../schemas/formats/catalogue.ts";
import type { JsonPath } from "../../../schemas/problems/problem.ts";
import { changeAt, heldAt, renameKey } from "../../../schemas/usages/change-at.ts";
import type { Usage } from "../../../schemas/usages/usage.ts";
import { catalogue, documentOf, editFile, projectOf, useDocuments } from "../document/index.ts";
import { freeName, slugOf } from "../graph/edits/basics.ts";
import { replaceDocuments, usageIndex } from "../refactor/project-edits.ts";

const { getState } = useDocuments;

export function editOwnNode(path: string, at: number, label: string, recipe: (node: OwnNode) => unknown): void {
  editFile("catalogue", path, label, (draft) => draft.nodes?.[at] && recipe(draft.nodes[at]));
}

export function addOwnNode(path: string, label: string, kind: OwnNode["kind"]): void {
  const type = freeName(slugOf(label) || "node", (name) => catalogue.nodes.has(name));
  editFile("catalogue", path, `Add ${label}`, (draft) => {
    draft.nodes = [...(draft.nodes ?? []), { type, label, kind }];
  });
}

export function usesOf(type: string): Usage[] {
  return usageIndex().usagesOf({ kind: "node", name: type });
}

/** Where nodes of that type give the parameter a value. */
export function settersOf(type: string, param: string): Usage[] {
  return usesOf(type)
    .map((use) => ({ ...use, path: [...use.path.slice(0, -1), "params", param] }))
    .filter(({ file, path }) => heldAt(getState().files.get(file)?.document, path) !== undefined);
}

export function typeFault(own: string, type: string): string | undefined {
  if (type === "") return "This cannot be empty.";
  if (type === own || !catalogue.nodes.has(type)) return undefined;
  const isOwn = ownNodesOf(projectOf(getState())).has(type) && !RESERVED_TYPES.includes(type);
  return `${isOwn ? "The game" : "Sortie"} already has a node "${type}".`;
}

/** One undo step, which also changes every node of that type. `change` gets the path of such a node. */
function changeWithUses(
  label: string,
  { path, at }: { path: string; at: number },
  change: (document: unknown, node: JsonPath) => unknown,
): void {
  const file = documentOf(getState(), "catalogue", path) as CatalogueFile;
  const documents = new Map([[path, change(file, ["nodes", at])]]);
  for (const use of usesOf(file.nodes?.[at]?.type ?? "")) {
    const document = documents.get(use.file) ?? getState().files.get(use.file)?.document;
    documents.set(use.file, change(document, use.path.slice(0, -1)));
  }
  replaceDocuments(label, documents);
}

export function renameType(path: string, at: number, type: string): void {
  changeWithUses("Change type id", { path, at }, (document, node) => changeAt(document, [...node, "type"], () => type));
}

/** With no new name it is removed. */
export function renameParam(path: string, at: number, name: string, to: string | undefined): void {
  changeWithUses(`${to ? "Rename" : "Remove"} ${name}`, { path, at }, (document, node) => {
    const place = [...node, "params", name];
    if (heldAt(document, place) === undefined) return document;
    return to ? renameKey(document, place, to) : changeAt(document, place, () => undefined);
  });
}
