import { getOwn } from "../../../common/records.ts";
import { standardCatalogue } from "../../../runtime/catalogue.ts";
import type { OwnNode } from "../../../schemas/formats/catalogue.ts";
import { blankDocument } from "../../../schemas/templates.ts";
import type { Warn } from "../importer.ts";
import type { Source } from "../reading/source.ts";
import type { Workspace } from "./workspace.ts";

/** Whether nodes made for `wanted` can use the declaration `known`, once it has their further parameters. */
function serves(known: OwnNode, wanted: OwnNode): boolean {
  const isGiven = (name: string) => getOwn(wanted.params, name) !== undefined;
  return (
    (known.kind ?? "action") === (wanted.kind ?? "action") &&
    Object.entries(known.params ?? {}).every(([name, param]) =>
      isGiven(name) ? getOwn(wanted.params, name)?.type === param.type : param.optional || param.default !== undefined,
    )
  );
}

/** Declares the nodes, sharing the project's declarations where they fit. Gives the type that each ends up with. */
export function declareNodes(workspace: Workspace, nodes: OwnNode[], source: Source, warn: Warn): Map<string, string> {
  const catalogues = workspace.all("catalogue").flatMap(({ path, document }) => {
    return document ? { path, document: structuredClone(document), isChanged: false } : [];
  });
  const known = new Map(
    catalogues.toReversed().flatMap((file) => (file.document.nodes ?? []).map((node) => [node.type, { node, file }])),
  );
  const wantedTypes = new Set(nodes.map(({ type }) => type));
  const types = new Map<string, string>();
  const added: OwnNode[] = [];
  for (const node of nodes) {
    const isUsable = (type: string) => {
      const twin = known.get(type)?.node;
      if (type !== node.type && wantedTypes.has(type)) return false;
      return twin ? serves(twin, node) : !standardCatalogue.nodes.has(type);
    };
    let type = node.type;
    for (let number = 2; !isUsable(type); number++) type = `${node.type}-${number}`;
    types.set(node.type, type);
    if (type !== node.type) warn(source, `The project has a different node "${node.type}", so this one is "${type}".`);
    const twin = known.get(type);
    if (!twin) added.push({ ...node, type, label: node.label ?? (type === node.type ? undefined : node.type) });
    else if (Object.keys(node.params ?? {}).some((name) => !getOwn(twin.node.params, name))) {
      twin.node.params = { ...node.params, ...twin.node.params };
      twin.file.isChanged = true;
    }
  }
  const own = catalogues.find(({ document }) => document.name === source.title);
  if (own && added.length > 0) {
    own.document.nodes = [...(own.document.nodes ?? []), ...added];
    own.isChanged = true;
  } else if (added.length > 0) {
    const document = { ...blankDocument("catalogue"), name: source.title, nodes: added };
    catalogues.push({ path: workspace.newPath("catalogue", source.title), document, isChanged: true });
  }
  for (const { path, document, isChanged } of catalogues) {
    if (isChanged) workspace.write("catalogue", path, document, source);
  }
  return types;
}
