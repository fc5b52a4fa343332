import { counted } from "../../../../common/counted.ts";
import { toList } from "../../../../common/records.ts";
import { captionOf, valueInWords } from "../../../../schemas/catalogue/captions.ts";
import type { BehaviourNode, State, Transition } from "../../../../schemas/formats/behaviour-types.ts";
import { present } from "../../../../schemas/walk.ts";
import { catalogue, isOwnNode } from "../../document/index.ts";
import { nameOf } from "./behaviour-index.ts";
import type { Wording } from "./wording.ts";

const DONE_WORDS = { any: "when done", success: "when it succeeds", failure: "when it fails" };

export function transitionInWords(transition: Transition, wording: Wording): string {
  const { name, on, when, after, done } = transition;
  const held = transition.for === undefined ? "" : ` for ${valueInWords(transition.for, "s")}`;
  const parts = [
    on !== undefined && `on ${toList(on).join(" or ")}`,
    after !== undefined && `after ${valueInWords(after, "s")}`,
    done && DONE_WORDS[done],
    when && wording.inExpression(when) + held,
  ];
  return name || parts.filter(Boolean).join(", ") || "always";
}

export function nodeCaption(node: BehaviourNode, wording: Wording): string {
  if (node.type === "machine") return counted(node.states?.length ?? 0, "state");
  const spec = catalogue.nodes.get(node.type);
  if (!spec) return `Unknown type "${node.type}"`;
  return captionOf(node, spec, wording);
}

/** The line under a node's title. A node with a name of its own says its type there. */
export function typedCaption(node: BehaviourNode, wording: Wording): string {
  const caption = nodeCaption(node, wording);
  const label = catalogue.nodes.get(node.type)?.label;
  const isSaid = label === undefined || nameOf(node) === label || `${caption} `.startsWith(`${label} `);
  return isSaid ? caption : [label, caption].filter(Boolean).join(" · ");
}

const counts = new WeakMap<BehaviourNode, number>();

export function countNodes(node: BehaviourNode): number {
  const count = counts.get(node) ?? (node.children ?? []).reduce((sum, child) => sum + countNodes(child), 1);
  counts.set(node, count);
  return count;
}

/** What a state does, in a line. */
export function activityInWords(node: BehaviourNode, wording: Wording): string {
  if (node.children?.length) return `Tree · ${node.name || counted(countNodes(node), "node")}`;
  const caption = nodeCaption(node, wording);
  // These captions give only details, and not what is done.
  if (caption && (node.type === "machine" || isOwnNode(node.type))) return `${nameOf(node)} · ${caption}`;
  return caption || nameOf(node);
}

/** What a state does as it is entered, or else as it is left; empty if neither. */
export function passingInWords({ enter, exit }: State, wording: Wording): string {
  for (const [when, actions] of [
    ["On entering", enter],
    ["On leaving", exit],
  ] as const) {
    const [first, ...others] = present(actions);
    if (first)
      return `${when} · ${others.length > 0 ? counted(others.length + 1, "action") : activityInWords(first, wording)}`;
  }
  return "";
}
