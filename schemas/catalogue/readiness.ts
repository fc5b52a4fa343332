import type { NodeSpec } from "./specs.ts";

/** When a node is ready, as a formula over nodes' own tests: a check's truth, or whether a gate lets its child in. */
export type Readiness<Node> =
  boolean | { test: Node } | { not: Readiness<Node> } | { all: Readiness<Node>[] } | { any: Readiness<Node>[] };

export interface TreeView<Node> {
  specOf(node: Node): NodeSpec | undefined;
  /** Without the disabled ones. */
  childrenOf(node: Node): readonly Node[];
  /** Whether a listener's `each` is on. */
  takesEach?(node: Node): boolean;
}

function all<Node>(parts: Readiness<Node>[]): Readiness<Node> {
  const open = parts.filter((part) => part !== true);
  return open.includes(false) ? false : open.length === 0 || { all: open };
}

function any<Node>(parts: Readiness<Node>[]): Readiness<Node> {
  const open = parts.filter((part) => part !== false);
  return open.includes(true) || (open.length > 0 && { any: open });
}

/** When `node` is true, or nothing if it is not a check. */
export function truthOf<Node>(node: Node, tree: TreeView<Node>): Readiness<Node> | undefined {
  const lookAhead = tree.specOf(node)?.lookAhead;
  if (lookAhead === "check") return { test: node };
  const [child] = lookAhead === "inverted" ? tree.childrenOf(node) : [];
  const inner = child && truthOf(child, tree);
  return inner && { not: inner };
}

export function readinessOf<Node>(node: Node, tree: TreeView<Node>): Readiness<Node> {
  const truth = truthOf(node, tree);
  if (truth) return truth;
  const children = tree.childrenOf(node);
  const [first] = children;
  switch (tree.specOf(node)?.lookAhead) {
    case "never":
      return false;
    case "gate":
      return first !== undefined && all([{ test: node }, readinessOf(first, tree)]);
    case "listener":
      return first !== undefined && all([{ test: node }, tree.takesEach?.(node) || readinessOf(first, tree)]);
    case "child":
      return first !== undefined && readinessOf(first, tree);
    case "selector":
      return any(children.map((child) => readinessOf(child, tree)));
    case "sequence": {
      const firstOther = children.findIndex((child) => !truthOf(child, tree));
      const leading = firstOther < 0 ? children : children.slice(0, firstOther + 1);
      return all(leading.map((child) => readinessOf(child, tree)));
    }
    default:
      return true;
  }
}
