import type { BehaviourNode } from "../../../schemas/formats/behaviour-types.ts";
import type { Importer } from "../importer.ts";
import type { Xml } from "../reading/xml.ts";
import { Forest } from "../trees/forest.ts";
import { type Argument, literalIn, type Tree } from "../trees/tree.ts";
import { Use } from "../trees/use.ts";
import { warnOfDifferences } from "./differences.ts";
import { HOOKS, withHooks } from "./hooks.ts";
import { type Library, readLibrary, type SourceTree, typeOf } from "./library.ts";
import { ruleFor } from "./rules.ts";
import { variableFor } from "./scripts.ts";

const SHARING = ["_autoremap", "__autoremap", "__shared_blackboard"];
const NOT_PORTS = ["ID", "name", "_description", "_uid", "_fullpath", ...SHARING, ...HOOKS];

/** Builds one tree. */
class Builder {
  constructor(
    private readonly forest: Forest,
    private readonly library: Library,
    private readonly tree: Tree,
    private readonly isVersion3: boolean,
  ) {}

  /** `isWatched` is true where a reactive node expects a condition. */
  node(element: Xml, isWatched = false): BehaviourNode {
    const { forest, tree } = this;
    tree.sourceNodes++;
    const type = typeOf(element);
    const watches = (index: number) =>
      /^inverter$/i.test(type) ? isWatched : type.startsWith("Reactive") && index < element.children.length - 1;
    const children = element.children.map((child, index) => this.node(child, watches(index)));
    const isCall = element.tag.startsWith("SubTree") && element.text("ID") !== undefined;
    const use = new Use(forest, tree, element, type, this.argumentsOf(element, isCall), children);
    const rule = isCall ? undefined : ruleFor(type, this.library.declarations.has(type));
    let node: BehaviourNode;
    if (!rule && children.length === 0 && this.library.trees.has(type) && (isCall || element.tag === type)) {
      const sharesAll = SHARING.some((name) => element.flag(name));
      const shares = (name: string) =>
        name.startsWith("@") ? variableFor(tree, name) : sharesAll && !name.startsWith("_") ? name : undefined;
      node = forest.call(tree, element, type, use.given, shares);
    } else {
      if (isCall) use.warn(`The source is broken: it has no tree "${type}". An action of that name stands in for it.`);
      node = use.convert(rule, isWatched && !isCall);
    }
    const name = element.text("name");
    const note = element.text("_description") || node.note;
    return withHooks(Object.assign(node, { name: (name !== type && name) || node.name, note }), use, element);
  }

  private argumentsOf(element: Xml, isCall: boolean): Map<string, Argument> {
    // In version 3 a SubTree is given the names of keys, without braces.
    const takesKeys = isCall && this.isVersion3 && element.tag === "SubTree";
    const given = new Map<string, Argument>();
    for (const [port, text] of element.attributes) {
      if (NOT_PORTS.includes(port) || text === "") continue;
      const key = text === "=" ? text : /^\$?\{([^{}]+)\}$/.exec(text.trim())?.[1]?.trim();
      const literal = literalIn(text);
      if (key) given.set(port, { variable: key === "=" ? port : variableFor(this.tree, key) });
      else given.set(port, takesKeys && typeof literal === "string" ? { variable: text } : { literal });
    }
    return given;
  }
}

export const btcpp: Importer = {
  label: "BehaviorTree.CPP and Groot trees",
  recognises: ({ xml }) =>
    xml?.tag === "root" &&
    (xml.attributes.has("BTCPP_format") || ["BehaviorTree", "TreeNodesModel", "include"].some((tag) => xml.first(tag))),
  convert(source, around) {
    const library = readLibrary(source, around);
    const forest = new Forest(library.declarations, around.warn);
    warnOfDifferences(library, around.warn);

    function build(id: string, { element, isVersion3 }: SourceTree): void {
      const tree = forest.addTree(id, id, element);
      tree.isOutermost = library.outermost.has(id);
      tree.note = element.text("_description") || undefined;
      for (const [port, { default: usual }] of library.declarations.get(id)?.ports ?? []) {
        if (usual === undefined) continue;
        forest.typing.mayBe(tree.keyOf(port), usual);
        tree.variables.set(port, usual);
      }
      const builder = new Builder(forest, library, tree, isVersion3);
      const [root, ...others] = element.children.map((child) => builder.node(child));
      tree.root = root;
      for (const other of others) tree.loose.push(other);
      const second = element.children[1];
      if (second) forest.warn(second, "The source is broken: a tree has one root. The others are kept unattached.");
    }

    const declared = library.modelled.filter((type) => !ruleFor(type, true) && !library.trees.has(type));
    return forest.grow(declared, () => {
      for (const [id, tree] of library.trees) build(id, tree);
    });
  },
};
