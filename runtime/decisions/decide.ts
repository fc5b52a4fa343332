import { present } from "../../schemas/walk.ts";
import { defineNode, type LoadedNode, type Tick } from "../core/definition.ts";
import { tickChild } from "../nodes/decorators.ts";
import { asBranch, branch, decision, showOnBody, switchTo } from "./branches.ts";

const wayParams = {
  when: { type: "condition", label: "When", description: "With none, it is the way taken otherwise.", optional: true },
} as const;

export const way = defineNode({
  ...branch,
  type: "way",
  label: "Way",
  icon: "signpost",
  description: "One way out of a Decide. Its name is the label.",
  params: wayParams,
  caption: ({ when }) => (when ? `If ${when}` : "Otherwise"),
  tick: tickChild,
});

function firstOpenWay(run: Tick, node: LoadedNode): LoadedNode | undefined {
  for (let i = 0; i < node.children.length; i++) {
    const child = node.children[i]!;
    const when = asBranch<typeof wayParams>(node, child)?.params.when;
    if (when === undefined || run.boolean(when)) return child;
  }
  return undefined;
}

export const decide = defineNode({
  ...decision,
  type: "decide",
  label: "Decide",
  icon: "diamond",
  description:
    "A branch of a decision tree: takes the first way whose condition is true, and ends as that way ends. Unlike a selector, it tries no other if that one fails.",
  branch: "way",
  params: {
    recheck: {
      type: "boolean",
      label: "Keep deciding",
      description: "Decides again on every tick, and changes ways when the answer changes.",
      default: true,
    },
  },
  caption: ({ recheck }) => (recheck === "no" ? "First true way, once" : "First true way"),
  warnings(node) {
    const ways = present(node.children);
    const open = ways.slice(0, -1).find((child) => child.type !== "way" || child.params?.when === undefined);
    return open ? [`"${open.name || open.id}" has no condition, so the ways after it are never taken.`] : [];
  },
  tick(run, node) {
    const running = run.runningChild(node);
    const keeps = running !== undefined && !run.boolean(node.params.recheck);
    const chosen = keeps ? running : firstOpenWay(run, node);
    if (run.isExplaining) {
      if (chosen === undefined) run.explain(node, "none of its ways was true");
      const cause = keeps ? "was taken at the start, and is kept" : "comes before it, and was true";
      for (const child of chosen ? node.children.slice(keeps ? 0 : chosen.position) : [])
        if (child !== chosen) run.explain(child, `“${chosen?.name}” ${cause}`);
    }
    return chosen === undefined ? "failure" : switchTo(run, node, chosen);
  },
  show(run, node, working) {
    showOnBody(run, working, `${node.name} ${run.runningChild(node)?.name ?? ""}`);
    for (const child of node.children)
      working.row({ label: child.name, marked: child === run.runningChild(node) ? "taken" : undefined });
  },
});
