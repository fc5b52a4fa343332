import type { ELK, ElkNode } from "elkjs/lib/elk-api.js";
import type { Point } from "../../../../schemas/formats/values.ts";
import { PADDING, type Positions } from "./machine-scene.ts";
import type { Arrow } from "./scene.ts";
import type { Face } from "./state-faces.ts";

// Only ELK's placing of cards is used. It is given the labels so that it leaves room for them.
const SPACING = {
  "elk.spacing.nodeNode": "56",
  "elk.spacing.edgeNode": "28",
  "elk.spacing.edgeEdge": "48",
  "elk.layered.spacing.nodeNodeBetweenLayers": "28",
  "elk.layered.spacing.edgeNodeBetweenLayers": "10",
  "elk.layered.nodePlacement.strategy": "NETWORK_SIMPLEX",
  "elk.layered.cycleBreaking.strategy": "DEPTH_FIRST",
};

/**
 * The arrows that lead back towards where the machine starts. Laying those out as if reversed puts the initial state on top,
 * and every other state as near to it as it can be.
 */
function backwardArrows(faces: readonly Face[], arrows: readonly Arrow[]): Set<Arrow> {
  const backward = new Set<Arrow>();
  const idsIn = (face: Face): string[] => [face.id, ...face.inner.flatMap(idsIn)];
  function visit(siblings: readonly Face[]): void {
    const ownerOf = new Map(siblings.flatMap((face) => idsIn(face).map((id) => [id, face] as const)));
    const among = arrows.filter(({ from, to }) => ownerOf.has(from) && ownerOf.has(to));
    const reached = new Set(siblings.filter((face) => face.role === "any" || face.isInitial));
    for (const face of reached)
      for (const { from, to } of among) if (ownerOf.get(from) === face) reached.add(ownerOf.get(to) as Face);
    const order = [...new Set([...siblings.filter(({ role }) => role === "any"), ...reached, ...siblings])];
    const rank = (id: string) => order.indexOf(ownerOf.get(id) as Face);
    for (const arrow of among) if (rank(arrow.from) > rank(arrow.to)) backward.add(arrow);
    for (const { inner } of siblings) if (inner.length > 0) visit(inner);
  }
  visit(faces);
  return backward;
}

export async function layOutMachine(
  elk: Pick<ELK, "layout">,
  faces: readonly Face[],
  arrows: readonly Arrow[],
): Promise<Positions> {
  // ELK keeps ids in plain objects, so it gets numbers rather than the user's text.
  const listed: Face[] = [];
  const numbers = new Map<string, string>();
  function nodeOf(face: Face): ElkNode {
    const id = String(listed.push(face) - 1);
    numbers.set(face.id, id);
    if (face.inner.length === 0) return { id, ...face.size };
    const right = Math.max(
      PADDING.right,
      face.size.width - PADDING.left - Math.max(...face.inner.map((each) => each.size.width)),
    );
    const padding = `[top=${face.size.height + PADDING.top},left=${PADDING.left},bottom=${PADDING.bottom},right=${right}]`;
    return { id, children: nodesOf(face.inner), layoutOptions: { ...SPACING, "elk.padding": padding } };
  }
  const nodesOf = (siblings: readonly Face[]) =>
    siblings.toSorted((a, b) => Number(!!b.isInitial) - Number(!!a.isInitial)).map(nodeOf);

  const children = nodesOf(faces);
  const backward = backwardArrows(faces, arrows);
  const edges = arrows.map((arrow, at) => ({
    id: `e${at}`,
    sources: [numbers.get(backward.has(arrow) ? arrow.to : arrow.from) ?? ""],
    targets: [numbers.get(backward.has(arrow) ? arrow.from : arrow.to) ?? ""],
    labels: [{ text: "label", ...arrow.label.size, layoutOptions: { "elk.edgeLabels.inline": "true" } }],
  }));
  const layoutOptions = {
    ...SPACING,
    "elk.algorithm": "layered",
    "elk.direction": "DOWN",
    "elk.hierarchyHandling": "INCLUDE_CHILDREN",
  };
  const positions = new Map<string, Point>();
  function collect(node: ElkNode): void {
    const face = listed[Number(node.id)];
    if (face) positions.set(face.positionKey, [Math.round(node.x ?? 0), Math.round(node.y ?? 0)]);
    node.children?.forEach(collect);
  }
  collect(await elk.layout({ id: "graph", children, edges, layoutOptions }));
  return positions;
}
