import { IMPORT_LIMITS } from "../../../schemas/problems/limits.ts";
import type { Surroundings } from "../importer.ts";
import { Refused } from "../reading/place.ts";
import type { Source } from "../reading/source.ts";
import type { Xml } from "../reading/xml.ts";
import type { ScriptType } from "../scripts/translate.ts";
import type { Declaration } from "../trees/game-nodes.ts";
import { literalIn } from "../trees/tree.ts";

export interface SourceTree {
  element: Xml;
  isVersion3: boolean;
}

/** What a file and its includes hold. */
export interface Library {
  /** By ID, the main one first. */
  trees: Map<string, SourceTree>;
  /** The main tree, and any others that no tree runs. */
  outermost: Set<string>;
  declarations: Map<string, Declaration>;
  /** The nodes in <TreeNodesModel>, but for subtrees. */
  modelled: string[];
}

const KINDS = new Map<string, Declaration["kind"]>([
  ["Action", "action"],
  ["Condition", "condition"],
  ["Decorator", "decorator"],
  ["Control", "composite"],
  ["SubTree", "action"],
  ["SubTreePlus", "action"],
]);

/** A node is written <Action ID="X"> or <X>. */
export function typeOf(element: Xml): string {
  return (KINDS.has(element.tag) && element.text("ID")) || element.fullTag;
}

function typeOfPort(cppType = ""): ScriptType | undefined {
  if (cppType === "bool") return "boolean";
  if (/^(std::)?(string|__cxx11::basic_string.*)$/.test(cppType)) return "text";
  return /^(std::)?((unsigned|int|long|short|float|double|size_t|u?int\d+_t) ?)+$/.test(cppType) ? "number" : undefined;
}

function declarationOf(model: Xml): Declaration {
  const ports: Declaration["ports"] = new Map();
  for (const port of model.children) {
    const name = port.text("name") ?? port.text("label");
    if (!name || name.startsWith("_") || !/_port$|^Parameter$/.test(port.tag)) continue;
    const usual = port.text("default");
    ports.set(name, {
      type: typeOfPort(port.text("type")),
      isWritten: /^(output|inout|bidirectional)_port$/.test(port.tag),
      description: port.content || undefined,
      default: usual && !usual.startsWith("{") ? literalIn(usual) : undefined,
    });
  }
  return { kind: KINDS.get(model.tag), description: model.first("description")?.content, ports };
}

function descendantsOf(element: Xml): Xml[] {
  return element.children.flatMap((child) => [child, ...descendantsOf(child)]);
}

export function readLibrary(main: Source, { warn, open }: Surroundings): Library {
  const trees = new Map<string, SourceTree>();
  const declarations = new Map<string, Declaration>();
  const modelled: string[] = [];
  const seen = new Set<Source>();

  function include(element: Xml, chain: Source[]): void {
    const path = element.text("path") ?? element.refuse('<include> needs a "path".');
    const ros = element.text("ros_pkg") ? ` ROS packages are not searched.` : "";
    const source = open(path, element, `Its trees are left out.${ros}`);
    if (!source) return;
    if (chain.includes(source)) warn(element, `The source is broken: ${path} includes itself. It is read only once.`);
    if (chain.length > IMPORT_LIMITS.depth) element.refuse(`Includes are nested over ${IMPORT_LIMITS.depth} deep.`);
    if (!seen.has(source)) read(source, chain);
  }

  function read(source: Source, chain: Source[]): void {
    seen.add(source);
    const root = source.xml;
    if (root?.tag !== "root") throw new Refused(source, "This is included, but is no BehaviorTree.CPP file.");
    const isVersion3 = !root.text("BTCPP_format")?.startsWith("4");
    for (const element of root.children) {
      if (element.tag === "BehaviorTree") {
        const id = element.text("ID") || source.title;
        if (trees.has(id))
          warn(element, `The source is broken: there is a tree "${id}" already. This one is left out.`);
        else trees.set(id, { element, isVersion3 });
      } else if (element.tag === "TreeNodesModel") {
        for (const model of element.children) {
          declarations.set(typeOf(model), declarationOf(model));
          if (!model.tag.startsWith("SubTree")) modelled.push(typeOf(model));
        }
      } else if (element.tag !== "include") warn(element, `<${element.fullTag}> is left out: it is no tree.`);
    }
    for (const element of root.all("include")) include(element, [...chain, source]);
  }

  read(main, []);
  if (trees.size + modelled.length === 0) throw new Refused(main, "This file holds no <BehaviorTree>.", "not a source");
  const nodes = [...trees.values()].flatMap(({ element }) => descendantsOf(element));
  for (const node of nodes) {
    const kind = node.text("ID") ? KINDS.get(node.tag) : undefined;
    if (kind && !declarations.has(typeOf(node))) declarations.set(typeOf(node), { kind });
  }

  const named = main.xml?.text("main_tree_to_execute");
  if (named && !trees.has(named)) warn(main.xml ?? main, `The source is broken: it has no main tree "${named}".`);
  const called = new Set(nodes.map(typeOf));
  const first = named && trees.has(named) ? named : [...trees.keys()].find((id) => !called.has(id));
  return {
    trees: new Map([...trees].sort(([a], [b]) => Number(b === first) - Number(a === first))),
    outermost: new Set([...trees.keys()].filter((id) => id === first || !called.has(id))),
    declarations,
    modelled,
  };
}
