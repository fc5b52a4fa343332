import type { BehaviourNode } from "../../../schemas/formats/behaviour-types.ts";
import { OWN_NODE_KINDS } from "../../../schemas/formats/catalogue.ts";
import { IMPORT_LIMITS } from "../../../schemas/problems/limits.ts";
import type { Importer } from "../importer.ts";
import { OWN_PREFIX } from "../importer.ts";
import type { Json } from "../reading/json.ts";
import type { Literal } from "../scripts/syntax.ts";
import { Forest } from "../trees/forest.ts";
import type { Declaration } from "../trees/game-nodes.ts";
import { type Argument, literalIn, type Tree } from "../trees/tree.ts";
import { Use } from "../trees/use.ts";
import { RULES } from "./rules.ts";

/** A saved project wraps an exported one in `data`. */
function contentOf(file: Json): Json {
  return file.get("data").exists ? file.get("data") : file;
}

/** Older files have `parameters` beside `properties`. A list or an object is kept as its JSON. */
function propertiesOf(holder: Json): Map<string, Literal> {
  const fields = [...holder.get("parameters").fields(), ...holder.get("properties").fields()];
  const given = fields.filter(([name, { exists, value }]) => name !== "" && exists && value !== "");
  return new Map(
    given.map(([name, { value }]) => [name, literalIn(typeof value === "string" ? value : JSON.stringify(value))]),
  );
}

function argumentOf(literal: Literal): Argument {
  const variable = /^\{\{(\w+)\}\}$/.exec(String(literal))?.[1];
  return variable ? { variable } : { literal };
}

function kindOf(node: Json): Declaration["kind"] {
  return OWN_NODE_KINDS.find((kind) => kind === node.text("category"));
}

function declarationOf(node: Json): Declaration {
  const title = node.text("title");
  return {
    kind: kindOf(node),
    label: title && title !== node.text("name") && !title.includes("<") ? title : undefined,
    description: node.text("description") || undefined,
    ports: new Map(Array.from(propertiesOf(node), ([name, usual]) => [name, { default: usual }])),
  };
}

function childIdsOf(node: Json): string[] {
  const child = node.text("child");
  return [
    ...node
      .get("children")
      .items()
      .map(({ value }) => String(value)),
    ...(child ? [child] : []),
  ];
}

/** By id. Some exporters save them as a list. */
function nodesOf(tree: Json): Map<string, Json> {
  const isList = Array.isArray(tree.get("nodes").value);
  return new Map(
    tree
      .get("nodes")
      .fields()
      .map(([key, node]) => [(isList && node.text("id")) || key, node]),
  );
}

interface Project {
  forest: Forest;
  treeIds: ReadonlySet<string>;
  declarations: ReadonlyMap<string, Declaration>;
  customNames: ReadonlySet<string>;
}

function buildTree({ forest, treeIds, declarations, customNames }: Project, source: Json, tree: Tree): void {
  const nodes = nodesOf(source);
  const built = new Set<string>();

  function build(id: string, parent: Json, above: string[]): BehaviourNode[] {
    const node = nodes.get(id);
    if (!node) {
      forest.warn(parent, `The source is broken: there is no node "${id}".`);
      return [];
    }
    if (above.includes(id)) node.refuse(`The node "${id}" is inside itself.`);
    if (above.length >= IMPORT_LIMITS.depth) node.refuse(`This is nested over ${IMPORT_LIMITS.depth} deep.`);
    built.add(id);
    const type = node.text("name") || node.refuse('A node needs a "name".');
    const children = childIdsOf(node).flatMap((child) => build(child, node, [...above, id]));
    const properties = propertiesOf(node);
    const given = new Map(Array.from(properties, ([name, literal]) => [name, argumentOf(literal)]));
    const title = (node.text("title") ?? "").replace(/<(\w+)>/g, (whole, name) =>
      String(properties.get(name) ?? whole),
    );
    const use = new Use(forest, tree, node, type, given, children, title);
    const isCall = treeIds.has(type) && children.length === 0;
    if (!isCall && (node.text("category") === "tree" || /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i.test(type))) {
      use.warn(`The tree "${title || type}" is not in this file. An action stands in for it.`);
    }
    const rule = customNames.has(type) && children.length === 0 ? undefined : RULES.get(type);
    const made = isCall ? forest.call(tree, node, type, given, () => undefined) : use.convert(rule);
    const { label, description } = declarations.get(type) ?? {};
    const isOwn = made.type.startsWith(OWN_PREFIX);
    const note = node.text("description");
    const name = title && title !== type && !(isOwn && title === label) ? title : made.name;
    return [Object.assign(made, { name, note: note && note !== description ? note : undefined })];
  }

  tree.note = source.text("description") || undefined;
  tree.sourceNodes = nodes.size;
  for (const [name, value] of propertiesOf(source)) {
    forest.typing.mayBe(tree.keyOf(name), value);
    tree.variables.set(name, value);
  }
  const rootId = source.text("root");
  if (rootId) [tree.root] = build(rootId, source.get("root"), []);
  const held = new Set([...nodes.values()].flatMap(childIdsOf));
  // Those with no parent come first. Any that are left after them hold each other, which `build` refuses.
  for (const id of [...nodes.keys()].sort((a, b) => Number(held.has(a)) - Number(held.has(b)))) {
    if (!built.has(id)) tree.loose.push(...build(id, source, []));
  }
}

export const behavior3: Importer = {
  label: "Behavior3 trees and projects",
  recognises({ json }) {
    const content = json && contentOf(json);
    return (
      !!content && !content.has("format") && (content.has("trees") || (content.has("nodes") && content.has("root")))
    );
  },
  convert(source, { warn }) {
    const content = contentOf(source.json as Json);
    const all = content.has("trees") ? content.get("trees").items() : [content];
    if (all.length === 0) content.refuse("This project has no trees.");
    const trees = new Map<string, Json>();
    for (const [index, tree] of all.entries()) {
      const id = tree.text("id") || `tree ${index + 1}`;
      if (trees.has(id)) tree.refuse(`Two trees have the id "${id}".`);
      trees.set(id, tree);
    }
    const customs = [...new Set([content, ...all])].flatMap((holder) => holder.get("custom_nodes").items());
    const declarations = new Map(customs.map((node) => [node.text("name") ?? "", declarationOf(node)]));
    const customNames = new Set(declarations.keys());
    for (const node of all.flatMap((tree) => [...nodesOf(tree).values()])) {
      const name = node.text("name") ?? "";
      if (!declarations.has(name) && kindOf(node)) declarations.set(name, { kind: kindOf(node) });
    }
    const forest = new Forest(declarations, warn);
    const project = { forest, treeIds: new Set(trees.keys()), declarations, customNames };
    const selected = content.text("selectedTree");
    const inOrder = [...trees].sort(([a], [b]) => Number(b === selected) - Number(a === selected));
    const declared = [...customNames].filter((name) => name && !RULES.has(name) && !trees.has(name));
    return forest.grow(declared, () => {
      for (const [id, tree] of inOrder)
        buildTree(project, tree, forest.addTree(id, tree.text("title") || source.title, tree));
    });
  },
};
