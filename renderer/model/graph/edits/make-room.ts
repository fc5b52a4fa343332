import { getOwn } from "../../../../common/records.ts";
import type { Behaviour } from "../../../../schemas/formats/behaviour-types.ts";
import { plain } from "../../document/index.ts";
import { canvasInside } from "../scene/canvas.ts";
import { type Box, inflate, overlaps } from "../scene/geometry.ts";
import { machineScene } from "../scene/machine-scene.ts";
import type { Card } from "../scene/scene.ts";
import { machineFaces, positionKeyOf } from "../scene/state-faces.ts";
import { setPositions } from "./basics.ts";

const LEAST_GAP = 48;

function sceneOf(draft: Behaviour, machineId: string) {
  const behaviour = plain(draft);
  const canvas = canvasInside(behaviour, machineId);
  const { faces } = canvas.kind === "machine" ? machineFaces(behaviour, canvas.machine) : { faces: [] };
  return machineScene(faces, [], (key) => getOwn(behaviour.editor?.positions, key));
}

/** How far along one axis `other` must go to stay as far from a box as it was before that grew. */
function pushAlong(axis: "x" | "y", before: Box, after: Box, other: Box): number {
  const end = (box: Box) => box[axis] + (axis === "x" ? box.width : box.height);
  if (other[axis] >= end(before)) return Math.max(0, end(after) - end(before));
  return end(other) <= before[axis] ? Math.min(0, after[axis] - before[axis]) : 0;
}

/** Where a parent has grown into its neighbours since `before`, moves them aside. Inner parents go first. */
export function makeRoom(draft: Behaviour, machineId: string, before: readonly Card[]): void {
  let scene = sceneOf(draft, machineId);
  for (const { id, box: old } of before.toReversed()) {
    const grown = scene.cards.find((card) => card.id === id && card.role === "group");
    if (!grown || (grown.box.width <= old.width && grown.box.height <= old.height)) continue;
    const siblings = scene.cards.filter((card) => card.parent === grown.parent && card !== grown);
    if (!siblings.some(({ box }) => overlaps(inflate(box, LEAST_GAP), grown.box))) continue;
    setPositions(
      draft,
      siblings.map((card) => {
        const [x, y] = scene.positions.get(positionKeyOf(card)) ?? [0, 0];
        return [
          positionKeyOf(card),
          [x + pushAlong("x", old, grown.box, card.box), y + pushAlong("y", old, grown.box, card.box)],
        ];
      }),
    );
    scene = sceneOf(draft, machineId);
  }
}
