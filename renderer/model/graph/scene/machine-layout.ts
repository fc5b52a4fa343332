import type { ELK, ElkNode } from "elkjs/lib/elk-api.js";
import type { Point } from "../../../../schemas/formats/values.ts";
import { PADDING, type Positions } from "./machine-scene.ts";
import type { Arrow } from "./scene.ts";
import type { Face } from "./state-faces.ts";

// Only ELK's placing of cards is used. It is given the labels so that it leaves room for them.
const SPACING = {
  "elk.spacing.nodeNode": "120",
  "elk.spacing.edgeNode": "48",
  "elk.spacing.edgeEdge": "56",
  "elk.layered.spacing.nodeNodeBetweenLayers": "34",
  "elk.layered.spacing.edgeNodeBetweenLayers": "14",
  "elk.layered.nodePlacement.strategy": "NETWORK_SIMPLEX",
  "elk.layered.cycleBreaking.strategy": "DEPTH_FIRST",
};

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
  const edges = arrows.map(({ from, to, label }, at) => ({
    id: `e${at}`,
    sources: [numbers.get(from) ?? ""],
    targets: [numbers.get(to) ?? ""],
    labels: [{ text: "label", ...label.size, layoutOptions: { "elk.edgeLabels.inline": "true" } }],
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
