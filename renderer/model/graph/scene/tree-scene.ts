import { hierarchy, tree } from "d3-hierarchy";
import { getOwn } from "../../../../common/records.ts";
import type { Behaviour, BehaviourNode } from "../../../../schemas/formats/behaviour-types.ts";
import { catalogue } from "../../document/index.ts";
import { nameOf } from "./behaviour-index.ts";
import type { Canvas } from "./canvas.ts";
import { boundsOf, type Size, type Spot } from "./geometry.ts";
import { nodeLook } from "./looks.ts";
import { type Card, cardSize, type Scene } from "./scene.ts";
import { countNodes, nodeCaption } from "./words.ts";

/** A child this near to being under its parent gets a straight line. */
const LEAST_JOG = 20;
const GAP = { sibling: 20, cousin: 32, level: 52 };

type Face = Pick<Card, "title" | "caption" | "look" | "holds" | "isUnknown"> & { size: Size };

// An edit replaces only the nodes on the way down to it, so the rest of a large tree is not worded again.
const faces = new WeakMap<BehaviourNode, Face & { spec: unknown }>();

function faceOf(node: BehaviourNode): Face {
  const known = faces.get(node);
  const spec = catalogue.nodes.get(node.type);
  if (known && known.spec === spec) return known;
  const [title, caption, look] = [nameOf(node), nodeCaption(node), nodeLook(node.type)];
  const holds = !!spec?.children;
  const size = cardSize("node", title, caption, 56);
  const face = { title, caption, look, size, holds, isUnknown: !spec, spec };
  faces.set(node, face);
  return face;
}

/** `corner` is the top left of the root's card. */
function layOut(root: BehaviourNode, corner: Spot, isLoose: boolean, collapsed: ReadonlySet<string>): Card[] {
  const sizeOf = ({ data }: { data: BehaviourNode }) => faceOf(data).size;
  const placed = tree<BehaviourNode>()
    .nodeSize([1, 1])
    .separation((a, b) => (sizeOf(a).width + sizeOf(b).width) / 2 + (a.parent === b.parent ? GAP.sibling : GAP.cousin))(
      hierarchy(root, (node) => (collapsed.has(node.id) ? undefined : node.children)),
    )
    .descendants();
  const tops = [corner.y];
  const left = corner.x + faceOf(root).size.width / 2;
  let order = 0;
  return placed.map((node, at) => {
    const { size, title, caption, look, holds, isUnknown } = faceOf(node.data);
    const y = tops[node.depth] ?? 0;
    tops[node.depth + 1] = Math.max(tops[node.depth + 1] ?? -Infinity, y + size.height + GAP.level);
    order = placed[at - 1]?.parent === node.parent ? order + 1 : 1;
    const box = { x: Math.round(left + node.x - size.width / 2), y, width: size.width, height: size.height };
    const hasSiblings = (node.parent?.children?.length ?? 0) > 1;
    const isCollapsed = !node.children && !!node.data.children?.length;
    // Field by field, because spreading thousands of objects is what a large tree would wait for.
    return {
      id: node.data.id,
      role: "node",
      title,
      caption,
      look,
      captionTone: look.tone,
      holds,
      connects: holds,
      disabled: !!node.data.disabled,
      isUnknown,
      box,
      parent: node.parent?.data.id,
      order: hasSiblings ? order : undefined,
      isLoose,
      isCollapsed,
      isOpen: !!node.children,
      hides: isCollapsed ? countNodes(node.data) - 1 : undefined,
    };
  });
}

/** A tree is always drawn tidy, so left to right on the canvas is the order in the file. Only loose nodes have positions. */
export function treeScene({ editor }: Behaviour, { root, state }: Canvas & { kind: "tree" }): Scene {
  const collapsed = new Set(editor?.collapsed);
  let cards = root ? layOut(root, { x: -faceOf(root).size.width / 2, y: 0 }, false, collapsed) : [];
  for (const { node, canvas } of editor?.loose ?? []) {
    if (canvas !== state) continue;
    const taken = boundsOf(cards.map((card) => card.box));
    const [x, y] = getOwn(editor?.positions, node.id) ?? [taken.x, taken.y + taken.height + 2 * GAP.level];
    cards = cards.concat(layOut(node, { x, y }, true, collapsed));
  }
  const seen = new Set<string>();
  return { cards: cards.filter(({ id }) => !seen.has(id) && seen.add(id)), arrows: [] };
}

/** From the foot of a parent to the head of its child. */
export function branchBetween({ box: parent }: Card, { box: child }: Card): Spot[] {
  const start = { x: parent.x + parent.width / 2, y: parent.y + parent.height };
  const end = { x: child.x + child.width / 2, y: child.y };
  const y = end.y - GAP.level / 2;
  return Math.abs(start.x - end.x) <= LEAST_JOG
    ? [start, { ...end, x: start.x }]
    : [start, { x: start.x, y }, { x: end.x, y }, end];
}
